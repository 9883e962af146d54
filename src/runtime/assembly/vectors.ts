// Dense arithmetic. Vectors are f32 unless named otherwise, and every length is a multiple of 16.

export function sumLanes(lanes: v128): f32 {
  const halves = f32x4.add(lanes, v128.shuffle<f32>(lanes, lanes, 2, 3, 0, 1));
  return f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1);
}

/** Sums in f64 every 256 values, so that millions of terms keep their precision. */
export function dot(a: usize, b: usize, length: i32): f64 {
  const bytes: usize = length << 2;
  let total: f64 = 0;
  for (let from: usize = 0; from < bytes; from += 1024) {
    const to = min<usize>(bytes, from + 1024);
    let even = f32x4.splat(0);
    let odd = even;
    for (let at = from; at < to; at += 32) {
      even = f32x4.add(even, f32x4.mul(v128.load(a + at), v128.load(b + at)));
      odd = f32x4.add(odd, f32x4.mul(v128.load(a + at, 16), v128.load(b + at, 16)));
    }
    total += sumLanes(f32x4.add(even, odd));
  }
  return total;
}

/** out = a + factor · b; `out` may be either of them. */
export function addScaled(out: usize, a: usize, factor: f32, b: usize, length: i32): void {
  const factors = f32x4.splat(factor);
  for (let at: usize = 0, bytes: usize = length << 2; at < bytes; at += 32) {
    const low = f32x4.add(v128.load(a + at), f32x4.mul(factors, v128.load(b + at)));
    const high = f32x4.add(v128.load(a + at, 16), f32x4.mul(factors, v128.load(b + at, 16)));
    v128.store(out + at, low);
    v128.store(out + at, high, 16);
  }
}

/** out = factor · a */
export function scale(out: usize, factor: f32, a: usize, length: i32): void {
  const factors = f32x4.splat(factor);
  for (let at: usize = 0, bytes: usize = length << 2; at < bytes; at += 16) {
    v128.store(out + at, f32x4.mul(factors, v128.load(a + at)));
  }
}

/** out[8] += factors ∘ eight i16 values. */
export function addShorts(out: usize, factors: v128, shorts: v128): void {
  const low = f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_s(shorts));
  const high = f32x4.convert_i32x4_s(i32x4.extend_high_i16x8_s(shorts));
  const first = f32x4.add(v128.load(out), f32x4.mul(factors, low));
  const second = f32x4.add(v128.load(out, 16), f32x4.mul(factors, high));
  v128.store(out, first);
  v128.store(out, second, 16);
}

/** out += factor · bytes, where `bytes` is i8. */
export function addBytes(out: usize, factor: f32, bytes: usize, length: i32): void {
  const factors = f32x4.splat(factor);
  for (const end = bytes + length; bytes < end; bytes += 8, out += 32) {
    inline.always(addShorts(out, factors, v128.load8x8_s(bytes)));
  }
}

/** out = the sum of the listed rows of `bytes`, which is i8, scaled to unit length. There are at most 256 rows. */
export function unitSum(out: usize, bytes: usize, rows: usize, count: i32, length: i32): void {
  let squares = f32x4.splat(0);
  for (let column = 0; column < length; column += 16) {
    let low = i16x8.splat(0);
    let high = low;
    for (let at = rows, end = rows + (count << 2); at < end; at += 4) {
      const row = bytes + load<u32>(at) * length + column;
      low = i16x8.add(low, v128.load8x8_s(row));
      high = i16x8.add(high, v128.load8x8_s(row, 8));
    }
    squares = f32x4.add(squares, inline.always(storeShorts(out + (column << 2), low)));
    squares = f32x4.add(squares, inline.always(storeShorts(out + (column << 2) + 32, high)));
  }
  scale(out, 1 / max<f32>(sqrt<f32>(sumLanes(squares)), 1), out, length);
}

/** out[8] = eight i16 values. Returns their squares, summed in pairs. */
function storeShorts(out: usize, shorts: v128): v128 {
  const low = f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_s(shorts));
  const high = f32x4.convert_i32x4_s(i32x4.extend_high_i16x8_s(shorts));
  v128.store(out, low);
  v128.store(out, high, 16);
  return f32x4.add(f32x4.mul(low, low), f32x4.mul(high, high));
}

