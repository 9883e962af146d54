import { join } from "node:path";
import { shippedFolder } from "../../model/shipped.js";
import { readTreeModel } from "../../model/tree-model.js";
import { type OnProgress, stepsOf } from "../progress.js";
import { convertFiles } from "./sentences.js";
import { voted } from "./vote.js";

/** The folder of the labels that the English models learn from, once it has a file for each of the teacher's. */
export function votedLabels(data: string, onProgress?: OnProgress): string {
  const [labelled, votes] = ["labelled", "voted"].map((folder) => join(data, "teacher", "en", folder));
  const second = readTreeModel(shippedFolder("en-ud"));
  const report = stepsOf(onProgress)("a second opinion from en-ud");
  convertFiles(labelled, votes, (sentences) => voted(sentences, second), report);
  return votes;
}
