import { Cut } from "../../candidates/candidate-list.js";
import type { FrameSource } from "../../evaluate/evaluate.js";
import { Analysis } from "../../features/analysis.js";
import { chinese } from "../../languages/chinese/index.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import type { AnnotatedSentence, Corpus, GoldFrame, RoleSpan } from "../../syntax/annotation.js";
import { Link } from "../../syntax/skeleton.js";
import { clauseOf } from "./clause.js";
import { rolesOf } from "./clause-roles.js";
import { ProjectedKnowledge } from "./projected.js";
import { withUnderstood } from "./understood.js";

/** A verb with one of these links is a preposition, a particle or part of a noun, and has no arguments. */
const FUNCTION_LINKS = [Link.Marker, Link.Particle, Link.Adverb, Link.Modifier];

/** Labels every verb of a corpus whose projected labels are sparse, so that an absent role does mean "no role". */
export class Completer {
  private readonly analysis: Analysis;
  private readonly knowledge: ProjectedKnowledge;

  constructor(
    lexicon: Lexicon,
    projected: Corpus,
    private readonly english: FrameSource,
  ) {
    this.analysis = new Analysis(chinese, lexicon, {});
    this.knowledge = new ProjectedKnowledge(this.analysis, projected);
  }

  complete({ sentence, frames }: AnnotatedSentence): AnnotatedSentence {
    const { analysis } = this;
    analysis.read(sentence);
    const verbs = [...sentence.words.keys()].filter((token) => analysis.mayBePredicate(token));
    const projectedAt = (verb: number): RoleSpan[] =>
      frames.find(({ predicate }) => predicate === verb)?.arguments ?? [];
    return { sentence, frames: verbs.map((verb) => this.frameOf(verb, projectedAt(verb))) };
  }

  private frameOf(verb: number, projected: readonly RoleSpan[]): GoldFrame {
    const { analysis, knowledge, english } = this;
    const { skeleton } = analysis;
    const frame: GoldFrame = { predicate: verb, roleset: null, particles: [], arguments: [] };
    const clause = clauseOf(analysis, verb);
    const isBare = clause.subject === undefined && clause.object === undefined;
    if (FUNCTION_LINKS.includes(skeleton.links[verb]) && isBare) return frame;
    const labels = new Map(projected.map(({ role, start, head = start }) => [head, role]));
    const roles = rolesOf({ skeleton, knowledge, english }, withUnderstood(skeleton, knowledge, clause), labels);

    analysis.findCandidates(verb, analysis.senses.readingsOf(skeleton, verb)[0]);
    const { count, starts, ends, heads, cuts } = analysis.candidates;
    for (let i = 0; i < count; i++) {
      const role = roles.get(heads[i]);
      if (role === undefined || (cuts[i] !== Cut.Whole && cuts[i] !== Cut.Remainder)) continue;
      if (frame.arguments.some(({ start, end }) => start < ends[i] && starts[i] < end)) continue;
      frame.arguments.push({ role, start: starts[i], end: ends[i], head: heads[i] });
    }
    frame.arguments.sort((a, b) => a.start - b.start);
    return frame;
  }
}
