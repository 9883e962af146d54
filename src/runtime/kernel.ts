import { compiledKernels } from "./compile.js";
import { type Address, claim, memory } from "./memory.js";

/** What `assembly/index.ts` exports. Each function is described where it is written. */
interface Kernel {
  setScratch(scratch: Address): void;

  zero(out: Address, length: number): void;
  copy(out: Address, a: Address, length: number): void;
  multiply(out: Address, a: Address, b: Address, length: number): void;
  dot(a: Address, b: Address, length: number): number;
  dots(out: Address, matrix: Address, vector: Address, rows: number, columns: number): void;
  addScaled(out: Address, a: Address, factor: number, b: Address, length: number): void;
  scale(out: Address, factor: number, a: Address, length: number): void;
  addBytes(out: Address, factor: number, bytes: Address, length: number): void;
  unitSum(out: Address, bytes: Address, rows: Address, count: number, length: number): void;
  addProduct(out: Address, vector: Address, matrix: Address, rows: number, columns: number): void;
  addOuterProduct(matrix: Address, left: Address, right: Address, rows: number, columns: number): void;
  addEachRow(
    out: Address,
    outStride: number,
    source: Address,
    sourceStride: number,
    rows: number,
    columns: number,
  ): void;

  argMax(values: Address, count: number): number;
  margin(values: Address, count: number): number;
  softmax(out: Address, scores: Address, count: number, length: number, reach: number): number;

  addRows(out: Address, weights: Address, references: Address, count: number): void;
  addToRows(weights: Address, references: Address, count: number, values: Address): void;
  featureKeys(keys: Address, templates: Address, count: number, atoms: Address): void;
  sumWeights(table: Address, templates: Address, count: number, atoms: Address): number;
  addByteRows(
    out: Address,
    width: number,
    factor: number,
    bytes: Address,
    table: Address,
    templates: Address,
    count: number,
    atoms: Address,
  ): void;

  packMatrix(packed: Address, matrix: Address, stride: number, rows: number, columns: number): void;
  addMatrixProduct(
    out: Address,
    outStride: number,
    left: Address,
    leftStride: number,
    packed: Address,
    rows: number,
    inner: number,
    columns: number,
  ): void;
  packBytes(block: Address, packed: Address, height: number, first: number, rows: number, columns: number): void;
  addByteProduct(...given: [...Parameters<Kernel["addMatrixProduct"]>, start: Address, startStride: number]): void;
  addTransposedProduct(out: Address, left: Address, right: Address, rows: number, inner: number, columns: number): void;
  transpose(out: Address, matrix: Address, rows: number, columns: number): void;

  rectify(values: Address, length: number): void;
  gateByActive(gradient: Address, activations: Address, length: number): void;
  addDropped(out: Address, values: Address, rate: number, seed: number, length: number): void;
  adamStep(
    weights: Address,
    gradient: Address,
    means: Address,
    squares: Address,
    length: number,
    rate: number,
    decay: number,
  ): void;
  stepCells(gates: Address, cells: Address, out: Address, outStride: number, rows: number, size: number): void;
  unstepCells(
    gatesGradient: Address,
    carries: Address,
    outGradient: Address,
    outStride: number,
    gates: Address,
    previous: Address,
    rows: number,
    size: number,
  ): void;

  marginalise(
    marginals: Address,
    scores: Address,
    count: number,
    labels: number,
    columns: number,
    optional: number,
    beam: number,
    factors: Address,
    reversed: Address,
    work: Address,
    slopes: Address,
  ): number;
  projectiveTree(heads: Address, scores: Address, stride: number, size: number, charts: Address): void;
}

/** The longest row that a packed matrix can multiply. */
export const MAX_INNER = 4096;
/** The kernels' own scratch space holds a block of rows in 16 bits. */
const SCRATCH_BYTES = 32 * (2 * MAX_INNER + 4);

const { exports } = new WebAssembly.Instance(compiledKernels, { env: { memory } });

/** This thread's kernels. The copy is there because the engine would search `exports` by name at every call. */
export const kernel = { ...exports } as unknown as Kernel;
kernel.setScratch(claim(SCRATCH_BYTES).start);

/** Rounds a vector's length up to what the kernels work in. */
export function padded(length: number): number {
  return (length + 15) & ~15;
}
