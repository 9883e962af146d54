import { describePredicate } from "../features/predicate-atoms.js";
import { RoleSet } from "../features/role-set.js";
import type { Reading, Sense } from "../features/senses.js";
import { LANGUAGES } from "../languages/registry.js";
import { sigmoid } from "../learn/ranker.js";
import { WeightTable } from "../learn/weight-tables.js";
import { ModelError } from "../model/folder.js";
import { decodeSenses, type RoleCard, type RoleModel } from "../model/role-model.js";
import type { Argument, Decoder, Frame, PredicateKind } from "../syntax/frame.js";
import type { Sentence } from "../syntax/sentence.js";
import { WordClass } from "../syntax/skeleton.js";
import { withoutBlanks } from "./blanks.js";
import { FirstPass } from "./first-pass.js";
import { FrameWriter } from "./frame-writer.js";
import { Identifier } from "./identifier.js";
import { SecondPass } from "./second-pass.js";
import { SenseChooser } from "./sense-chooser.js";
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

  constructor({ card, weights, lexicon, heap }: RoleModel<RoleCard>) {
    const language = LANGUAGES.get(card.language);
    if (!language)
      throw new ModelError(`The model ${card.name} is for the unknown language "${card.language}". Upgrade Rolecall.`);
    const corpusSenses = decodeSenses(weights.predicates.corpusSenses);
    const bench = new Workbench({ heap, language, lexicon, templates: card.templates, corpusSenses });
    this.card = card;
    this.bench = bench;
    this.roles = new RoleSet(card.labels);
    this.tagger = new TagRestorer(heap, language, bench.stages.tagger, card.tags, weights.tagger);
    this.chooser = new SenseChooser(bench, weights.predicates.chooser);
    this.finder = new WeightTable(heap, weights.predicates.finder, bench.stages.finder);
    this.identifier = new Identifier(bench, weights.identifier, card.keepAbove);
    this.firstPass = new FirstPass(bench, this.roles, weights, card.sureAbove);
    this.secondPass = new SecondPass(bench, this.roles, weights);
  }

  frames(input: Sentence, { predicates, kinds, decoder }: FrameOptions): Frame[] {
    const { analysis, atoms, atomsAt } = this.bench;
    const compact = withoutBlanks(input, predicates);
    const sentence = compact?.sentence ?? input;
    const frames: Frame[] = [];
    if (sentence.words.length === 0 || predicates?.length === 0) return frames;
    analysis.read(this.tagger.restore(sentence));
    const places = compact?.places;
    let writer: FrameWriter | undefined;

    for (let token = 0; token < sentence.words.length; token++) {
      if (predicates ? predicates[frames.length] !== (places?.[token] ?? token) : !analysis.mayBePredicate(token))
        continue;
      describePredicate(analysis, token, atoms);
      const score = predicates ? 0 : this.finder.sum(atomsAt);
      if (score < 0) continue;
      const chosen = this.chooser.choose(token);
      const kind = kindOf(analysis.skeleton.classes[token], chosen.reading.sense);
      if (!predicates && !kinds.includes(kind)) continue;
      writer ??= this.writerFor(input, places);
      frames.push({
        predicate: writer.predicate(token, chosen, kind, predicates ? undefined : sigmoid(score)),
        arguments: this.argumentsOf(token, chosen.reading, decoder, writer),
      });
    }
    return frames;
  }

  private writerFor(input: Sentence, places: number[] | undefined): FrameWriter {
    const { calibration, parsedCalibration } = this.card;
    const texts = new SpanTexts(input, this.bench.analysis.language.wordSeparator);
    return new FrameWriter(
      texts,
      (input.scheme !== "penn" && input.isParsedHere && parsedCalibration) || calibration,
      places,
    );
  }

  private argumentsOf(token: number, reading: Reading, decoder: Decoder, writer: FrameWriter): Argument[] {
    const { analysis, shortlist, atomsAt } = this.bench;
    analysis.findCandidates(token, reading);
    const picks = this.identifier.pick();
    if (picks.length === 0) return [];
    shortlist.fill(picks, atomsAt);
    this.firstPass.run();
    if (decoder === "maxent") this.firstPass.discountRivals();
    this.secondPass.run(decoder, this.firstPass.scoresAt);
    return writer.arguments(reading, shortlist, this.secondPass, this.roles, decoder);
  }
}
