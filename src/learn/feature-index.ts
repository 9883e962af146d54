import type { Table } from "./table.js";

/** Feature keys, one row an example and one column a template. */
export type FeatureRows = Table<Int32Array>;

export interface FeatureIndex {
  /** [example][template]. Id 0 stands for every feature that was too rare. */
  ids: Int32Array;
  /** By id. */
  keys: number[];
  counts: number[];
}

/** Numbers the features that occur `minCount` times. It goes a template at a time, so that the work stays in cache. */
export function indexFeatures(rows: FeatureRows, minCount: number): FeatureIndex {
  const { cells, count, width } = rows;
  const index: FeatureIndex = { ids: new Int32Array(cells.length), keys: [0], counts: [0] };
  const bits = Math.ceil(Math.log2(count * 2 + 2));
  const [keys, counts, ids] = [0, 1, 2].map(() => new Int32Array(2 ** bits));
  const slots = new Int32Array(count);
  for (let template = 0; template < width; template++) {
    for (const array of [keys, counts, ids]) array.fill(0);
    for (let example = 0; example < count; example++) {
      const key = cells[example * width + template];
      let slot = Math.imul(key, 0x9e3779b1) >>> (32 - bits);
      while (counts[slot] > 0 && keys[slot] !== key) slot = (slot + 1) & (keys.length - 1);
      keys[slot] = key;
      counts[slot]++;
      slots[example] = slot;
    }
    for (let example = 0; example < count; example++) {
      const slot = slots[example];
      if (ids[slot] === 0 && counts[slot] >= minCount) {
        ids[slot] = index.keys.push(keys[slot]) - 1;
        index.counts.push(counts[slot]);
      }
      index.ids[example * width + template] = ids[slot];
    }
  }
  return index;
}
