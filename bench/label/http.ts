import autocannon from "autocannon";
import { launch, printTable, type Served, send, serve } from "../load/harness.ts";
import { type Input, LONG, type Work } from "./inputs.ts";
import { libraryRate } from "./library.ts";
import { inTurns, quantile, ratio, type Setup } from "./measure.ts";

/** Parses the request and labels nothing: what any Fastify server pays for a request. */
const BARE_SERVER = `
  const app = (await import(${JSON.stringify(import.meta.resolve("fastify"))})).default();
  app.post("/v1/label", async () => ({ ok: true }));
  console.log(JSON.stringify({ url: await app.listen({ host: "127.0.0.1", port: 0 }) }));`;

/** Requests answered in a second of the server's CPU time, after a warm-up. */
async function rateOf(server: Served, works: Work[], connections: number, seconds: number): Promise<number> {
  const headers = { "content-type": "application/json" };
  const requests = works.map(({ request }) => ({
    method: "POST" as const,
    path: "/v1/label",
    headers,
    body: JSON.stringify(request),
  }));
  const load = async (amount: number): Promise<number> => {
    const before = server.cpuSeconds();
    const { non2xx, errors } = await autocannon({
      url: server.url,
      connections,
      amount,
      requests,
      sampleInt: 20,
      timeout: 60,
    });
    if (non2xx + errors > 0) throw new Error(`${non2xx + errors} requests failed.`);
    return amount / Math.max(server.cpuSeconds() - before, 0.01);
  };
  // Every connection goes through all the requests a whole number of times.
  const round = works.length * connections;
  const roundsFor = (rate: number, time: number): number => round * Math.ceil((rate * time) / round);
  const warm = await load(roundsFor(await load(round), seconds / 2));
  return load(roundsFor(warm, seconds));
}

async function latenciesOf(server: Served, works: Work[]): Promise<string[]> {
  const times: number[] = [];
  for (const { request } of works) times.push((await send(`${server.url}/v1/label`, JSON.stringify(request))).ms);
  return [0.5, 0.99].map((share) => quantile(times, share).toFixed(2));
}

/** Every fourth sentence, so that a round of them is short. */
function sampleOf({ singles }: Input): Work[] {
  return singles.filter((_, index) => index % 4 === 0);
}

export async function benchHttp(inputs: Input[], { labeler, seconds }: Setup): Promise<void> {
  const bare = await launch("--input-type=module", "--eval", BARE_SERVER);
  const server = await serve("--workers=1", "--shutdown-delay=0");
  const rows = [];
  for (const input of inputs) {
    const { name, batch, long } = input;
    const sample = sampleOf(input);
    const turn = seconds / 3;
    const [singles, limit] = await inTurns(
      () => rateOf(server, sample, 4, turn),
      async () => 1 / (1 / (await rateOf(bare, sample, 4, turn / 2)) + 1 / libraryRate(labeler, sample, turn / 2)),
    );
    const latencies = await latenciesOf(server, sample);
    const [batches, library] = await inTurns(
      async () => batch.sentences * (await rateOf(server, [batch], 1, turn)),
      () => libraryRate(labeler, [batch], turn),
    );
    const tokens = long.tokens * (await rateOf(server, [long], 1, seconds / 3));
    rows.push([name, singles, ratio(singles, limit), ...latencies, batches, ratio(batches, library), tokens]);
  }
  printTable(
    [
      "Input",
      "Single sentences/s",
      "To their limit",
      "p50 ms",
      "p99 ms",
      "Batched sentences/s",
      "To the library",
      `Tokens/s, ${LONG} a sentence`,
    ],
    rows,
  );
  console.log("\nThe limit for a single sentence is a bare Fastify request plus a library call.");
  console.log(`The server's peak was ${Math.round(server.peakMegabytes())} MB resident, with one worker.`);
  await Promise.all([server.stop(), bare.stop()]);
}

export async function benchStart(inputs: Input[]): Promise<void> {
  const readings: number[][] = [];
  for (let run = 0; run < 5; run++) {
    const server = await serve("--workers=1", "--shutdown-delay=0");
    const atStart = server.megabytes();
    const url = `${server.url}/v1/label`;
    const first = await send(url, JSON.stringify(inputs[0].singles[0].request));
    await send(url, JSON.stringify(inputs[0].batch.request));
    readings.push([server.readyMs, first.ms, atStart, server.megabytes()]);
    await server.stop();
  }
  const medians = readings[0].map((_, column) =>
    quantile(
      readings.map((reading) => reading[column]),
      0.5,
    ),
  );
  printTable(["Ready, ms", "First reply, ms", "Resident MB when ready", "After a batch, with one worker"], [medians]);
}
