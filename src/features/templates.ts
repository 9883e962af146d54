import type { Heap } from "../kernel/heap.js";
import type { Kernel, Pointer } from "../kernel/kernel.js";
import { hashText } from "../learn/hash.js";
import type { CompiledTemplates } from "../learn/key-table.js";
import { seededRandom } from "../learn/random.js";
import { InputError } from "../syntax/input-error.js";

const MOST_ATOMS = 4;
const MOST_TEMPLATES = 256;
const LANES = 4;
const PLACE_WORDS = 6;
const GROUP_WORDS = 32;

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

/**
 * Turns a row of atoms into one feature key a template, those of fewest atoms first. A key is the template's seed plus
 * each atom times a factor. The kernels take four templates at a time, in 128 bytes: their seeds; for each place in a
 * template, their factors and the 16-bit offsets of their atoms; and how many places they use.
 */
export class Templates implements CompiledTemplates {
  readonly count: number;
  readonly compiled: Pointer;
  private readonly kernel: Kernel;
  private readonly keys: Int32Array;

  constructor(heap: Heap, templates: readonly string[], names: AtomNames, last: number) {
    if (templates.length > MOST_TEMPLATES) {
      throw new InputError("invalid_template", `A stage takes at most ${MOST_TEMPLATES} templates.`);
    }
    const groups = Math.ceil(templates.length / LANES);
    const words = heap.allocate(Int32Array, groups * GROUP_WORDS);
    const offsets = new Uint16Array(words.buffer, words.byteOffset, words.length * 2);
    const parsed = templates.map((template) => ({ template, atoms: atomsOf(template, names, last) }));
    for (const [i, { template, atoms }] of parsed.sort((a, b) => a.atoms.length - b.atoms.length).entries()) {
      const [group, lane] = [Math.floor(i / LANES) * GROUP_WORDS, i % LANES];
      const random = seededRandom(hashText(template));
      words[group + lane] = random() * 2 ** 32;
      words[group + LANES + MOST_ATOMS * PLACE_WORDS] = atoms.length;
      for (const [number, atom] of atoms.entries()) {
        const place = group + LANES + number * PLACE_WORDS;
        words[place + lane] = (random() * 2 ** 32) | 1;
        offsets[(place + LANES) * 2 + lane] = atom * 4;
      }
    }
    this.count = templates.length;
    this.kernel = heap.kernel;
    this.compiled = words.byteOffset;
    this.keys = heap.allocate(Int32Array, groups * LANES).subarray(0, templates.length);
  }

  /** For training. The next call overwrites the result. */
  keysOf(atoms: Pointer): Int32Array {
    this.kernel.featureKeys(this.keys.byteOffset, this.compiled, this.count, atoms);
    return this.keys;
  }
}
