import { join } from "node:path";
import { chinese } from "../../languages/chinese/index.js";
import { readLexicon } from "../../model/lexicon.js";
import { writeTextModel } from "../../model/text-model.js";
import { type OnProgress, stepsOf } from "../progress.js";
import { likeliestFrames } from "../teacher/likeliest.js";
import { convertFiles, type LabelledSentence, readLines, treeOf } from "../teacher/sentences.js";
import { Shards } from "../text/shards.js";
import { type StudentSettings, trainStudent } from "../text/student.js";
import { gsdTrees, labelledBy, ruleLabeller } from "./first-labels.js";
import { trainSegmenter } from "./segmenter.js";
import { LEXICON, LICENCE, SOURCES } from "./sources.js";
import { voted } from "./vote.js";

const NAME = "zh-text";
const SCHEDULE = { batchWords: 1000, shards: 6, goldEvery: 4, rate: 0.005, weightDecay: 0.03, recurrentDropout: 0 };
const SETTINGS: StudentSettings = {
  shape: { embedding: 96, hidden: 96, layers: 3, arc: 64, relation: 48, head: 64, pair: 96, sense: 16, edge: 48 },
  breakShape: { embedding: 32, hidden: 32, layers: 2 },
  features: { words: 40_000, senses: 0, roles: 16, breaks: 5000 },
  schedule: { ...SCHEDULE, epochs: 40, dropout: 0.1 },
  breakSchedule: { ...SCHEDULE, epochs: 6, shards: 2, dropout: 0.05 },
};
/** These learn from the rules alone, which have labelled more text than the teacher. */
const ROUGH_EPOCHS = 10;
const DEV_SENTENCES = 1000;

/** Trains the shipped Chinese text model into the folder `models`, which holds the lexicon. */
export function writeChineseText(data: string, models: string, onProgress?: OnProgress): void {
  const lexicon = readLexicon(join(models, LEXICON));
  const folder = (name: string): string => join(data, "teacher", "zh", name);
  const [first, labelled] = [folder("rules"), folder("voted")];
  const begin = stepsOf(onProgress);
  const rules = ruleLabeller(data, lexicon);
  convertFiles(
    folder("parsed"),
    first,
    (all) => all.map((each) => labelledBy(rules, treeOf(each))),
    begin("the rules"),
  );
  const vote = (taught: LabelledSentence[], file: string): LabelledSentence[] =>
    readLines<LabelledSentence>(join(first, file)).map((byRules, i) => voted(taught[i], byRules));
  convertFiles(folder("labelled"), labelled, vote, begin("the vote"));
  const dev = new Shards(labelled).heldOut().slice(0, DEV_SENTENCES);
  const model = trainStudent({
    language: chinese,
    lexicon,
    gold: gsdTrees(data, "train").map((tree) => labelledBy(rules, tree)),
    labelled,
    rough: { folder: first, epochs: ROUGH_EPOCHS },
    dev: {
      unit: "span",
      sentences: dev.map((each) => ({ sentence: { words: each.words }, frames: likeliestFrames(each) })),
    },
    settings: SETTINGS,
    checkpoint: join(data, "progress", `${NAME}.bin`),
    about: {
      name: NAME,
      description:
        "Sentences, words, tags, trees and semantic roles for raw Chinese text in either script, with no rolesets. " +
        "Its scores are against held-out model-labelled text.",
      licence: LICENCE,
      sources: SOURCES,
      lexicon: { checksum: lexicon.checksum, folder: LEXICON },
    },
    onProgress,
  });
  const { segmenter, arrays } = trainSegmenter(lexicon, first, begin("word breaks"));
  // With no rolesets there is nothing for this one to measure.
  delete model.card.scores.devRolesets;
  writeTextModel(join(models, NAME), {
    lexicon,
    card: { ...model.card, segmenter },
    arrays: { ...model.arrays, ...arrays },
  });
}
