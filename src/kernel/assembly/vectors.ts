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
  for (let at: usize = 0, bytes: usize = length << 2; at < bytes; at += 16) {
    v128.store(out + at, f32x4.add(v128.load(a + at), f32x4.mul(factors, v128.load(b + at))));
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
  v128.store(out, f32x4.add(v128.load(out), f32x4.mul(factors, low)));
  v128.store(out, f32x4.add(v128.load(out, 16), f32x4.mul(factors, high)), 16);
}

/** out += factor · bytes, where `bytes` is i8. */
export function addBytes(out: usize, factor: f32, bytes: usize, length: i32): void {
  const factors = f32x4.splat(factor);
  for (const end = bytes + length; bytes < end; bytes += 8, out += 32) {
    inline.always(addShorts(out, factors, v128.load8x8_s(bytes)));
  }
}

/** out[columns] += vector[rows] · matrix[rows][columns]. `rows` may be any count. */
export function addProduct(out: usize, vector: usize, matrix: usize, rows: i32, columns: i32): void {
  const rowBytes: usize = columns << 2;
  const vectorEnd = vector + (rows << 2);
  for (let column: usize = 0; column < rowBytes; column += 64) {
    const sums = out + column;
    let a = v128.load(sums);
    let b = v128.load(sums, 16);
    let c = v128.load(sums, 32);
    let d = v128.load(sums, 48);
    for (let value = vector, row = matrix + column; value < vectorEnd; value += 4, row += rowBytes) {
      const factors = v128.load32_splat(value);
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

/** matrix[rows][columns] += left[rows] ⊗ right[columns]. `rows` may be any count; zeros in `left` cost nothing. */
export function addOuterProduct(matrix: usize, left: usize, right: usize, rows: i32, columns: i32): void {
  for (let row = 0; row < rows; row++, matrix += columns << 2) {
    const factor = load<f32>(left + (row << 2));
    if (factor !== 0) addScaled(matrix, matrix, factor, right, columns);
  }
}

export function clear(start: usize, bytes: usize): void {
  memory.fill(start, 0, bytes);
}

/** out = a ∘ b, element by element. */
export function multiply(out: usize, a: usize, b: usize, length: i32): void {
  for (let at: usize = 0, bytes: usize = length << 2; at < bytes; at += 16) {
    v128.store(out + at, f32x4.mul(v128.load(a + at), v128.load(b + at)));
  }
}

/** Zeroes a vector. For short ones this is much quicker than `clear`, which leaves WebAssembly. */
export function zero(out: usize, length: i32): void {
  for (const end = out + (length << 2); out < end; out += 16) v128.store(out, f32x4.splat(0));
}

/** Copies `length` values of any four-byte type. */
export function copy(out: usize, a: usize, length: i32): void {
  for (let at: usize = 0, bytes: usize = length << 2; at < bytes; at += 16) v128.store(out + at, v128.load(a + at));
}
