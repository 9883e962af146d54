import { Command } from "commander";
import { UsageError } from "./failure.js";

export const retrainCommand = new Command("retrain")
  .description("train every shipped model again from a data folder")
  .argument("<data>", "the data folder")
  .option("--out <dir>", "the models folder", "models")
  .option("--only <names...>", "just these; the models that they need must be in the models folder already")
  .option("--warm", "the English text models go on from the shipped weights", false)
  .action(async (data: string, { out, only, warm }: { out: string; only?: string[]; warm: boolean }): Promise<void> => {
    const [{ SHIPPED_TRAINERS }, { stepProgress }] = await Promise.all([
      import("../train/shipped-models.js"),
      import("./progress.js"),
    ]);
    const names = Object.keys(SHIPPED_TRAINERS);
    const unknown = only?.find((name) => !names.includes(name));
    if (unknown !== undefined)
      throw new UsageError(`No shipped model is named "${unknown}". They are: ${names.join(", ")}.`);
    const progress = stepProgress();
    try {
      for (const name of names.filter((name) => only?.includes(name) ?? true)) {
        progress.report(name, 0);
        await SHIPPED_TRAINERS[name](data, out, (step, share) => progress.report(`${name}: ${step}`, share), warm);
      }
    } finally {
      progress.stop();
    }
  });
