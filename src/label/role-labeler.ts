import { describePredicate } from "../features/predicate-atoms.js";
import { RoleSet } from "../features/role-set.js";
import type { Reading, Sense } from "../features/senses.js";
import { LANGUAGES } from "../languages/registry.js";
import { type Calibration, calibrate } from "../learn/calibration.js";
import { sigmoid } from "../learn/ranker.js";
import { WeightTable } from "../learn/weight-tables.js";
import { ModelError } from "../model/folder.js";
import { type Calibrations, decodeSenses, type RoleCard, type RoleModel } from "../model/role-model.js";
import type { Argument, Decoder, Frame, Predicate, PredicateKind } from "../syntax/frame.js";
import type { Sentence } from "../syntax/sentence.js";
import { WordClass } from "../syntax/skeleton.js";
import { withoutBlanks } from "./blanks.js";
import { FirstPass } from "./first-pass.js";
import { Identifier } from "./identifier.js";
import { SecondPass } from "./second-pass.js";
import { type ChosenReading, SenseChooser } from "./sense-chooser.js";
import { SpanTexts } from "./span-texts.js";
import { TagRestorer } from "./tag-restorer.js";
import { Workbench } from "./workbench.js";

export interface FrameOptions {
  /** In range, ascending and distinct. Each gets a frame, whatever its kind. */
  predicates?: readonly number[];
  kinds: readonly PredicateKind[];
  decoder: Decoder;
}

function kindOf(wordClass: WordClass, sense: Sense): PredicateKind {
  if (sense.isAuxiliary || wordClass === WordClass.Modal) return "auxiliary";
  if (wordClass === WordClass.Verb) return "verb";
  return wordClass === WordClass.Adjective || wordClass === WordClass.Adverb ? "adjective" : "noun";
}

function confidenceOf(probability: number, calibration: Calibration): number {
  return Math.round(calibrate(probability, calibration) * 1e4) / 1e4;
}

function describeRole({ roleset }: Sense, role: string): string | null {
  return roleset?.roles.find((listed) => listed.role === role)?.description ?? null;
}

/** The pipeline: a sentence to its frames, with one model. */
export class RoleLabeler {
  private readonly card: RoleCard;
  private readonly bench: Workbench;
  private readonly roles: RoleSet;
  private readonly tagger: TagRestorer;
  private readonly chooser: SenseChooser;
  private readonly finder: WeightTable;
  private readonly identifier: Identifier;
  private readonly firstPass: FirstPass;
  private readonly secondPass: SecondPass;
  /** For the sentence at hand. */
  private calibration: Calibrations;

  constructor({ card, weights, lexicon, heap }: RoleModel<RoleCard>) {
    const language = LANGUAGES.get(card.language);
    if (!language)
      throw new ModelError(`The model ${card.name} is for the unknown language "${card.language}". Upgrade Rolecall.`);
    const corpusSenses = decodeSenses(weights.predicates.corpusSenses);
    const bench = new Workbench({ heap, language, lexicon, templates: card.templates, corpusSenses });
    this.card = card;
    this.calibration = card.calibration;
    this.bench = bench;
    this.roles = new RoleSet(card.labels);
    this.tagger = new TagRestorer(heap, language, bench.stages.tagger, card.tags, weights.tagger);
    this.chooser = new SenseChooser(bench, weights.predicates.chooser);
    this.finder = new WeightTable(heap, weights.predicates.finder);
    this.identifier = new Identifier(bench, weights.identifier, card.keepAbove);
    this.firstPass = new FirstPass(bench, this.roles, weights);
    this.secondPass = new SecondPass(bench, this.roles, weights);
  }

  frames(input: Sentence, { predicates, kinds, decoder }: FrameOptions): Frame[] {
    const { analysis, atoms, stages } = this.bench;
    const compact = withoutBlanks(input, predicates);
    const sentence = compact?.sentence ?? input;
    const frames: Frame[] = [];
    if (sentence.words.length === 0 || predicates?.length === 0) return frames;
    analysis.read(this.tagger.restore(sentence));
    const texts = new SpanTexts(input, analysis.language.wordSeparator);
    const places = compact?.places;
    this.calibration =
      (input.scheme !== "penn" && input.isParsedHere && this.card.parsedCalibration) || this.card.calibration;

    for (let token = 0; token < sentence.words.length; token++) {
      if (predicates ? predicates[frames.length] !== (places?.[token] ?? token) : !analysis.mayBePredicate(token))
        continue;
      describePredicate(analysis, token, atoms);
      const score = predicates ? 0 : this.finder.sum(stages.finder.keysOf(atoms));
      if (score < 0) continue;
      const chosen = this.chooser.choose(token);
      const kind = kindOf(analysis.skeleton.classes[token], chosen.reading.sense);
      if (!predicates && !kinds.includes(kind)) continue;
      const confidence = predicates ? 1 : confidenceOf(sigmoid(score), this.calibration.predicate);
      frames.push({
        predicate: this.predicateOf(places?.[token] ?? token, chosen, kind, confidence, texts, places),
        arguments: this.argumentsOf(token, chosen.reading, decoder, texts, places),
      });
    }
    return frames;
  }

  /** `places` leads from the tokens that were labelled to those of the input, where the two differ. */
  private predicateOf(
    index: number,
    { reading, probability }: ChosenReading,
    kind: PredicateKind,
    confidence: number,
    texts: SpanTexts,
    places?: number[],
  ): Predicate {
    const { sense, lemma, particles } = reading;
    const predicate: Predicate = {
      index,
      text: texts.textOf(index, index + 1),
      lemma,
      kind,
      roleset: sense.id,
      description: sense.roleset?.description ?? null,
      confidence,
      rolesetConfidence: sense.id === null ? null : confidenceOf(probability, this.calibration.roleset),
    };
    texts.locate(predicate, index, index + 1);
    if (particles.length > 0) predicate.particles = particles.map((token) => places?.[token] ?? token);
    return predicate;
  }

  private argumentsOf(
    token: number,
    reading: Reading,
    decoder: Decoder,
    texts: SpanTexts,
    places?: number[],
  ): Argument[] {
    const { analysis, shortlist, atoms } = this.bench;
    const { names, wholes } = this.roles;
    const found: Argument[] = [];
    analysis.findCandidates(token, reading);
    const picks = this.identifier.pick();
    if (picks.length === 0) return found;
    shortlist.fill(picks, atoms);
    this.firstPass.run();
    this.secondPass.run(decoder, this.firstPass.votes);

    for (let i = 0; i < shortlist.count; i++) {
      const label = this.secondPass.labels[i];
      if (label === 0) continue;
      const whole = names[wholes[label] < 0 ? label : wholes[label]];
      const start = places ? places[shortlist.starts[i]] : shortlist.starts[i];
      const end = places ? places[shortlist.ends[i] - 1] + 1 : shortlist.ends[i];
      const argument: Argument = {
        role: names[label],
        start,
        end,
        head: places ? places[shortlist.heads[i]] : shortlist.heads[i],
        text: texts.textOf(start, end),
        description: describeRole(reading.sense, whole),
        confidence: confidenceOf(this.secondPass.probabilities[i], this.calibration[decoder]),
      };
      texts.locate(argument, start, end);
      if (wholes[label] >= 0) argument.of = found.findLastIndex(({ role }) => role === whole);
      found.push(argument);
    }
    return found;
  }
}
