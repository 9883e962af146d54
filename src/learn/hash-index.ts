const MOST_LOAD = 0.7;

/** Lays out a table from hashes to values other than 0, as [slot][hash, value] with linear probing. */
export function buildHashIndex(values: ReadonlyMap<number, number>): Int32Array {
  let slots = 1;
  while (slots * MOST_LOAD < values.size + 1) slots *= 2;
  const table = new Int32Array(2 * slots);
  for (const [hash, value] of values) table.set([hash, value], placeOf(table, hash));
  return table;
}

/** 0 for a hash that the table lacks. */
export function lookUp(table: Int32Array, hash: number): number {
  return table[placeOf(table, hash) + 1];
}

function placeOf(table: Int32Array, hash: number): number {
  const mask = table.length - 1;
  let place = ((hash ^ (hash >>> 15)) << 1) & mask;
  while (table[place + 1] !== 0 && table[place] !== hash) place = (place + 2) & mask;
  return place;
}
