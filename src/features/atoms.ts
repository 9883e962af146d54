/**
 * The elementary features that templates combine, in the order in which a request comes to know them. Models store
 * the names, so an atom may be added anywhere but its meaning may not change. F1 to F17 are the features of Yu et al.
 */
export enum Atom {
  /** Always 0, so a template of it alone is a bias. */
  bias,
  /** 1 in training sentences that are only partly labelled, to absorb how they differ from running text. */
  partial,

  // The predicate.
  lemma,
  word,
  /** F11 */
  tag,
  wordClass,
  /** F12 */
  position,
  /** F13 */
  voice,
  wordCluster,
  /** The word classes that the frame files list its lemma with. */
  listedAs,
  /** The rule that expands the predicate's phrase. */
  subcat,
  /** The set of links that its dependents have. */
  shape,
  link,
  relation,
  governor,
  governorTag,
  ownMarker,
  auxiliary,
  subject,
  subjectTag,
  subjectCluster,
  object,
  objectKind,
  /** The object, or else the subject of a passive or the noun that a relative clause modifies. */
  theme,
  themeCluster,
  themeGroup,
  /** Whether the theme can be a predicate, and whether the frame files pair it with this light verb. */
  themeIsEvent,
  preposition,
  lastPreposition,
  oblique,
  obliqueCluster,
  complement,
  particle,
  determiner,
  modifier,
  modifierCluster,
  /** What a wh-word or a stranded preposition says is missing from the clause. */
  gap,
  previousWord,
  nextWord,
  secondNextWord,
  previousTag,
  nextTag,

  // Its roleset.
  /** F14 */
  roleset,
  senseNumber,
  /** How well an alias of the roleset fits the predicate's word class and the words after it. */
  aliasFit,
  verbClass,
  verbClassGroup,
  /** Which numbered roles it has, and the same with their function tags. */
  roles,
  signature,
  /** Each numbered role's function tag and VerbNet role. */
  role0,
  role1,
  role2,
  role3,
  /** The first word of each one's description. */
  gloss0,
  gloss1,
  gloss2,

  // A candidate in outline, which is all that identification sees.
  /** F17 */
  side,
  sideVoice,
  /** F1 */
  label,
  context,
  cut,
  /** F15 */
  path,
  /** F16 */
  pathLength,
  linkPath,
  argumentLink,
  /** F3 */
  head,
  /** F4 */
  headTag,
  headGroup,
  /** F7 */
  marker,
  /** F10 */
  size,
  distance,
  /** The lowest word above both predicate and candidate: its lemma, its dependents, and the way down to the predicate. */
  anchor,
  anchorShape,
  branch,
  /** Whether the clauses between them have subjects and objects of their own. */
  rivals,
  tagBefore,
  tagAfter,
  firstTag,
  lastTag,
  /** The verbs, punctuation and conjunctions between it and the predicate. */
  between,
  /** The phrase that follows it: its first word, and its link and where the parser attached it. */
  follower,
  followerLink,
  /** The marker and link of the last phrase inside it that a parser might have attached wrongly. */
  tail,
  /** The word that its head is attached to. */
  parent,

  // The candidate in detail.
  category,
  headLemma,
  headCluster,
  headFineCluster,
  /** F5 */
  first,
  /** F6 */
  last,
  wordBefore,
  wordAfter,
  /** F2 */
  entity,
  /** Xue's "subcat frame+": the predicate's noun phrases, with the candidate's place among them. */
  nounFrame,
  argumentShape,
  argumentDeterminer,
  argumentObject,
  followerCluster,
  /** The verbs and punctuation inside it. */
  inside,

  // The frame, as the first pass labelled it.
  /** Yang and Zong's generalized feature. */
  cluster,
  flatTree,
  firstRole,
  /** F8 */
  previousRole,
  /** F9 */
  nextRole,
  otherRoles,
  /** Whether a likelier candidate overlaps this one or has its role. */
  conflict,
}

/** The length of a row of atoms. */
export const ATOM_ROW = Math.ceil((Atom.conflict + 1) / 16) * 16;

const STEPS = Uint8Array.from({ length: 64 }, (_, count) =>
  count < 5 ? count : Math.floor(Math.log2(count) * 1.5) + 2,
);

/** A count, exact while it is small and in growing steps after. */
export function stepOf(count: number): number {
  return STEPS[Math.min(count, 63)];
}
