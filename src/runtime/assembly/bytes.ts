// Matrix products in 8 bits, for weights that no longer learn. They run nearly twice as fast as those of matrices.ts,
// because the sums stay in 16 bits. So that none overflows, there are at most 96 terms, and both sides are scaled to the
// length LENGTH. An entry is off by about 1/400 of the two lengths multiplied.
//
// A block is a run of panels of 16 columns. A panel holds its 16 scales as f32, what its 16 sums start from as i16, and
// then one 32-byte line for each pair of rows.

import { panelBytes, ROUNDER } from "./matrices";
import { scratch } from "./scratch";
import { largestLane } from "./softmax";
import { sumLanes } from "./vectors";

/** Rounding 96 values adds under 5 to a length, and 181² fits in 15 bits. */
const LENGTH: f32 = 176;
const TINY: f32 = 1e-30;
/** The instruction takes one side from 0 to 127, so this is added to the left side, and the sums start by undoing it. */
const ZERO = 64;
const HEADER = 96;
/** A left row is its scale, and then each pair of values twice over, ready to fill a vector. */
const ROW_BYTES = 208;

function valueAt(pairs: usize, row: i32): f32 {
  return <f32>load<i16>(pairs + ((row >> 1) << 6) + ((row & 1) << 1));
}

/** Makes a block of `rows` rows, from row `first` of a packed matrix that has `height` of them. */
export function packBytes(block: usize, packed: usize, height: i32, first: i32, rows: i32, columns: i32): void {
  for (let column = 0; column < columns; column++) {
    const lane = column & 15;
    const scale = packed + <usize>(column >> 4) * panelBytes(height) + (lane << 2);
    const pairs = scale + 64 + (first << 5);
    const panel = block + (column >> 4) * (HEADER + (rows << 4));
    let squares = TINY;
    let peak = TINY;
    for (let row = 0; row < rows; row++) {
      const value = inline.always(valueAt(pairs, row));
      squares += value * value;
      if (abs(value) > peak) peak = abs(value);
    }
    const factor = min<f32>(LENGTH / sqrt(squares), 127 / peak);
    let sum = 0;
    for (let row = 0; row < rows; row++) {
      const value = <i32>nearest(inline.always(valueAt(pairs, row)) * factor);
      store<i8>(panel + HEADER + ((row >> 1) << 5) + (lane << 1) + (row & 1), value);
      sum += value;
    }
    store<f32>(panel + (lane << 2), load<f32>(scale) / factor);
    store<i16>(panel + (lane << 1), -ZERO * sum, 64);
  }
}

function quantiseRow(out: usize, row: usize, length: i32): void {
  const end = row + (length << 2);
  let even = f32x4.splat(TINY);
  let odd = even;
  let peaks = even;
  for (let at = row; at < end; at += 32) {
    const a = f32x4.mul(v128.load(at), v128.load(at));
    const b = f32x4.mul(v128.load(at, 16), v128.load(at, 16));
    even = f32x4.add(even, a);
    odd = f32x4.add(odd, b);
    peaks = f32x4.pmax(peaks, f32x4.pmax(a, b));
  }
  const byLength = inline.always(sumLanes(f32x4.add(even, odd))) * (1 / (LENGTH * LENGTH));
  const byPeak = inline.always(largestLane(peaks)) * (1 / <f32>((ZERO - 1) * (ZERO - 1)));
  const scale = sqrt<f32>(max(byLength, byPeak));
  const factors = f32x4.splat(1 / scale);
  const rounder = f32x4.splat(ROUNDER);
  const shifted = f32x4.splat(ROUNDER + <f32>ZERO);
  store<f32>(out, scale);
  for (let at = row; at < end; at += 32) {
    const low = i32x4.sub(f32x4.add(f32x4.mul(v128.load(at), factors), shifted), rounder);
    const high = i32x4.sub(f32x4.add(f32x4.mul(v128.load(at, 16), factors), shifted), rounder);
    const shorts = i16x8.narrow_i32x4_s(low, high);
    const bytes = i8x16.narrow_i16x8_u(shorts, shorts);
    out += 16;
    v128.store(out, v128.shuffle<i16>(bytes, bytes, 0, 8, 1, 9, 2, 10, 3, 11));
  }
}

