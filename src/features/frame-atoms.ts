import type { Language } from "../languages/language.js";
import { Atom } from "./atoms.js";
import { FlatTrees } from "./flat-tree.js";
import type { RoleSet } from "./role-set.js";
import { MOST_SHORTLISTED, type Shortlist } from "./shortlist.js";

// The compiler folds the members of a module's own constant, but not those of an import.
const A = Atom;
const OVERLAPPED = 1;
const ROLE_TAKEN = 2;

/** Describes each candidate by the frame that a first pass made. The cluster is the caller's to add. */
export class FrameContext {
  private readonly flatTrees: FlatTrees;
  private readonly kept = new Int32Array(MOST_SHORTLISTED);

  constructor(
    private readonly roles: RoleSet,
    language: Language,
  ) {
    this.flatTrees = new FlatTrees(language);
  }

  /** `labels` and their `strengths` are each candidate's best on its own, so they may conflict. */
  describe(shortlist: Shortlist, labels: Int32Array, strengths: Float32Array): void {
    const { count, atoms } = shortlist;
    const { kept } = this;
    const { coreBits } = this.roles;
    const core: Int32Array[] = [];
    for (let i = 0; i < count; i++) {
      let conflict = 0;
      for (let rival = 0; rival < count; rival++) {
        if (rival === i || labels[rival] === 0) continue;
        if (labels[i] !== 0 && (strengths[rival] < strengths[i] || (strengths[rival] === strengths[i] && rival > i)))
          continue;
        if (shortlist.overlap(i, rival)) conflict |= OVERLAPPED;
        else if (labels[rival] === labels[i]) conflict |= ROLE_TAKEN;
      }
      kept[i] = conflict & OVERLAPPED ? 0 : labels[i];
      atoms[i][A.conflict] = conflict;
      atoms[i][A.firstRole] = labels[i];
      atoms[i][A.flatTree] = 0;
      if (coreBits[kept[i]] !== 0) core.push(atoms[i]);
    }
    this.flatTrees.describe(core);

    for (let i = 0; i < count; i++) {
      let previous = 0;
      let next = 0;
      let others = 0;
      for (let other = 0; other < count; other++) {
        if (kept[other] === 0 || shortlist.overlap(i, other)) continue;
        others |= coreBits[kept[other]];
        if (other < i) previous = kept[other];
        else if (next === 0) next = kept[other];
      }
      atoms[i][A.previousRole] = previous;
      atoms[i][A.nextRole] = next;
      atoms[i][A.otherRoles] = others;
    }
  }
}
