// Matrix products in 16-bit integers, which SIMD multiplies twice as fast as f32. Each row of the left side and each
// column of the right is scaled to the length LENGTH, so by Cauchy-Schwarz no sum can overflow, and an entry of the
// product is off by about 1/50,000 of the two lengths multiplied.
//
// A packed matrix is a run of panels of 16 columns. A panel holds its 16 scales as f32, then one 64-byte line for each
// pair of rows, with the pair's two values side by side. Strides are in bytes; widths are multiples of 16.

import { scratch } from "./scratch";
import { sumLanes } from "./vectors";

const LENGTH: f32 = 32000;
const TINY: f32 = 1e-30;
/** Adding 1.5 · 2²³ leaves the rounded value in the low bits, faster than a conversion does. */
export const ROUNDER: f32 = 12582912;

export function panelBytes(rows: i32): usize {
  return (((rows + 1) >> 1) + 1) << 6;
}

/** Packs `matrix[rows][columns]` for the right side of a product. `rows` may be any count. */
export function packMatrix(packed: usize, matrix: usize, stride: usize, rows: i32, columns: i32): void {
  const end = matrix + <usize>rows * stride;
  const rounder = f32x4.splat(ROUNDER);
  for (let column = 0; column < columns; column += 4) {
    const first = matrix + (column << 2);
    let squares = f32x4.splat(TINY);
    for (let at = first; at < end; at += stride) squares = f32x4.add(squares, f32x4.mul(v128.load(at), v128.load(at)));
    const factors = f32x4.div(f32x4.splat(LENGTH), f32x4.sqrt(squares));
    let line = packed + <usize>(column >> 4) * panelBytes(rows) + ((column & 15) << 2);
    v128.store(line, f32x4.div(f32x4.splat(1), factors));
    for (let at = first; at < end; at += stride << 1) {
      const upper = f32x4.add(f32x4.mul(v128.load(at), factors), rounder);
      const lower = at + stride < end ? f32x4.add(f32x4.mul(v128.load(at + stride), factors), rounder) : rounder;
      line += 64;
      v128.store(line, v128.or(i32x4.shr_u(i32x4.shl(upper, 16), 16), i32x4.shl(lower, 16)));
    }
  }
}

/** Writes the row as i16 and returns its scale. */
function quantiseRow(out: usize, row: usize, length: i32): f32 {
  const end = row + (length << 2);
  const rounder = f32x4.splat(ROUNDER);
  let even = f32x4.splat(TINY);
  let odd = even;
  for (let at = row; at < end; at += 32) {
    even = f32x4.add(even, f32x4.mul(v128.load(at), v128.load(at)));
    odd = f32x4.add(odd, f32x4.mul(v128.load(at, 16), v128.load(at, 16)));
  }
  const factor = LENGTH / sqrt<f32>(sumLanes(f32x4.add(even, odd)));
  const factors = f32x4.splat(factor);
  for (let at = row; at < end; at += 32, out += 16) {
    const low = i32x4.sub(f32x4.add(f32x4.mul(v128.load(at), factors), rounder), rounder);
    const high = i32x4.sub(f32x4.add(f32x4.mul(v128.load(at, 16), factors), rounder), rounder);
    v128.store(out, i16x8.narrow_i32x4_s(low, high));
  }
  return 1 / factor;
}

function scaled(sums: v128, rowScale: v128, columnScales: v128): v128 {
  return f32x4.mul(f32x4.convert_i32x4_s(sums), f32x4.mul(rowScale, columnScales));
}

/** With constant offsets and every load first, an engine can see that neighbouring vectors may be joined. */
function addRowSums(out: usize, a: v128, b: v128, c: v128, d: v128, left: usize, panel: usize): void {
  const scale = v128.load32_splat(left);
  a = f32x4.add(v128.load(out), inline.always(scaled(a, scale, v128.load(panel))));
  b = f32x4.add(v128.load(out, 16), inline.always(scaled(b, scale, v128.load(panel, 16))));
  c = f32x4.add(v128.load(out, 32), inline.always(scaled(c, scale, v128.load(panel, 32))));
  d = f32x4.add(v128.load(out, 48), inline.always(scaled(d, scale, v128.load(panel, 48))));
  v128.store(out, a);
  v128.store(out, b, 16);
  v128.store(out, c, 32);
  v128.store(out, d, 48);
}

/**
 * Adds `rows` rows times one panel to `out`, two rows at a time so that the sums stay in registers.
 * A left row is its scale and then its pairs of values, `step` bytes apart.
 */
