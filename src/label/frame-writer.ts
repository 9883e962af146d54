import type { RoleSet } from "../features/role-set.js";
import type { Reading, Sense } from "../features/senses.js";
import type { Shortlist } from "../features/shortlist.js";
import { type Calibration, calibrate } from "../learn/calibration.js";
import type { Calibrations } from "../model/role-model.js";
import type { Argument, Decoder, Predicate, PredicateKind } from "../syntax/frame.js";
import type { SecondPass } from "./second-pass.js";
import type { ChosenReading } from "./sense-chooser.js";
import type { SpanTexts } from "./span-texts.js";

function confidenceOf(probability: number, calibration: Calibration): number {
  return Math.round(calibrate(probability, calibration) * 1e4) / 1e4;
}

function describeRole({ roleset }: Sense, role: string): string | null {
  if (roleset) for (const listed of roleset.roles) if (listed.role === role) return listed.description;
  return null;
}

/**
 * Makes one sentence's frames as the caller gets them. Objects and lists are made whole, because one that grows
 * later takes a second allocation.
 */
export class FrameWriter {
  /** `places` leads from the tokens that were labelled to those of the input, where the two differ. */
  constructor(
    private readonly texts: SpanTexts,
    private readonly calibration: Calibrations,
    private readonly places: readonly number[] | undefined,
  ) {}

  /** Without a `probability`, the predicate was given. */
  predicate(token: number, chosen: ChosenReading, kind: PredicateKind, probability: number | undefined): Predicate {
    const { texts, calibration } = this;
    const { sense, lemma, particles } = chosen.reading;
    const index = this.placeOf(token);
    const text = texts.textOf(index, index + 1);
    const roleset = sense.id;
    const description = sense.roleset?.description ?? null;
    const confidence = probability === undefined ? 1 : confidenceOf(probability, calibration.predicate);
    const rolesetConfidence = roleset === null ? null : confidenceOf(chosen.probability, calibration.roleset);
    const charStart = texts.charStart(index);
    const charEnd = texts.charEnd(index + 1);
    const predicate: Predicate = texts.isLocated
      ? { index, text, lemma, kind, roleset, description, confidence, rolesetConfidence, charStart, charEnd }
      : { index, text, lemma, kind, roleset, description, confidence, rolesetConfidence };
    if (particles.length > 0) predicate.particles = particles.map((particle) => this.placeOf(particle));
    return predicate;
  }

  arguments({ sense }: Reading, shortlist: Shortlist, pass: SecondPass, roles: RoleSet, decoder: Decoder): Argument[] {
    const { texts } = this;
    const { names, wholes } = roles;
    const calibration = this.calibration[decoder];
    let count = 0;
    for (let i = 0; i < shortlist.count; i++) count += Number(pass.labels[i] !== 0);
    const found = new Array<Argument>(count);
    for (let i = 0, place = 0; place < count; i++) {
      const label = pass.labels[i];
      if (label === 0) continue;
      const role = names[label];
      const whole = wholes[label] < 0 ? role : names[wholes[label]];
      const start = this.placeOf(shortlist.starts[i]);
      const end = this.placeOf(shortlist.ends[i] - 1) + 1;
      const head = this.placeOf(shortlist.heads[i]);
      const text = texts.textOf(start, end);
      const description = describeRole(sense, whole);
      const confidence = confidenceOf(pass.probabilities[i], calibration);
      const charStart = texts.charStart(start);
      const charEnd = texts.charEnd(end);
      const argument: Argument = texts.isLocated
        ? { role, start, end, head, text, description, confidence, charStart, charEnd }
        : { role, start, end, head, text, description, confidence };
      if (whole !== role) argument.of = found.findLastIndex((earlier) => earlier?.role === whole);
      found[place++] = argument;
    }
    return found;
  }

  private placeOf(token: number): number {
    return this.places ? this.places[token] : token;
  }
}