/** out[columns] += vector[rows] · matrix[rows][columns]. `rows` may be any count; zeros in `vector` cost little. */
export function addProduct(out: usize, vector: usize, matrix: usize, rows: i32, columns: i32): void {
  const rowBytes: usize = columns << 2;
  for (let first = 0; first < rows; first += 64, vector += 256, matrix += rowBytes << 6) {
    const count = min(rows - first, 64);
    let wanted: u64 = 0;
    for (let i = 0; i < count; i += 4) {
      wanted |= (<u64>i32x4.bitmask(f32x4.ne(v128.load(vector + (i << 2)), f32x4.splat(0)))) << i;
    }
    wanted &= u64.MAX_VALUE >> (64 - count);
    for (let column: usize = 0; column < rowBytes; column += 64) {
      const sums = out + column;
      let a = v128.load(sums);
      let b = v128.load(sums, 16);
      let c = v128.load(sums, 32);
      let d = v128.load(sums, 48);
      for (let left = wanted; left !== 0; left &= left - 1) {
        const i = <usize>ctz(left);
        const factors = v128.load32_splat(vector + (i << 2));
        const row = matrix + column + i * rowBytes;
        a = f32x4.add(a, f32x4.mul(factors, v128.load(row)));
        b = f32x4.add(b, f32x4.mul(factors, v128.load(row, 16)));
        c = f32x4.add(c, f32x4.mul(factors, v128.load(row, 32)));
        d = f32x4.add(d, f32x4.mul(factors, v128.load(row, 48)));
      }
      v128.store(sums, a);
      v128.store(sums, b, 16);
      v128.store(sums, c, 32);
      v128.store(sums, d, 48);
    }
  }
}

/** matrix[rows][columns] += left[rows] ⊗ right[columns]. `rows` may be any count; zeros in `left` cost nothing. */
export function addOuterProduct(matrix: usize, left: usize, right: usize, rows: i32, columns: i32): void {
  for (let row = 0; row < rows; row++, matrix += columns << 2) {
    const factor = load<f32>(left + (row << 2));
    if (factor !== 0) addScaled(matrix, matrix, factor, right, columns);
  }
}

/** out[rows] = matrix[rows][columns] · vector[columns] */
export function dots(out: usize, matrix: usize, vector: usize, rows: i32, columns: i32): void {
  const bytes: usize = columns << 2;
  for (const end = out + (rows << 2); out < end; out += 4, matrix += bytes) {
    let even = f32x4.splat(0);
    let odd = even;
    for (let at: usize = 0; at < bytes; at += 32) {
      even = f32x4.add(even, f32x4.mul(v128.load(matrix + at), v128.load(vector + at)));
      odd = f32x4.add(odd, f32x4.mul(v128.load(matrix + at, 16), v128.load(vector + at, 16)));
    }
    store<f32>(out, inline.always(sumLanes(f32x4.add(even, odd))));
  }
}

export function sum(a: usize, length: i32): f32 {
  let sums = f32x4.splat(0);
  for (const end = a + (length << 2); a < end; a += 16) sums = f32x4.add(sums, v128.load(a));
  return sumLanes(sums);
}

/** Each row of `out` += that row of `source`. With a stride of 0, one row stands for them all. */
export function addEachRow(
  out: usize,
  outStride: usize,
  source: usize,
  sourceStride: usize,
  rows: i32,
  columns: i32,
): void {
  for (; rows > 0; rows--, out += outStride, source += sourceStride) {
    for (let at: usize = 0, bytes: usize = columns << 2; at < bytes; at += 16) {
      v128.store(out + at, f32x4.add(v128.load(out + at), v128.load(source + at)));
    }
  }
}

/** out = a ∘ b, element by element. */
export function multiply(out: usize, a: usize, b: usize, length: i32): void {
  for (let at: usize = 0, bytes: usize = length << 2; at < bytes; at += 16) {
    v128.store(out + at, f32x4.mul(v128.load(a + at), v128.load(b + at)));
  }
}

export function zero(out: usize, length: i32): void {
  for (const end = out + (length << 2); out < end; out += 64) {
    v128.store(out, f32x4.splat(0));
    v128.store(out, f32x4.splat(0), 16);
    v128.store(out, f32x4.splat(0), 32);
    v128.store(out, f32x4.splat(0), 48);
  }
}

/** Copies `length` values of any four-byte type. */
export function copy(out: usize, a: usize, length: i32): void {
  for (const end = out + (length << 2); out < end; out += 32, a += 32) {
    const low = v128.load(a);
    const high = v128.load(a, 16);
    v128.store(out, low);
    v128.store(out, high, 16);
  }
}
