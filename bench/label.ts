import { availableParallelism, cpus } from "node:os";
import { Command, Option } from "commander";
import { type LabelOptions, loadLabeler } from "../dist/index.js";
import { benchCommand, benchStream } from "./label/command.ts";
import { benchHttp, benchStart } from "./label/http.ts";
import { INPUT_NAMES, type Input, readInput, withOptions } from "./label/inputs.ts";
import { benchLibrary } from "./label/library.ts";
import { DEFAULT_SECONDS, type Setup } from "./label/measure.ts";

interface Part {
  title: string;
  run(inputs: Input[], setup: Setup): Promise<void> | void;
}

const PARTS: Record<string, Part> = {
  library: { title: "The library, per CPU second", run: benchLibrary },
  command: { title: "The command, on all cores and with its start-up", run: benchCommand },
  http: { title: "HTTP, per CPU second of the server", run: benchHttp },
  start: { title: "The server's start, median of five", run: benchStart },
  stream: { title: "The command on ever longer files", run: benchStream },
};

const program = new Command("npm run bench --")
  .description("Times each input through the library, the command and HTTP. Build first.")
  .argument("<data>", "the data folder")
  .addOption(
    new Option("--parts <parts...>").choices(Object.keys(PARTS)).default(["library", "command", "http", "start"]),
  )
  .addOption(new Option("--inputs <inputs...>").choices(INPUT_NAMES).default(INPUT_NAMES))
  .addOption(new Option("--set <set>", "tune on dev").choices(["dev", "test"]).default("test"))
  .option("--options <json>", 'request options, such as {"quality":"best"}', (json) => JSON.parse(json), {})
  .option("--seconds <n>", "CPU time for one reading; files grow with it", Number, DEFAULT_SECONDS)
  .addOption(new Option("--python <program>", "a Python that has python-crfsuite").env("PYTHON").default("python3"))
  .parse();

const [data] = program.args;
const options = program.opts<
  { parts: string[]; inputs: string[]; options: LabelOptions } & Pick<Setup, "set" | "seconds" | "python">
>();
const inputs = options.inputs.map((name) => withOptions(readInput(data, name, options.set), options.options));
const setup = { ...options, data, labeler: await loadLabeler() };

console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.versions.node}`);
for (const name of options.parts) {
  console.log(`\n### ${PARTS[name].title}\n`);
  await PARTS[name].run(inputs, setup);
}
