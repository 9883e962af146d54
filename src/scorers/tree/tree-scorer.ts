import type { Sentence } from "../../core/sentence.js";
import type { RoleSet } from "../../decode/role-set.js";
import {
  givenPredicates,
  type ScoredPredicate,
  type ScoredSentence,
  type Scorer,
  type ScorerInput,
  type Selection,
} from "../../decode/scored.js";
import { kindOf, type Senses } from "../../lexicon/senses.js";
import type { LinearWeights } from "../../linear/linear.js";
import { sigmoid } from "../../linear/ranker.js";
import { WeightTable } from "../../runtime/feature-weights.js";
import { workspace } from "../../runtime/workspace.js";
import { ArgumentIdentifier, type IdentifierWeights } from "./argument-identifier.js";
import { FeatureExtractor } from "./features/extractor.js";
import { describePredicate } from "./features/predicate-atoms.js";
import { shortlistOf } from "./features/shortlist.js";
import { compileStages, type StageTemplates } from "./features/stages.js";
import { type Doubt, type Margins, RoleClassifier, type RoleClassifierWeights } from "./role-classifier.js";
import { classifySense } from "./sense-classifier.js";
import { TagRestorer } from "./tag-restorer.js";

export interface TreeScorerSettings {
  /** What the tagger chooses from. */
  tags: string[];
  templates: StageTemplates;
  /** The least probability at which identification lets a candidate through. */
  threshold: number;
  margins: Margins;
  /** Whether runs of words near the predicate are candidates whatever the tree says. They pay only on a weak parser's trees. */
  chunks?: boolean;
}

export interface TreeScorerWeights extends RoleClassifierWeights {
  tagger: LinearWeights;
  predicates: { identifier: Int32Array; senses: Int32Array; corpusSenses: Uint8Array };
  identifier: IdentifierWeights;
}

const THOROUGH = { threshold: 0.02, margins: { role: Infinity, none: Infinity } };

/** The papers' pipeline: predicates, senses, candidates from the tree, identification and classification. */
export class TreeScorer implements Scorer<Sentence> {
  /** Enough that the network has a hundred spans, and few enough that they stay in the cache. */
  readonly batchTokens = 800;
  private readonly extractor: FeatureExtractor;
  private readonly tagger: TagRestorer;
  private readonly predicateWeights: WeightTable;
  private readonly senseWeights: WeightTable;
  private readonly identifier: ArgumentIdentifier;
  private readonly classifier: RoleClassifier;
  /** Makes a slower copy, which keeps more candidates and asks the network about them all. */
  readonly thorough: () => TreeScorer;

  constructor(settings: TreeScorerSettings, weights: TreeScorerWeights, senses: Senses, roles: RoleSet) {
    this.thorough = (): TreeScorer => new TreeScorer({ ...settings, ...THOROUGH }, weights, senses, roles);
    const stages = compileStages(settings.templates);
    this.extractor = new FeatureExtractor(senses, settings.chunks);
    this.tagger = new TagRestorer(senses.language, stages.tagger, settings.tags, weights.tagger);
    this.predicateWeights = new WeightTable(weights.predicates.identifier, stages.predicates);
    this.senseWeights = new WeightTable(weights.predicates.senses, stages.senses);
    this.identifier = new ArgumentIdentifier(weights.identifier, stages.identifier, settings.threshold);
    this.classifier = new RoleClassifier(this.extractor, weights, stages, roles, settings.margins);
  }

  score(batch: readonly ScorerInput<Sentence>[], isWanted: Selection): ScoredSentence[] {
    const doubts: Doubt[] = [];
    const scored = batch.map((input) => this.scoreSentence(input, isWanted, doubts));
    this.classifier.correct(doubts);
    return scored;
  }

  private scoreSentence(input: ScorerInput<Sentence>, isWanted: Selection, doubts: Doubt[]): ScoredSentence {
    const atoms = workspace.atoms();
    const { extractor } = this;
    const sentence = this.tagger.restore(input.sentence);
    const given = givenPredicates(input, sentence.tags);
    const tree = extractor.read(sentence);
    const predicates: ScoredPredicate[] = [];
    for (const token of given ?? extractor.possiblePredicates()) {
      describePredicate(extractor, token, atoms);
      const logit = given ? 0 : this.predicateWeights.sum(atoms);
      if (logit < 0) continue;
      const { sense, probability } = classifySense(this.senseWeights, extractor.sensesOf(token), atoms);
      const kind = kindOf(tree.classes[token], sense);
      if (!isWanted(kind, sense, given !== undefined)) continue;

      const candidates = extractor.candidatesOf(token, sense);
      const picks = this.identifier.identify(extractor, candidates, atoms);
      const scored = this.classifier.classify(candidates, shortlistOf(extractor, candidates, picks, atoms), doubts);
      predicates.push({
        token,
        kind,
        probability: given ? undefined : sigmoid(logit),
        sense,
        senseProbability: probability,
        scored,
      });
    }
    return { predicates, tags: sentence.tags };
  }
}
