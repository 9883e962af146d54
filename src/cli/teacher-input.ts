import { Command, Option } from "commander";
import { print } from "./output.js";
import { whole } from "./settings.js";

interface Flags {
  language: "en" | "zh";
  words?: number;
  firstLabels?: boolean;
}

export const teacherInputCommand = new Command("teacher-input")
  .description("write the sentences that the teacher learns from and those that it labels, into the data folder")
  .argument("<data>", "the data folder, with plain text in raw/en or raw/zh")
  .addOption(new Option("--language <code>", "the text's language").choices(["en", "zh"]).default("en"))
  .option("--words <n>", "the most words of the text to take, or characters of Chinese (default: all)", whole(1))
  .option("--first-labels", "once spaCy has parsed the Chinese text, write what its teacher learns from")
  .action(async (data: string, { language, words = Infinity, firstLabels }: Flags): Promise<void> => {
    const { writeChineseTeacherInput, writeTeacherInput } = await import("../train/teacher/input.js");
    if (firstLabels) return writeChineseTeacherInput(data);
    const count = writeTeacherInput(data, language, words).toLocaleString("en");
    await print(`Wrote ${count} ${language === "zh" ? "characters" : "words"} to label.`);
  });
