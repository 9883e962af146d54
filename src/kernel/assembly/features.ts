// Serving-time feature work: atoms to keys, keys to weights.
// A key table is a perfect hash: the number of buckets and of slots, a key and a value for each slot, then a 16-bit
// pilot for each bucket. A key's bucket has the pilot that leads to its slot.

import { addShorts } from "./vectors";

function atomAt(atoms: usize, offset: u16): u64 {
  return <u64>load<u32>(atoms + offset);
}

/** One key a template. A template is 16 bytes: a 64-bit seed, then the byte offsets of its four atoms. */
export function featureKeys(keys: usize, templates: usize, count: i32, atoms: usize): void {
  for (const end = keys + (count << 2); keys < end; keys += 4, templates += 16) {
    // Multiply-shift hashing with fixed odd constants.
    const sum =
      load<u64>(templates) +
      atomAt(atoms, load<u16>(templates, 8)) * (((<u64>0x9e3779b9) << 32) | 0x7f4a7c15) +
      atomAt(atoms, load<u16>(templates, 10)) * (((<u64>0xbf58476d) << 32) | 0x1ce4e5b9) +
      atomAt(atoms, load<u16>(templates, 12)) * (((<u64>0x94d049bb) << 32) | 0x133111eb) +
      atomAt(atoms, load<u16>(templates, 14)) * (((<u64>0xd6e8feb8) << 32) | 0x6659fd93);
    store<u32>(keys, <u32>(sum >> 32) | 1);
  }
}

function scaledDown(hash: u32, range: u32): usize {
  return <usize>((<u64>hash * <u64>range) >> 32);
}

export function bucketOf(key: u32, buckets: u32): usize {
  return scaledDown(key * 0x27d4eb2f, buckets);
}

export function slotOf(key: u32, pilot: u32, slots: u32): usize {
  return scaledDown(((key * 0x85ebca6b) ^ (pilot * 0x9e3779b1)) * 0xc2b2ae35, slots);
}

const ONE_KEY = memory.data(16, 16);
const PAIRS = memory.data(8192, 16);
const VALUES = memory.data(4096, 16);

/**
 * Leaves each key's value, or 0, in VALUES. The time goes to cache misses, so each loop makes one load that may miss
 * and has no branch to mispredict: that way the misses overlap.
 */
function lookUpAll(table: usize, keys: usize, count: i32): void {
  const buckets = load<u32>(table);
  const slots = load<u32>(table, 4);
  const pilots = table + 8 + (slots << 3);
  for (let at = 0; at < count << 2; at += 4) {
    const key = load<u32>(keys + at);
    const pilot = <u32>load<u16>(pilots + (inline.always(bucketOf(key, buckets)) << 1));
    store<u32>(VALUES + at, table + 8 + (inline.always(slotOf(key, pilot, slots)) << 3));
  }
  for (let at = 0; at < count << 2; at += 4) store<u64>(PAIRS + (at << 1), load<u64>(load<u32>(VALUES + at)));
  for (let at = 0; at < count << 2; at += 16) {
    const first = v128.load(PAIRS + (at << 1));
    const second = v128.load(PAIRS + (at << 1), 16);
    const found = i32x4.eq(v128.shuffle<i32>(first, second, 0, 2, 4, 6), v128.load(keys + at));
    v128.store(VALUES + at, v128.and(v128.shuffle<i32>(first, second, 1, 3, 5, 7), found));
  }
}

/** The value of a key, or 0. */
export function lookUp(table: usize, key: u32): i32 {
  store<u32>(ONE_KEY, key);
  lookUpAll(table, ONE_KEY, 1);
  return load<i32>(VALUES);
}

/** For each of `rows` rows of `width` keys, the sum of their values, which are f32. */
export function sumWeights(sums: usize, table: usize, keys: usize, width: i32, rows: i32): void {
  for (const most = 1024 / max(width, 1); rows > 0; rows -= most, keys += (most * width) << 2) {
    lookUpAll(table, keys, min(rows, most) * width);
    for (let row = 0, at = VALUES; row < min(rows, most); row++, sums += 4) {
      let sum: f32 = 0;
      for (const end = at + (width << 2); at < end; at += 4) sum += load<f32>(at);
      store<f32>(sums, sum);
    }
  }
}

/**
 * out += factor · the sum of the keys' rows of i8 weights. A key's value is a row reference as in rows.ts.
 * There are at most 256 keys, so the sums fit in i16.
 * It goes sixteen columns at a time over the rows that are long enough, so that the sums stay in registers and no
 * branch depends on a row's length.
 */
export function addByteRows(out: usize, factor: f32, bytes: usize, table: usize, keys: usize, count: i32): void {
  lookUpAll(table, keys, count);
  for (let block: u32 = 0, left = count << 2; left > 0; block += 2, out += 64) {
    let low = i16x8.splat(0);
    let high = low;
    const end = left;
    left = 0;
    for (let at = 0; at < end; at += 4) {
      const reference = load<u32>(VALUES + at);
      const row = bytes + (((reference >> 5) + block) << 3);
      low = i16x8.add(low, v128.load8x8_s(row));
      high = i16x8.add(high, v128.load8x8_s(select<usize>(row + 8, bytes, (reference & 31) > block + 1)));
      store<u32>(VALUES + left, reference);
      left += i32((reference & 31) > block + 2) << 2;
    }
    inline.always(addShorts(out, f32x4.splat(factor), low));
    inline.always(addShorts(out + 32, f32x4.splat(factor), high));
  }
}