function addPanelProduct(
  out: usize,
  outStride: usize,
  left: usize,
  leftStride: usize,
  step: usize,
  rows: i32,
  panel: usize,
  panelEnd: usize,
): void {
  const zero = i32x4.splat(0);
  for (; rows >= 2; rows -= 2, left += leftStride << 1, out += outStride << 1) {
    let a0 = zero;
    let a1 = zero;
    let a2 = zero;
    let a3 = zero;
    let b0 = zero;
    let b1 = zero;
    let b2 = zero;
    let b3 = zero;
    let pairs = left;
    let line = panel + 64;
    do {
      pairs += step;
      const a = v128.load32_splat(pairs);
      const b = v128.load32_splat(pairs + leftStride);
      let weights = v128.load(line);
      a0 = i32x4.add(a0, i32x4.dot_i16x8_s(a, weights));
      b0 = i32x4.add(b0, i32x4.dot_i16x8_s(b, weights));
      weights = v128.load(line, 16);
      a1 = i32x4.add(a1, i32x4.dot_i16x8_s(a, weights));
      b1 = i32x4.add(b1, i32x4.dot_i16x8_s(b, weights));
      weights = v128.load(line, 32);
      a2 = i32x4.add(a2, i32x4.dot_i16x8_s(a, weights));
      b2 = i32x4.add(b2, i32x4.dot_i16x8_s(b, weights));
      weights = v128.load(line, 48);
      a3 = i32x4.add(a3, i32x4.dot_i16x8_s(a, weights));
      b3 = i32x4.add(b3, i32x4.dot_i16x8_s(b, weights));
      line += 64;
    } while (line < panelEnd);
    inline.always(addRowSums(out, a0, a1, a2, a3, left, panel));
    inline.always(addRowSums(out + outStride, b0, b1, b2, b3, left + leftStride, panel));
  }
  if (rows === 0) return;
  let a0 = zero;
  let a1 = zero;
  let a2 = zero;
  let a3 = zero;
  let pairs = left;
  let line = panel + 64;
  do {
    pairs += step;
    const a = v128.load32_splat(pairs);
    a0 = i32x4.add(a0, i32x4.dot_i16x8_s(a, v128.load(line)));
    a1 = i32x4.add(a1, i32x4.dot_i16x8_s(a, v128.load(line, 16)));
    a2 = i32x4.add(a2, i32x4.dot_i16x8_s(a, v128.load(line, 32)));
    a3 = i32x4.add(a3, i32x4.dot_i16x8_s(a, v128.load(line, 48)));
    line += 64;
  } while (line < panelEnd);
  inline.always(addRowSums(out, a0, a1, a2, a3, left, panel));
}

/** out[rows][columns] += left[rows][inner] · packed[inner][columns]. */
export function addMatrixProduct(
  out: usize,
  outStride: usize,
  left: usize,
  leftStride: usize,
  packed: usize,
  rows: i32,
  inner: i32,
  columns: i32,
): void {
  const rowBytes: usize = (inner << 1) + 4;
  const bytes = panelBytes(inner);
  for (; rows > 0; rows -= 32, out += outStride << 5) {
    const block = min(rows, 32);
    for (let row = 0, to = scratch; row < block; row++, to += rowBytes, left += leftStride) {
      store<f32>(to, quantiseRow(to + 4, left, inner));
    }
    for (let column = 0, panel = packed; column < columns; column += 16, panel += bytes) {
      addPanelProduct(out + (column << 2), outStride, scratch, rowBytes, 4, block, panel, panel + bytes);
    }
  }
}

/** out[rows][columns] += left[inner][rows]ᵀ · right[inner][columns], with both sides packed. */
export function addTransposedProduct(out: usize, left: usize, right: usize, rows: i32, inner: i32, columns: i32): void {
  const bytes = panelBytes(inner);
  const outStride: usize = columns << 2;
  for (let row = 0; row < rows; row += 16, left += bytes, out += outStride << 4) {
    for (let column = 0, panel = right; column < columns; column += 16, panel += bytes) {
      addPanelProduct(out + (column << 2), outStride, left, 4, 64, 16, panel, panel + bytes);
    }
  }
}

/** out[columns][rows] = matrix[rows][columns]ᵀ */
export function transpose(out: usize, matrix: usize, rows: i32, columns: i32): void {
  const stride: usize = columns << 2;
  for (let column = 0; column < columns; column++) {
    for (let row = 0, at = matrix + (column << 2); row < rows; row += 4, at += stride << 2, out += 16) {
      let values = v128.load32_zero(at);
      values = v128.load32_lane(at + stride, values, 1);
      values = v128.load32_lane(at + 2 * stride, values, 2);
      v128.store(out, v128.load32_lane(at + 3 * stride, values, 3));
    }
  }
}
