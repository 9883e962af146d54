import type { Heap } from "../../kernel/heap.js";
import { LearnedWeights } from "../../learn/network/learned-weights.js";
import { seededRandom, shuffled } from "../../learn/random.js";
import type { WordVectors } from "../../lexicon/word-vectors.js";
import type { Arrays } from "../../model/folder.js";
import { BreakNetwork } from "../../parse/break-network.js";
import { analyse, type TreeLabels, TreeNetwork } from "../../parse/tree-network.js";
import type { DependencySentence } from "../../syntax/sentence.js";
import { BreakTask } from "./break-task.js";
import { fit, type Workspace } from "./fit.js";
import { relativeClauseMaker } from "./relative-clauses.js";
import type { ParserSettings } from "./settings.js";
import { labelsOf, TreeTask } from "./tree-task.js";
import { countVocabulary, hideAtRandom } from "./vocabulary.js";

export interface ParserProgress {
  /** A fold such as `fold 2 of 4`, then `trees`, then `sentence breaks`. */
  stage: string;
  epoch: number;
  epochs: number;
  /** The epoch's mean for a word. */
  loss: number;
}

/** A fold is several runs of neighbours: runs keep documents whole, and a treebank may be sorted by genre. */
const RUNS_PER_FOLD = 10;

/** Trains the parser's networks on one core. Each stage is seeded by itself. */
export class Trainer {
  readonly labels: TreeLabels;

  /** `treebank` is in document order, since sentence breaks are learned from neighbours. */
  constructor(
    private readonly heap: Heap,
    private readonly vectors: WordVectors,
    private readonly treebank: readonly DependencySentence[],
    private readonly settings: ParserSettings,
    private readonly onProgress?: (progress: ParserProgress) => void,
  ) {
    this.labels = labelsOf(treebank);
  }

  /** One parser for each fold, and each sentence as parsed by the one that never saw it. */
  crossValidate(): { networks: TreeNetwork[]; parses: DependencySentence[] } {
    const { heap, treebank } = this;
    const { folds } = this.settings;
    const foldOf = (i: number): number => Math.floor((i / treebank.length) * folds.count * RUNS_PER_FOLD) % folds.count;
    const networks = Array.from({ length: folds.count }, (_, fold) => {
      const seen = treebank.filter((_, i) => foldOf(i) !== fold);
      const vocabulary = countVocabulary(seen, this.vectors);
      const workspace = this.workspace(`fold ${fold + 1} of ${folds.count}`, folds.epochs, fold);
      const { random, weights } = workspace;
      const network = new TreeNetwork(weights, folds, vocabulary, this.labels);
      fit(new TreeTask(network, () => seen, random, hideAtRandom(vocabulary, random)), folds, workspace);
      return network;
    });
    const parses = treebank.map((sentence, i) => ({
      ...sentence,
      ...analyse(heap, [networks[foldOf(i)]], sentence.words),
    }));
    return { networks, parses };
  }

  /** The weights to serve, learned from the treebank and from model-parsed `examples`. */
  train(examples: readonly DependencySentence[]): { network: TreeNetwork; features: number; arrays: Arrays } {
    const { tree, breaks } = this.settings;
    const vocabulary = countVocabulary(this.treebank, this.vectors);

    const forTrees = this.workspace("trees", tree.epochs);
    const { random } = forTrees;
    const network = new TreeNetwork(forTrees.weights, tree, vocabulary, this.labels);
    const relativeClauses = relativeClauseMaker([...this.treebank, ...examples], random);
    const sample = (): DependencySentence[] =>
      this.treebank.concat(
        shuffled(examples, random).slice(0, tree.examples * examples.length),
        relativeClauses(tree.relativeClauses),
      );
    fit(new TreeTask(network, sample, random, hideAtRandom(vocabulary, random)), tree, forTrees);

    const forBreaks = this.workspace("sentence breaks", breaks.epochs);
    const splitter = new BreakNetwork(forBreaks.weights, breaks, vocabulary);
    const hide = hideAtRandom(vocabulary, forBreaks.random);
    fit(new BreakTask(splitter, this.treebank, forBreaks.random, hide), breaks, forBreaks);

    const { featureIndex, features } = vocabulary;
    return {
      network,
      features,
      arrays: { featureIndex, ...forTrees.weights.toArrays(), ...forBreaks.weights.toArrays() },
    };
  }

  private workspace(stage: string, epochs: number, seedOffset = 0): Workspace {
    const { heap } = this;
    const random = seededRandom(this.settings.seed + seedOffset);
    const onEpoch = (epoch: number, loss: number): void => this.onProgress?.({ stage, epoch, epochs, loss });
    return { heap, random, weights: new LearnedWeights(heap, random), onEpoch };
  }
}
