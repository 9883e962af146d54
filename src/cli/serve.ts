import { Command } from "commander";
import { UsageError } from "./failure.js";
import { SERVE_OPTIONS, type ServeOptions, settingsOf } from "./serve-options.js";

/** What Kubernetes sets for a Service named rolecall. */
const SERVICE_LINK = /^\w+_(SERVICE_(HOST|PORT)|PORT_\d|PORT=tcp:)/;

function unknownVariables(): string[] {
  const known = SERVE_OPTIONS.map((option) => option.envVar);
  const ours = Object.keys(process.env).filter((name) => name.startsWith("ROLECALL_"));
  return ours.filter((name) => !known.includes(name) && !SERVICE_LINK.test(`${name}=${process.env[name]}`));
}

async function serve(options: ServeOptions): Promise<void> {
  const { host, port } = options;
  const settings = settingsOf(options);
  // A misspelt ROLECALL_API_KEY must not leave the server open.
  const [unknown] = unknownVariables();
  if (unknown) throw new UsageError(`${unknown} is not a setting. "rolecall serve --help" lists them.`);

  // Listening from the start, because as a container's first process Node has no default for these signals.
  const signalled = new Promise<NodeJS.Signals>((resolve) => process.on("SIGTERM", resolve).once("SIGINT", resolve));
  const [{ pino }, { startServer }, { fixYoungHeaps }] = await Promise.all([
    import("pino"),
    import("../http/server.js"),
    import("../workers/young-heap.js"),
  ]);
  // A log that cannot be written, as on a full disk, must not stop the service.
  const log = pino(
    { level: options.logLevel },
    process.stdout.on("error", () => {}),
  );
  const server = await startServer({ host, port }, settings, log).catch((error: NodeJS.ErrnoException) => {
    if (error.syscall !== "listen" && error.syscall !== "getaddrinfo") throw error;
    throw new UsageError(`Cannot listen: ${error.message}. Change --host (HOST) or --port (PORT).`);
  });
  fixYoungHeaps();
  log.info({ url: server.url, workers: settings.workers }, `listening on ${server.url}`);

  const signal = await signalled;
  log.info({ signal }, "shutting down");
  // The delay is for a load balancer; a person at a terminal has none.
  if (await server.stop(signal === "SIGINT" ? 0 : options.shutdownDelay)) log.info("stopped");
  else {
    log.error("stopped with requests unfinished");
    process.exitCode = 1;
  }
}

export const serveCommand = new Command("serve").description("serve the HTTP API and the playground").action(serve);
for (const option of SERVE_OPTIONS) serveCommand.addOption(option);
