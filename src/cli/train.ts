import { readFileSync } from "node:fs";
import { Command, InvalidArgumentError, Option } from "commander";
import { CORPUS_LAYOUTS } from "../formats/corpus/layouts.js";
import type { OwnTraining } from "../train/own-model.js";

interface TrainFlags extends Omit<OwnTraining, "settings" | "onProgress"> {
  settings?: object;
  clusters?: number;
  lambda?: number;
  variance?: number;
  seed?: number;
}

function jsonFile(path: string): object {
  try {
    return JSON.parse(new TextDecoder().decode(readFileSync(path)));
  } catch (error) {
    throw new InvalidArgumentError((error as Error).message);
  }
}

export const trainCommand = new Command("train")
  .description("train a role model on your own corpus")
  .requiredOption("--train <file>", "the training corpus")
  .requiredOption("--dev <file>", "a held-out corpus, to calibrate the confidences and report scores on")
  .requiredOption("--out <dir>", "the model's folder; its name is the model's name")
  .option("--parses <file>", "CoNLL-U or Penn trees of the training tokens, in place of the corpus's own")
  .option("--dev-parses <file>", "the same for the held-out corpus")
  .option("--vectors <file>", "word2vec or GloVe vectors, in place of the shipped ones")
  .option("--language <code>", "the corpus's language (default: told from its words)")
  .addOption(new Option("--layout <name>", "the corpus's layout (default: told from the file)").choices(CORPUS_LAYOUTS))
  .option("--settings <file>", "JSON that overrides any of the settings, templates included", jsonFile)
  .option("--clusters <K>", "the number of argument clusters", Number)
  .option("--lambda <λ>", "the weight of the flat tree against the words in clustering", Number)
  .option("--variance <σ²>", "of the Gaussian prior on the role classifier", Number)
  .option("--seed <number>", "the same seed and files give the same model", Number)
  .action(async ({ settings = {}, clusters, lambda, variance, seed, ...files }: TrainFlags): Promise<void> => {
    const [{ trainOwnModel }, { settingsWith }, { stepProgress }] = await Promise.all([
      import("../train/own-model.js"),
      import("../train/roles/settings.js"),
      import("./progress.js"),
    ]);
    const chosen = settingsWith(settings, { seed, clusters: { count: clusters, lambda }, classifier: { variance } });
    const progress = stepProgress();
    const card = await trainOwnModel({ ...files, settings: chosen, onProgress: progress.report }).finally(
      progress.stop,
    );
    console.log(`Wrote the ${card.scheme} model "${card.name}" to ${files.out}.`);
    console.table(card.scores);
  });
