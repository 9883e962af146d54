import type { FrameOptions } from "../label/role-labeler.js";
import { expectedCalibrationError, type Outcome } from "../learn/calibration.js";
import type { Corpus, GoldFrame, RoleSpan } from "../syntax/annotation.js";
import { type Decoder, type Frame, PREDICATE_KINDS } from "../syntax/frame.js";
import type { Sentence } from "../syntax/sentence.js";
import { rootOfSpan } from "../syntax/span-root.js";
import { type Counts, headItems, type Item, type Score, scoreOf, spanItems, sumOf, Tally } from "./score.js";

export interface FrameSource {
  frames(sentence: Sentence, options: FrameOptions): Frame[];
}

export interface EvaluationOptions {
  /** Otherwise the gold predicates are given. Rolesets never are. */
  findPredicates?: boolean;
  decoder?: Decoder;
}

/** Its own precision, recall and F1 are for arguments. */
export interface Evaluation extends Score {
  unit: Corpus["unit"];
  roles: Record<string, Score & Counts>;
  predicates: Score;
  rolesets: Score;
  /** For a head-based corpus, the CoNLL-2009 figure: each predicate's sense counts as one more dependency. */
  labelled?: Score;
  /** Of the arguments' confidences. */
  calibrationError: number;
}

export type Outcomes = Record<"arguments" | "predicates" | "rolesets", Outcome[]>;

function asGold(sentence: Sentence, { predicate, arguments: found }: Frame): GoldFrame {
  const spans = found.map(({ role, start, end, head }) => ({
    role,
    start,
    end,
    head: rootOfSpan(sentence, start, end, head),
  }));
  return { predicate: predicate.index, roleset: predicate.roleset, particles: [], arguments: spans };
}

/** The CoNLL-2009 scorer compares only what follows the lemma. */
function senseOf(roleset: string | null): string | undefined {
  return roleset?.split(".").at(-1);
}

/** Labels the corpus, and returns the scores with each confidence and whether it was deserved. */
export function evaluate(
  labeler: FrameSource,
  corpus: Corpus,
  options: EvaluationOptions = {},
): Evaluation & { outcomes: Outcomes } {
  const itemsOf = corpus.unit === "span" ? spanItems : headItems;
  const [roles, predicates, rolesets, senses] = [new Tally(), new Tally(), new Tally(), new Tally()];
  const one = (key: string): Item[] => [{ group: "", key }];
  const measures: [Tally, (frame: GoldFrame) => Item[]][] = [
    [roles, (frame) => itemsOf(frame.predicate, frame.arguments)],
    [predicates, (frame) => one(`${frame.predicate}`)],
    [rolesets, (frame) => one(`${frame.predicate} ${frame.roleset}`)],
    [senses, (frame) => one(`${frame.predicate} ${senseOf(frame.roleset)}`)],
  ];
  const same = (a: RoleSpan, b: RoleSpan): boolean =>
    a.role === b.role && itemsOf(0, [a])[0].key === itemsOf(0, [b])[0].key;
  const outcomes: Outcomes = { arguments: [], predicates: [], rolesets: [] };

  for (const { sentence, frames: gold } of corpus.sentences) {
    const given = options.findPredicates ? undefined : gold.map((frame) => frame.predicate);
    const frames = labeler.frames(sentence, {
      predicates: given,
      kinds: PREDICATE_KINDS,
      decoder: options.decoder ?? "crf",
    });
    const predicted = frames.map((frame) => asGold(sentence, frame));
    for (const [tally, items] of measures) tally.add(gold.flatMap(items), predicted.flatMap(items));

    for (const [i, { predicate, arguments: found }] of frames.entries()) {
      const truth = gold.find((frame) => frame.predicate === predicate.index);
      outcomes.predicates.push({ confidence: predicate.confidence, right: truth !== undefined });
      if (truth && predicate.rolesetConfidence !== null) {
        outcomes.rolesets.push({ confidence: predicate.rolesetConfidence, right: truth.roleset === predicate.roleset });
      }
      for (const [k, { confidence }] of found.entries()) {
        outcomes.arguments.push({
          confidence,
          right: truth?.arguments.some((span) => same(span, predicted[i].arguments[k])) ?? false,
        });
      }
    }
  }

  const commonestFirst = [...roles.groups].sort((a, b) => b[1].gold - a[1].gold);
  return {
    unit: corpus.unit,
    ...scoreOf(roles.total),
    roles: Object.fromEntries(commonestFirst.map(([role, counts]) => [role, { ...scoreOf(counts), ...counts }])),
    predicates: scoreOf(predicates.total),
    rolesets: scoreOf(rolesets.total),
    labelled: corpus.unit === "head" ? scoreOf(sumOf([roles.total, senses.total])) : undefined,
    calibrationError: Number(expectedCalibrationError(outcomes.arguments).toFixed(4)),
    outcomes,
  };
}
