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

/** In memory, or the engine would build the vectors anew at each use. */
const ROUNDERS = memory.data<f32>([ROUNDER, ROUNDER + <f32>ZERO]);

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
  const rounder = v128.load32_splat(ROUNDERS);
  const shifted = v128.load32_splat(ROUNDERS, 4);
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

function added(sums: v128, weights: v128, pair: v128): v128 {
  return i16x8.add(sums, i16x8.relaxed_dot_i8x16_i7x16_s(weights, pair));
}

/** Four rows at a time, so that the sums stay in registers and each weight is loaded once for them. */
function sumFourRows(sums: usize, left: usize, panel: usize, panelEnd: usize): void {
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
  v128.store(sums, a0);
  v128.store(sums, a1, 16);
  v128.store(sums, b0, 32);
  v128.store(sums, b1, 48);
  v128.store(sums, c0, 64);
  v128.store(sums, c1, 80);
  v128.store(sums, d0, 96);
  v128.store(sums, d1, 112);
}

function sumOneRow(sums: usize, left: usize, panel: usize, panelEnd: usize): void {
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
  v128.store(sums, low);
  v128.store(sums, high, 16);
}

/** out = start + a panel's sums for one row, each scaled by its row and its column. */
function addScaledSums(out: usize, start: usize, sums: usize, left: usize, panel: usize): void {
  const scale = v128.load32_splat(left);
  const low = v128.load(sums);
  const high = v128.load(sums, 16);
  let a = f32x4.mul(f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_s(low)), v128.load(panel));
  let b = f32x4.mul(f32x4.convert_i32x4_s(i32x4.extend_high_i16x8_s(low)), v128.load(panel, 16));
  let c = f32x4.mul(f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_s(high)), v128.load(panel, 32));
  let d = f32x4.mul(f32x4.convert_i32x4_s(i32x4.extend_high_i16x8_s(high)), v128.load(panel, 48));
  a = f32x4.relaxed_madd(a, scale, v128.load(start));
  b = f32x4.relaxed_madd(b, scale, v128.load(start, 16));
  c = f32x4.relaxed_madd(c, scale, v128.load(start, 32));
  d = f32x4.relaxed_madd(d, scale, v128.load(start, 48));
  v128.store(out, a);
  v128.store(out, b, 16);
  v128.store(out, c, 32);
  v128.store(out, d, 48);
}

/** out[rows][columns] = start + left[rows][inner] · block[inner][columns]. `start` may be `out`, or have a stride of 0. */
export function addByteProduct(
  out: usize,
  outStride: usize,
  left: usize,
  leftStride: usize,
  block: usize,
  rows: i32,
  inner: i32,
  columns: i32,
  start: usize,
  startStride: usize,
): void {
  const bytes: usize = HEADER + (inner << 4);
  const quantised = scratch;
  const allSums = quantised + 32 * ROW_BYTES;
  for (; rows > 0; rows -= 32, out += outStride << 5, start += startStride << 5) {
    const count = min(rows, 32);
    for (let row = 0; row < count; row++, left += leftStride) quantiseRow(quantised + row * ROW_BYTES, left, inner);
    for (let column = 0, panel = block; column < columns; column += 16, panel += bytes) {
      let row = 0;
      for (; row + 4 <= count; row += 4)
        inline.always(sumFourRows(allSums + (row << 5), quantised + row * ROW_BYTES, panel, panel + bytes));
      for (; row < count; row++)
        inline.always(sumOneRow(allSums + (row << 5), quantised + row * ROW_BYTES, panel, panel + bytes));
      let to = out + (column << 2);
      let from = start + (column << 2);
      for (row = 0; row < count; row++, to += outStride, from += startStride)
        inline.always(addScaledSums(to, from, allSums + (row << 5), quantised + row * ROW_BYTES, panel));
    }
  }
}
