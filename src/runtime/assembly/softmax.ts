import { scale, sumLanes } from "./vectors";

/** e^x to about seven digits, for x clamped to ±60 so that products of results stay normal. */
export function expLanes(x: v128): v128 {
  const powers = f32x4.mul(f32x4.pmin(f32x4.pmax(x, f32x4.splat(-60)), f32x4.splat(60)), f32x4.splat(<f32>Math.LOG2E));
  // Adding 1.5 · 2^23 rounds to an integer and leaves it in the low bits.
  const rounded = f32x4.add(powers, f32x4.splat(12582912));
  const rest = f32x4.mul(f32x4.sub(powers, f32x4.sub(rounded, f32x4.splat(12582912))), f32x4.splat(<f32>Math.LN2));
  let series = f32x4.add(f32x4.mul(rest, f32x4.splat(1.0 / 720)), f32x4.splat(1.0 / 120));
  series = f32x4.add(f32x4.mul(series, rest), f32x4.splat(1.0 / 24));
  series = f32x4.add(f32x4.mul(series, rest), f32x4.splat(1.0 / 6));
  series = f32x4.add(f32x4.mul(series, rest), f32x4.splat(0.5));
  series = f32x4.add(f32x4.mul(series, rest), f32x4.splat(1));
  series = f32x4.add(f32x4.mul(series, rest), f32x4.splat(1));
  return i32x4.add(series, i32x4.shl(rounded, 23));
}

function lanesBelow(first: i32, count: i32): v128 {
  return i32x4.lt_s(i32x4(0, 1, 2, 3), i32x4.splat(count - first));
}

export function largestLane(lanes: v128): f32 {
  const halves = f32x4.pmax(lanes, v128.shuffle<f32>(lanes, lanes, 2, 3, 0, 1));
  return f32x4.extract_lane(f32x4.pmax(halves, v128.shuffle<f32>(halves, halves, 1, 0, 3, 2)), 0);
}

function largest(values: usize, count: i32): f32 {
  const lowest = f32x4.splat(-Infinity);
  let best = lowest;
  for (let i = 0; i < count; i += 4) {
    best = f32x4.pmax(best, v128.bitselect(v128.load(values + (i << 2)), lowest, lanesBelow(i, count)));
  }
  return largestLane(best);
}

/** The first position of the largest of `count` values. */
export function argMax(values: usize, count: i32): i32 {
  const best = f32x4.splat(largest(values, count));
  for (let i = 0; i < count; i += 4) {
    const found = i32x4.bitmask(f32x4.eq(v128.load(values + (i << 2)), best));
    if (found) return i + ctz(found);
  }
  return 0;
}

/** How far the largest of `count` values is above the next. */
export function margin(values: usize, count: i32): f32 {
  const lowest = f32x4.splat(-Infinity);
  let first = lowest;
  let second = lowest;
  for (let i = 0; i < count; i += 4) {
    const next = v128.bitselect(v128.load(values + (i << 2)), lowest, lanesBelow(i, count));
    second = f32x4.pmax(second, f32x4.pmin(first, next));
    first = f32x4.pmax(first, next);
  }
  const best = largestLane(first);
  const leaders = f32x4.eq(first, f32x4.splat(best));
  return popcnt(i32x4.bitmask(leaders)) > 1 ? 0 : best - largestLane(v128.bitselect(second, first, leaders));
}

/**
 * out[length] = the softmax of the first `count` scores, then zeros. A score more than `reach` below the best also
 * gets 0. Returns the log of the normaliser.
 */
export function softmax(out: usize, scores: usize, count: i32, length: i32, reach: f32): f64 {
  const best = largest(scores, count);
  let totals = f32x4.splat(0);
  for (let i = 0; i < length; i += 4) {
    const shifted = f32x4.sub(v128.load(scores + (i << 2)), f32x4.splat(best));
    let weights = v128.and(lanesBelow(i, count), f32x4.ge(shifted, f32x4.splat(-reach)));
    if (v128.any_true(weights))
      weights = v128.and(weights, inline.always(expLanes(f32x4.pmax(shifted, f32x4.splat(-40)))));
    v128.store(out + (i << 2), weights);
    totals = f32x4.add(totals, weights);
  }
  const total = sumLanes(totals);
  scale(out, 1 / total, out, length);
  return <f64>best + Mathf.log(total);
}
