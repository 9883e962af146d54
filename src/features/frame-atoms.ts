import type { Language } from "../languages/language.js";
import { Atom } from "./atoms.js";
import { FlatTrees } from "./flat-tree.js";
import type { RoleSet } from "./role-set.js";
import { MOST_SHORTLISTED, type Shortlist } from "./shortlist.js";

// The compiler folds the members of a module's own constant, but not those of an import.
const A = Atom;

/** Describes each candidate by the frame that a first pass made. The cluster is the caller's to add. */
export class FrameContext {
  private readonly flatTrees: FlatTrees;
  private readonly kept = new Int32Array(MOST_SHORTLISTED);
  private readonly core: Int32Array[] = [];

  constructor(
    private readonly roles: RoleSet,
    language: Language,
  ) {
    this.flatTrees = new FlatTrees(language);
  }

  /** `labels` and their `strengths` are each candidate's best on its own. Of two that overlap, the stronger counts. */
  describe(shortlist: Shortlist, labels: Int32Array, strengths: Float32Array): void {
    const { count, atoms } = shortlist;
    const { kept, core } = this;
    let cores = 0;
    for (let i = 0; i < count; i++) {
      kept[i] = labels[i];
      for (let rival = 0; rival < count && kept[i] !== 0; rival++) {
        if (!shortlist.overlap(i, rival) || labels[rival] === 0) continue;
        if (strengths[rival] > strengths[i] || (strengths[rival] === strengths[i] && rival < i)) kept[i] = 0;
      }
      atoms[i][A.firstRole] = labels[i];
      atoms[i][A.flatTree] = 0;
      if (this.roles.coreBits[kept[i]] !== 0) core[cores++] = atoms[i];
    }
    this.flatTrees.describe(core, cores);

    for (let i = 0; i < count; i++) {
      let previous = i - 1;
      while (previous >= 0 && (kept[previous] === 0 || shortlist.overlap(i, previous))) previous--;
      let next = i + 1;
      while (next < count && (kept[next] === 0 || shortlist.overlap(i, next))) next++;
      atoms[i][A.previousRole] = previous < 0 ? 0 : kept[previous];
      atoms[i][A.nextRole] = next < count ? kept[next] : 0;
    }
  }
}
