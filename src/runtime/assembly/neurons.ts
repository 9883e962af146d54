// The element-wise parts of a neural network. Every length is a multiple of 16.

/** In memory, because an engine builds a literal vector anew at each use, and that takes longer than a load. */
const PADE = memory.data<f32>([-4.97, 4.97, 378, 17325, 135135, 28, 3150, 62370], 16);

/** The [7/6] Padé approximant, which is within 1e-4 of tanh up to where it reaches 1. */
function tanh(values: v128): v128 {
  const x = f32x4.pmin(f32x4.pmax(values, v128.load32_splat(PADE)), v128.load32_splat(PADE, 4));
  const square = f32x4.mul(x, x);
  const last = v128.load32_splat(PADE, 16);
  let above = f32x4.add(square, v128.load32_splat(PADE, 8));
  above = f32x4.relaxed_madd(above, square, v128.load32_splat(PADE, 12));
  above = f32x4.relaxed_madd(above, square, last);
  let below = f32x4.relaxed_madd(square, v128.load32_splat(PADE, 20), v128.load32_splat(PADE, 24));
  below = f32x4.relaxed_madd(below, square, v128.load32_splat(PADE, 28));
  below = f32x4.relaxed_madd(below, square, last);
  return f32x4.div(f32x4.mul(x, above), below);
}

/** A gate is (1 + tanh) / 2, which is the logistic function of twice its input. */
function gate(squashed: v128): v128 {
  return f32x4.mul(f32x4.add(squashed, f32x4.splat(1)), f32x4.splat(0.5));
}

function nextCell(old: v128, input: v128, proposal: v128): v128 {
  return f32x4.add(old, f32x4.mul(inline.always(gate(input)), f32x4.sub(proposal, old)));
}

function tanhSlope(squashed: v128): v128 {
  return f32x4.sub(f32x4.splat(1), f32x4.mul(squashed, squashed));
}

/**
 * One step, for each row, of an LSTM whose forget gate is one minus its input gate, which keeps the cell within ±1.
 * A row of `gates` holds the input gate, the output gate and the proposal, and is squashed in place.
 */
export function stepCells(gates: usize, cells: usize, out: usize, outStride: usize, rows: i32, size: i32): void {
  const bytes: usize = size << 2;
  for (let at = gates, end = gates + 3 * bytes * rows; at < end; at += 32) {
    const low = inline.always(tanh(v128.load(at)));
    const high = inline.always(tanh(v128.load(at, 16)));
    v128.store(at, low);
    v128.store(at, high, 16);
  }
  for (; rows > 0; rows--, gates += 3 * bytes, cells += bytes, out += outStride) {
    for (let at: usize = 0; at < bytes; at += 32) {
      const input = gates + at;
      const output = input + bytes;
      const proposal = output + bytes;
      const cell = cells + at;
      const low = inline.always(nextCell(v128.load(cell), v128.load(input), v128.load(proposal)));
      const high = inline.always(nextCell(v128.load(cell, 16), v128.load(input, 16), v128.load(proposal, 16)));
      const first = f32x4.mul(inline.always(gate(v128.load(output))), low);
      const second = f32x4.mul(inline.always(gate(v128.load(output, 16))), high);
      v128.store(cell, low);
      v128.store(cell, high, 16);
      v128.store(out + at, first);
      v128.store(out + at, second, 16);
    }
  }
}

/** The gradient of `stepCells`. `carries` comes in as the cells' gradient and leaves as the previous cells'. */
export function unstepCells(
  gatesGradient: usize,
  carries: usize,
  outGradient: usize,
  outStride: usize,
  gates: usize,
  previous: usize,
  rows: i32,
  size: i32,
): void {
  const bytes: usize = size << 2;
  const half = f32x4.splat(0.5);
  for (; rows > 0; rows--) {
    for (let at: usize = 0; at < bytes; at += 16) {
      const input = v128.load(gates + at);
      const output = v128.load(gates + bytes + at);
      const proposal = v128.load(gates + 2 * bytes + at);
      const change = f32x4.sub(proposal, v128.load(previous + at));
      const cell = f32x4.add(v128.load(previous + at), f32x4.mul(inline.always(gate(input)), change));
      const fromOut = v128.load(outGradient + at);
      const total = f32x4.add(v128.load(carries + at), f32x4.mul(fromOut, inline.always(gate(output))));
      const taken = f32x4.mul(total, inline.always(gate(input)));
      const toInput = f32x4.mul(f32x4.mul(total, change), half);
      const toOutput = f32x4.mul(f32x4.mul(fromOut, cell), half);
      v128.store(gatesGradient + at, f32x4.mul(toInput, inline.always(tanhSlope(input))));
      v128.store(gatesGradient + bytes + at, f32x4.mul(toOutput, inline.always(tanhSlope(output))));
      v128.store(gatesGradient + 2 * bytes + at, f32x4.mul(taken, inline.always(tanhSlope(proposal))));
      v128.store(carries + at, f32x4.sub(total, taken));
    }
    gatesGradient += 3 * bytes;
    gates += 3 * bytes;
    carries += bytes;
    previous += bytes;
    outGradient += outStride;
  }
}

/** out += values, with a share `rate` of them left out and the rest scaled up. A seed always leaves out the same. */
export function addDropped(out: usize, values: usize, rate: f32, seed: i32, length: i32): void {
  const threshold = i32x4.splat(<i32>(rate * 16777216));
  const factor = f32x4.splat(1 / (1 - rate));
  let counter = i32x4.mul(i32x4.add(i32x4.splat(seed), i32x4(0, 1, 2, 3)), i32x4.splat(0x2c1b3c6d));
  const stride = i32x4.shl(i32x4.splat(0x2c1b3c6d), 2);
  const multiplier = i32x4.splat(0x297a2d39);
  for (let at: usize = 0, bytes: usize = length << 2; at < bytes; at += 16) {
    counter = i32x4.add(counter, stride);
    let bits = i32x4.mul(v128.xor(counter, i32x4.shr_u(counter, 15)), multiplier);
    bits = i32x4.mul(v128.xor(bits, i32x4.shr_u(bits, 13)), multiplier);
    const kept = v128.andnot(f32x4.mul(v128.load(values + at), factor), i32x4.lt_s(i32x4.shr_u(bits, 8), threshold));
    v128.store(out + at, f32x4.add(v128.load(out + at), kept));
  }
}
