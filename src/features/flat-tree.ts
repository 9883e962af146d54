import { Category } from "../candidates/candidate-list.js";
import type { Language } from "../languages/language.js";
import { hashText, mix } from "../learn/hash.js";
import { Voice } from "../syntax/skeleton.js";
import { Atom } from "./atoms.js";
import { Side } from "./candidate-atoms.js";

const PREDICATE = -1;
const MARK = 16;

/**
 * Yang and Zong's flat tree: the categories of the core arguments and the predicate in a line, put in the order of an
 * active clause. `Mary opened the door` and `The door was opened by Mary` both give NP-V-NP.
 */
export class FlatTrees {
  private readonly agentMarkers: number[];
  private readonly objectMarkers: number[];
  /** The atoms in which a marker may be found. */
  private readonly markerAtoms: Atom[];

  constructor(language: Language) {
    this.markerAtoms = language.markersStandApart ? [Atom.marker, Atom.wordBefore] : [Atom.marker];
    this.agentMarkers = language.agentMarkers.map((word) => hashText(word));
    this.objectMarkers = language.objectMarkers.map((word) => hashText(word));
  }

  /**
   * Sets the `flatTree` atom of each core argument to an odd key for the line with that argument marked.
   * `core` holds their rows of atoms in sentence order.
   */
  describe(core: readonly Int32Array[]): void {
    if (core.length === 0) return;
    const categories = core.map((atoms) => atoms[Atom.category]);
    const line: number[] = [];
    for (let i = 0; i < core.length; i++) if (core[i][Atom.side] === Side.Before) line.push(i);
    line.push(PREDICATE);
    for (let i = line.length - 1; i < core.length; i++) line.push(i);

    const move = (argument: number | undefined, side: Side): void => {
      if (argument === undefined || argument < 0) return;
      line.splice(line.indexOf(argument), 1);
      line.splice(line.indexOf(PREDICATE) + side, 0, argument);
      categories[argument] = Category.Noun;
    };
    const markedBy = (markers: number[]): number =>
      core.findIndex((atoms) => this.markerAtoms.some((atom) => markers.includes(atoms[atom])));
    const voice = core[0][Atom.voice];
    if (voice === Voice.Passive || voice === Voice.Reduced) {
      const agent = markedBy(this.agentMarkers);
      const before = line.slice(0, line.indexOf(PREDICATE));
      move(
        before.findLast((argument) => argument !== agent && categories[argument] === Category.Noun),
        Side.After,
      );
      move(agent, Side.Before);
    } else if (voice === Voice.Disposal) move(markedBy(this.objectMarkers), Side.After);

    for (let marked = 0; marked < core.length; marked++) {
      let key = 0;
      for (const item of line)
        key = mix(key, item === PREDICATE ? Category.Verb : categories[item] + (item === marked ? MARK : 0));
      core[marked][Atom.flatTree] = key | 1;
    }
  }
}
