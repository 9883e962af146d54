import { MOST_CANDIDATES } from "../candidates/candidate-list.js";
import type { Heap } from "../kernel/heap.js";
import type { Kernel, Pointer } from "../kernel/kernel.js";
import { hashText } from "../learn/hash.js";
import { InputError } from "../syntax/input-error.js";

const MOST_ATOMS = 4;
const MOST_TEMPLATES = 256;
/** How many examples' keys can be held at once, to be looked up together. */
export const MOST_ROWS = MOST_CANDIDATES;

/** An enum of atoms, such as `Atom`. */
export type AtomNames = Readonly<Record<string, string | number>>;

/** The atoms of a template, which is their names with spaces between. `last` is the last one that may be used. */
export function atomsOf(template: string, names: AtomNames, last: number): number[] {
  const refuse = (fault: string): never => {
    throw new InputError("invalid_template", `The template "${template}" ${fault}.`);
  };
  const parts = template.split(" ");
  if (parts.length > MOST_ATOMS) refuse(`has more than ${MOST_ATOMS} atoms`);
  return parts.map((name) => {
    const atom = names[name];
    if (typeof atom !== "number") return refuse(`names the unknown atom "${name}"`);
    return atom <= last ? atom : refuse(`uses "${name}", which is not known yet at its stage`);
  });
}

/** Turns a row of atoms into one feature key a template. */
export class Templates {
  readonly count: number;
  /** The first row. */
  readonly keys: Int32Array;
  private readonly kernel: Kernel;
  private readonly compiled: Pointer;
  private readonly firstRow: Pointer;

  constructor(heap: Heap, templates: readonly string[], names: AtomNames, last: number) {
    if (templates.length > MOST_TEMPLATES) {
      throw new InputError("invalid_template", `A stage takes at most ${MOST_TEMPLATES} templates.`);
    }
    const words = heap.allocate(Int32Array, templates.length * 4);
    for (const [i, template] of templates.entries()) {
      const [a, b = 0, c = 0, d = 0] = atomsOf(template, names, last).map((atom) => atom * 4);
      words.set([0, hashText(template) << 1, a | (b << 16), c | (d << 16)], i * 4);
    }
    this.count = templates.length;
    this.kernel = heap.kernel;
    this.compiled = words.byteOffset;
    this.keys = heap.allocate(Int32Array, templates.length * MOST_ROWS).subarray(0, templates.length);
    this.firstRow = this.keys.byteOffset;
  }

  /** Writes the keys over one of the rows, and returns the first row. */
  keysOf(atoms: Int32Array, row = 0): Int32Array {
    const { count } = this;
    this.kernel.featureKeys(this.firstRow + row * count * 4, this.compiled, count, atoms.byteOffset);
    return this.keys;
  }
}
