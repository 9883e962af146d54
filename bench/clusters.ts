import { join } from "node:path";
import { Command } from "commander";
import type { Sentence } from "../dist/core/sentence.js";
import { Decoder } from "../dist/decode/decoder.js";
import type { Scorer } from "../dist/decode/scored.js";
import { evaluate, framesBy } from "../dist/evaluate/evaluate.js";
import { readCorpus } from "../dist/formats/corpus/read.js";
import { type Centroids, type ClusterPoint, trainClusters } from "../dist/linear/kmeans.js";
import { shippedFolder } from "../dist/model/shipped.js";
import { readTextModel } from "../dist/model/text-model.js";
import { readTreeModel } from "../dist/model/tree-model.js";
import { clusterPoints, trainDecoderWith } from "../dist/train/decoder.js";
import { stepsOf } from "../dist/train/progress.js";
import { type LabelledSentence, labelledFiles, readLines, treeOf } from "../dist/train/teacher/sentences.js";
import { DECODER_FIT, labelledSpans } from "../dist/train/text/text-decoder.js";
import { withNetworkVectors } from "./clusters/network-vectors.ts";
import { unseenScore } from "./clusters/unseen-heads.ts";
import { printTable } from "./load/harness.ts";

/** Each flat tree is a dimension, and those with under this share of the arguments only cost time. */
const MIN_KEY_SHARE = 0.0003;

const program = new Command("npm run bench:clusters --")
  .description("Fits en-ud's clusters and decoder to the teacher's labels, and scores them on ewt.dev. Build first.")
  .argument("<data>", "the data folder")
  .option("--counts <k...>", "numbers of clusters", ["16", "64", "256"])
  .option("--files <n>", "how many labelled files the decoder learns from", Number, 5)
  .option("--clustered <n>", "how many the clusters are fitted to; each takes about 60 MB", Number, 45)
  .parse();
const options = program.opts<{ counts: string[]; files: number; clustered: number }>();
const [data] = program.args;

const model = readTreeModel(shippedFolder("en-ud"));
const { labels, templates } = model.card;
const about = { roles: model.decoder.roles, language: model.senses.language };
// Not the voted labels, in which en-ud has had a say.
const folder = join(data, "teacher", "en", "labelled");
const files = labelledFiles(folder).map((file) => join(folder, file));
const taught = files.slice(0, options.files).flatMap((file) => readLines<LabelledSentence>(file));
const file = (name: string): string => join(data, "en", `ewt.${name}.gz`);
const dev = readCorpus(file("dev.gold_conll"), { parses: file("dev.conllu") });
const { sentences: trained } = readCorpus(file("train.gold_conll"));
const seen = new Set(trained.flatMap(({ sentence }) => sentence.words.map((word) => word.toLowerCase())));

function pointsOf(scorer: Scorer<Sentence>): ClusterPoint[] {
  const points = files
    .slice(0, options.clustered)
    .flatMap((each) =>
      clusterPoints({ ...about, forEachPredicate: labelledSpans(scorer, labels, readLines(each), treeOf) }),
    );
  for (const alike of Map.groupBy(points, ({ key }) => key).values()) {
    if (alike.length < MIN_KEY_SHARE * points.length) for (const point of alike) point.key = 0;
  }
  return points;
}

function scoresOf(scorer: Scorer<Sentence>, centroids: Centroids, used: string[]): (string | number)[] {
  const forEachPredicate = labelledSpans(scorer, labels, taught, treeOf);
  const training = { ...about, forEachPredicate, templates: used, fit: DECODER_FIT, begin: stepsOf(undefined) };
  const decoder = new Decoder(about.roles, about.language, used, trainDecoderWith(centroids, training));
  const { f1, predictions } = evaluate(framesBy({ ...model, scorer, decoder }), dev);
  const unseen = unseenScore(dev, predictions, seen);
  return [f1.toFixed(2), unseen.f1.toFixed(2), unseen.count];
}

const { encoder } = readTextModel(shippedFolder("en-text")).network;
const scorers = { GloVe: model.scorer, "en-text": withNetworkVectors(model.scorer, encoder) };
const rows: (string | number)[][] = [];
for (const [name, scorer] of Object.entries(scorers)) {
  const points = pointsOf(scorer);
  for (const count of options.counts.map(Number)) {
    const centroids = trainClusters(points, { count, lambda: 1, sample: Infinity, inShares: true, seed: 1 });
    const unclustered = templates.decoder.filter((template) => template !== "cluster");
    if (rows.length === 0) rows.push(["None", "–", "–", ...scoresOf(scorer, centroids, unclustered)]);
    rows.push([name, count, points.length, ...scoresOf(scorer, centroids, templates.decoder)]);
    console.error(rows.at(-1)?.join(" "));
  }
}
printTable(["Vectors", "K", "Arguments clustered", "F1", "F1, unseen heads", "Unseen heads"], rows);
