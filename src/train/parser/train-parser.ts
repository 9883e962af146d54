import { basename } from "node:path";
import { Heap } from "../../kernel/heap.js";
import { LearnedWeights } from "../../learn/network/learned-weights.js";
import { seededRandom } from "../../learn/random.js";
import { writeModelFolder } from "../../model/folder.js";
import { type Lexicon, readLexicon } from "../../model/lexicon.js";
import { BreakNetwork } from "../../parse/break-network.js";
import type { EncoderShape, Hide } from "../../parse/encoder.js";
import type { ParserCard } from "../../parse/parser.js";
import { TreeNetwork, type TreeShape } from "../../parse/tree-network.js";
import type { DependencySentence } from "../../syntax/sentence.js";
import { BreakTask } from "./break-task.js";
import { fit, type Schedule, type Workspace } from "./fit.js";
import { scoreTrees } from "./scores.js";
import { labelsOf, TreeTask } from "./tree-task.js";
import { type CountedVocabulary, countVocabulary, hideAtRandom } from "./vocabulary.js";

export interface ParserSettings {
  seed: number;
  tree: TreeShape & Schedule;
  breaks: EncoderShape & Schedule;
  /** For `crossValidatedParses`. */
  folds: { count: number; epochs: number };
}

export const PARSER_SETTINGS: ParserSettings = {
  seed: 1,
  tree: {
    embedding: 96,
    hidden: 96,
    layers: 3,
    arc: 96,
    relation: 64,
    epochs: 8,
    batchWords: 600,
    rate: 0.004,
    weightDecay: 0.02,
    dropout: 0.15,
    recurrentDropout: 0.1,
  },
  breaks: {
    embedding: 32,
    hidden: 32,
    layers: 2,
    epochs: 20,
    batchWords: 1000,
    rate: 0.006,
    weightDecay: 0.05,
    dropout: 0.15,
    recurrentDropout: 0.05,
  },
  folds: { count: 4, epochs: 20 },
};

const RUNS_PER_FOLD = 10;

export interface ParserProgress {
  /** `trees`, `sentence breaks`, or a fold such as `fold 2 of 4`. */
  stage: string;
  epoch: number;
  epochs: number;
  /** The epoch's mean for a word. */
  loss: number;
}

export interface ParserTraining {
  /** Gold trees in document order, since sentence breaks are learned from neighbours. */
  train: readonly DependencySentence[];
  /** The folder of the English lexicon, which must lie beside the parser's when it is served. */
  lexicon: string;
  settings?: ParserSettings;
  onProgress?: (progress: ParserProgress) => void;
}

/** One seeded run of training, with the memory and vocabulary that its networks share. */
class Run {
  readonly heap = new Heap();
  readonly lexicon: Lexicon;
  readonly vocabulary: CountedVocabulary;
  readonly settings: ParserSettings;

  constructor(private readonly training: ParserTraining) {
    this.settings = training.settings ?? PARSER_SETTINGS;
    this.lexicon = readLexicon(training.lexicon, this.heap);
    this.vocabulary = countVocabulary(training.train, this.lexicon.vectors);
  }

  trees(stage: string, epochs: number): { network: TreeNetwork; weights: LearnedWeights } {
    const { train } = this.training;
    const { weights, hide, workspace } = this.start(stage, epochs);
    const network = new TreeNetwork(weights, this.settings.tree, this.vocabulary, labelsOf(train));
    fit(weights, new TreeTask(network, train, workspace.random, hide), { ...this.settings.tree, epochs }, workspace);
    return { network, weights };
  }

  breaks(): LearnedWeights {
    const { breaks } = this.settings;
    const { weights, hide, workspace } = this.start("sentence breaks", breaks.epochs);
    const network = new BreakNetwork(weights, breaks, this.vocabulary);
    fit(weights, new BreakTask(network, this.training.train, workspace.random, hide), breaks, workspace);
    return weights;
  }

  private start(stage: string, epochs: number): { weights: LearnedWeights; hide: Hide; workspace: Workspace } {
    const { heap } = this;
    const random = seededRandom(this.settings.seed);
    const onEpoch = (epoch: number, loss: number): void => this.training.onProgress?.({ stage, epoch, epochs, loss });
    const weights = new LearnedWeights(heap, random);
    return { weights, hide: hideAtRandom(this.vocabulary, random), workspace: { heap, random, onEpoch } };
  }
}

/** Trains the English parser on one core and writes its model folder. `dev` is only scored, for the card. */
export function trainParser(folder: string, training: ParserTraining, dev: readonly DependencySentence[]): ParserCard {
  const run = new Run(training);
  const { heap, settings, vocabulary } = run;
  const { network, weights } = run.trees("trees", settings.tree.epochs);
  const breaks = run.breaks();
  const card: ParserCard = {
    kind: "parser",
    name: "en-parser",
    language: "en",
    description: "Splits English text into sentences and gives them Penn tags and Universal Dependencies trees.",
    licence: "CC BY-SA 4.0",
    sources: [
      {
        name: "Universal Dependencies English Web Treebank",
        licence: "CC BY-SA 4.0",
        url: "https://github.com/UniversalDependencies/UD_English-EWT",
      },
    ],
    lexicon: { name: basename(training.lexicon), checksum: run.lexicon.checksum },
    features: vocabulary.features,
    labels: network.labels,
    settings,
    scores: { ...scoreTrees(dev, (words) => network.analyse(heap, words)) },
  };
  writeModelFolder(folder, card, {
    featureIndex: vocabulary.featureIndex,
    ...weights.toArrays(),
    ...breaks.toArrays(),
  });
  return card;
}

/**
 * Parses each training sentence with a parser that never saw it, so that a role model can learn from real errors.
 * The folds are runs of neighbours, which keeps nearly every document within one of them.
 */
export function crossValidatedParses(training: ParserTraining): DependencySentence[] {
  const { train } = training;
  const { count, epochs } = (training.settings ?? PARSER_SETTINGS).folds;
  // Several runs to a fold, because a corpus may be sorted by genre.
  const foldOf = (index: number): number => Math.floor((index / train.length) * count * RUNS_PER_FOLD) % count;
  const parses = [...train];
  for (let fold = 0; fold < count; fold++) {
    const run = new Run({ ...training, train: train.filter((_, i) => foldOf(i) !== fold) });
    const { network } = run.trees(`fold ${fold + 1} of ${count}`, epochs);
    train.forEach((sentence, i) => {
      if (foldOf(i) === fold) parses[i] = { ...sentence, ...network.analyse(run.heap, sentence.words) };
    });
  }
  return parses;
}