function addSums(out: usize, sums: v128, rowScale: v128, columnScales: usize): void {
  const low = f32x4.mul(f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_s(sums)), v128.load(columnScales));
  const high = f32x4.mul(f32x4.convert_i32x4_s(i32x4.extend_high_i16x8_s(sums)), v128.load(columnScales, 16));
  v128.store(out, f32x4.relaxed_madd(low, rowScale, v128.load(out)));
  v128.store(out, f32x4.relaxed_madd(high, rowScale, v128.load(out, 16)), 16);
}

function addRowSums(out: usize, low: v128, high: v128, left: usize, panel: usize): void {
  const scale = v128.load32_splat(left);
  inline.always(addSums(out, low, scale, panel));
  inline.always(addSums(out + 32, high, scale, panel + 32));
}

function added(sums: v128, weights: v128, pair: v128): v128 {
  return i16x8.add(sums, i16x8.relaxed_dot_i8x16_i7x16_s(weights, pair));
}

/** Four rows at a time, so that the sums stay in registers and each weight is loaded once for them. */
function addFourRows(out: usize, outStride: usize, left: usize, panel: usize, panelEnd: usize): void {
  let a0 = v128.load(panel, 64);
  let a1 = v128.load(panel, 80);
  let b0 = a0;
  let b1 = a1;
  let c0 = a0;
  let c1 = a1;
  let d0 = a0;
  let d1 = a1;
  let pairs = left;
  let line = panel + HEADER;
  do {
    const low = v128.load(line);
    const high = v128.load(line, 16);
    let pair = v128.load32_splat(pairs, 16);
    a0 = added(a0, low, pair);
    a1 = added(a1, high, pair);
    pair = v128.load32_splat(pairs, 16 + ROW_BYTES);
    b0 = added(b0, low, pair);
    b1 = added(b1, high, pair);
    pair = v128.load32_splat(pairs, 16 + 2 * ROW_BYTES);
    c0 = added(c0, low, pair);
    c1 = added(c1, high, pair);
    pair = v128.load32_splat(pairs, 16 + 3 * ROW_BYTES);
    d0 = added(d0, low, pair);
    d1 = added(d1, high, pair);
    pairs += 4;
    line += 32;
  } while (line < panelEnd);
  inline.always(addRowSums(out, a0, a1, left, panel));
  inline.always(addRowSums(out + outStride, b0, b1, left + ROW_BYTES, panel));
  inline.always(addRowSums(out + 2 * outStride, c0, c1, left + 2 * ROW_BYTES, panel));
  inline.always(addRowSums(out + 3 * outStride, d0, d1, left + 3 * ROW_BYTES, panel));
}

function addOneRow(out: usize, left: usize, panel: usize, panelEnd: usize): void {
  let low = v128.load(panel, 64);
  let high = v128.load(panel, 80);
  let pairs = left;
  let line = panel + HEADER;
  do {
    const first = v128.load32_splat(pairs, 16);
    const second = v128.load32_splat(pairs, 20);
    low = added(added(low, v128.load(line), first), v128.load(line, 32), second);
    high = added(added(high, v128.load(line, 16), first), v128.load(line, 48), second);
    pairs += 8;
    line += 64;
  } while (line < panelEnd);
  inline.always(addRowSums(out, low, high, left, panel));
}

/** out[rows][columns] += left[rows][inner] · block[inner][columns]. */
export function addByteProduct(
  out: usize,
  outStride: usize,
  left: usize,
  leftStride: usize,
  block: usize,
  rows: i32,
  inner: i32,
  columns: i32,
): void {
  const bytes: usize = HEADER + (inner << 4);
  for (; rows > 0; rows -= 32, out += outStride << 5) {
    const count = min(rows, 32);
    for (let row = 0; row < count; row++, left += leftStride) quantiseRow(scratch + row * ROW_BYTES, left, inner);
    for (let column = 0, panel = block; column < columns; column += 16, panel += bytes) {
      let to = out + (column << 2);
      let from = scratch;
      let rest = count;
      for (; rest >= 4; rest -= 4, to += outStride << 2, from += ROW_BYTES << 2) {
        inline.always(addFourRows(to, outStride, from, panel, panel + bytes));
      }
      for (; rest > 0; rest--, to += outStride, from += ROW_BYTES)
        inline.always(addOneRow(to, from, panel, panel + bytes));
    }
  }
}
