// Serving-time feature work: atoms to keys, keys to weights.
// A key table is an array of 32-byte buckets: four keys, then their four values. Key 0 is an empty slot.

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

function homeOf(buckets: i32, key: i32): usize {
  return (<usize>((<u64>(<u32>key) * <u64>buckets) >> 32)) << 5;
}

/** Keeps the first value given for a key. The table must have room. */
export function insert(table: usize, buckets: i32, key: i32, value: i32): void {
  for (let bucket = homeOf(buckets, key); ; bucket = (bucket + 32) % (buckets << 5)) {
    for (let slot = table + bucket; slot < table + bucket + 16; slot += 4) {
      if (load<i32>(slot) === key) return;
      if (load<i32>(slot) !== 0) continue;
      store<i32>(slot, key);
      store<i32>(slot, value, 16);
      return;
    }
  }
}

/** The value of a key, or 0. Whether it is there is too random to branch on, so the value is masked. */
export function lookUp(table: usize, buckets: i32, key: i32): i32 {
  let bucket = table + homeOf(buckets, key);
  let found = i32x4.bitmask(i32x4.eq(v128.load(bucket), i32x4.splat(key)));
  while ((found | i32(load<i32>(bucket, 12) === 0)) === 0) {
    bucket = bucket + 32 === table + (buckets << 5) ? table : bucket + 32;
    found = i32x4.bitmask(i32x4.eq(v128.load(bucket), i32x4.splat(key)));
  }
  return load<i32>(bucket + (ctz(found | 8) << 2), 16) & -i32(found !== 0);
}

/** The sum of the keys' values, which are f32. */
export function sumWeights(table: usize, buckets: i32, keys: usize, count: i32): f32 {
  let sum: f32 = 0;
  for (const end = keys + (count << 2); keys < end; keys += 4) {
    sum += reinterpret<f32>(inline.always(lookUp(table, buckets, load<i32>(keys))));
  }
  return sum;
}

const SHORT_SUMS = memory.data(512, 16);
const ROWS = memory.data(1024, 16);

/**
 * out[length] += factor · the sum of the keys' rows of i8 weights. A key's value is a row reference as in rows.ts.
 * At most 256 keys, so that the sums fit in i16.
 */
export function addByteRows(
  out: usize,
  length: i32,
  factor: f32,
  bytes: usize,
  table: usize,
  buckets: i32,
  keys: usize,
  count: i32,
): void {
  // Looking every key up first lets the cache misses overlap.
  for (let i = 0; i < count << 2; i += 4)
    store<i32>(ROWS + i, inline.always(lookUp(table, buckets, load<i32>(keys + i))));
  for (let at = 0; at < length << 1; at += 16) v128.store(SHORT_SUMS + at, i16x8.splat(0));
  let first = i16x8.splat(0);
  for (let i = 0; i < count << 2; i += 4) {
    const reference = load<u32>(ROWS + i);
    const row = bytes + ((reference >> 5) << 3);
    first = i16x8.add(first, v128.load8x8_s(row));
    for (let at: usize = 8, end: usize = (reference & 31) << 3; at < end; at += 8) {
      const sums = SHORT_SUMS + (at << 1);
      v128.store(sums, i16x8.add(v128.load(sums), v128.load8x8_s(row + at)));
    }
  }
  v128.store(SHORT_SUMS, first);
  const factors = f32x4.splat(factor);
  for (let at = 0; at < length; at += 4, out += 16) {
    const sums = f32x4.convert_i32x4_s(v128.load16x4_s(SHORT_SUMS + (at << 1)));
    v128.store(out, f32x4.add(v128.load(out), f32x4.mul(factors, sums)));
  }
}
