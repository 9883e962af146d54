import { Heap } from "../kernel/heap.js";
import type { Kernel, Pointer } from "../kernel/kernel.js";

const KEYS_A_BUCKET = 3;
const SLOTS_A_KEY = 1.05;
const MOST_PILOTS = 65_536;
const HEADER = 2;

/**
 * A perfect hash table from 32-bit keys to 32-bit values, laid out as the kernels read it. Fullest bucket first, each
 * bucket tries pilots until all its keys land in free slots (Pibiri and Trani's PTHash). Of two values for one key,
 * the last is kept.
 */
export function buildKeyTable(keys: readonly number[], values: ArrayLike<number>): Int32Array {
  const { bucketOf, slotOf } = new Heap().kernel;
  const entries = new Map(keys.map((key, i) => [key, values[i]]));
  const bucketCount = Math.ceil(entries.size / KEYS_A_BUCKET) + 1;
  const slotCount = Math.ceil(entries.size * SLOTS_A_KEY) + 16;
  const table = new Int32Array(HEADER + slotCount * 2 + Math.ceil(bucketCount / 2));
  table.set([bucketCount, slotCount]);
  const pilots = new Uint16Array(table.buffer, (HEADER + slotCount * 2) * 4);
  const buckets = Array.from({ length: bucketCount }, (): number[] => []);
  for (const key of entries.keys()) buckets[bucketOf(key, bucketCount)].push(key);

  const taken = new Uint8Array(slotCount);
  for (const bucket of [...buckets.keys()].sort((a, b) => buckets[b].length - buckets[a].length)) {
    const slotsBy = (pilot: number): number[] => buckets[bucket].map((key) => slotOf(key, pilot, slotCount));
    let pilot = 0;
    while (slotsBy(pilot).some((slot, i, slots) => taken[slot] || slots.indexOf(slot) < i)) {
      if (++pilot === MOST_PILOTS) throw new Error("The keys are too much alike to be hashed.");
    }
    pilots[bucket] = pilot;
    for (const [i, slot] of slotsBy(pilot).entries()) {
      const key = buckets[bucket][i];
      taken[slot] = 1;
      table.set([key, entries.get(key) as number], HEADER + slot * 2);
    }
  }
  return table;
}

export class KeyTable {
  protected readonly kernel: Kernel;
  protected readonly table: Pointer;

  constructor(heap: Heap, table: Int32Array) {
    this.kernel = heap.kernel;
    this.table = heap.hold(table).byteOffset;
  }

  /** 0 for a key that is not there. */
  get(key: number): number {
    return this.kernel.lookUp(this.table, key);
  }
}
