import type { Heap } from "../../kernel/heap.js";
import { type FeatureRows, indexFeatures } from "../feature-index.js";
import type { Random } from "../random.js";
import { type FeatureRow, rowReference } from "../weight-tables.js";
import type { Graph, Tensor } from "./graph.js";

export interface BagOptions {
  minCount: number;
  /** AdaGrad's, at the start. */
  rate: number;
  /** The share of its features that an example hides. */
  dropout: number;
  /** A feature seen this often is hidden half the rest of the time, so that the model learns to do without rare ones. */
  rarity: number;
}

const FIRST_SQUARED_SLOPE = 1e-2;
/** Most examples are soon easy, and a slope this small is not worth passing on. */
const LEAST_SQUARED_SLOPE = 1e-7;

/** A vector for each feature, in training. An example's vector is the sum of its features'. */
export class FeatureBag {
  private readonly ids: Int32Array;
  private readonly keys: number[];
  private readonly counts: number[];
  private readonly shownShares: Float32Array;
  private readonly squaredSlopes: Float32Array;
  private readonly vectors: Float32Array;
  private readonly templates: number;

  constructor(
    private readonly heap: Heap,
    features: FeatureRows,
    private readonly width: number,
    private readonly options: BagOptions,
    private readonly random: Random,
  ) {
    const { ids, keys, counts } = indexFeatures(features, options.minCount);
    this.ids = ids;
    this.keys = keys;
    this.counts = counts;
    this.templates = features.width;
    this.shownShares = Float32Array.from(
      counts,
      (count) => count && ((1 - options.dropout) * count) / (count + options.rarity),
    );
    this.squaredSlopes = new Float32Array(keys.length).fill(FIRST_SQUARED_SLOPE);
    this.vectors = heap.allocate(Float32Array, keys.length * width);
  }

  /** Adds each example's vector to a row of `sum`. The backward pass takes a step, of `pace` times the rate. */
  addTo(graph: Graph, sum: Tensor, examples: readonly number[], pace: number): Tensor {
    const { heap, ids, shownShares, squaredSlopes, templates, width, random } = this;
    const { kernel } = heap;
    const vectors = this.vectors.byteOffset;
    const references = heap.allocate(Int32Array, templates + 1);
    const shown = heap.allocate(Int32Array, examples.length * templates + 1);
    const firsts = [0];
    for (const [row, example] of examples.entries()) {
      let count = 0;
      for (let at = example * templates; at < (example + 1) * templates; at++) {
        shown[firsts[row] + count] = ids[at];
        references[count] = rowReference(ids[at] * width, width);
        count += Number(random() < shownShares[ids[at]]);
      }
      kernel.addRows(sum.at(row), vectors, references.byteOffset, count);
      firsts.push(firsts[row] + count);
    }
    graph.tape?.push(() => {
      const rate = this.options.rate * pace;
      for (let row = 0; row < examples.length; row++) {
        const slopes = sum.gradientAt(row);
        const squared = kernel.dot(slopes, slopes, width) / width;
        for (let i = firsts[row]; i < firsts[row + 1] && squared > LEAST_SQUARED_SLOPE; i++) {
          const vector = vectors + shown[i] * width * 4;
          squaredSlopes[shown[i]] += squared;
          kernel.addScaled(vector, vector, -rate / Math.sqrt(squaredSlopes[shown[i]]), slopes, width);
        }
      }
    });
    return sum;
  }

  /** In serving every feature is shown, so each is scaled by how often it was shown here. */
  rows(): FeatureRow[] {
    const { vectors, width, shownShares } = this;
    const rowOf = (id: number): Float32Array => vectors.subarray(id * width, (id + 1) * width);
    return this.keys
      .map((key, id) => ({ key, count: this.counts[id], weights: rowOf(id).map((weight) => weight * shownShares[id]) }))
      .slice(1);
  }
}
