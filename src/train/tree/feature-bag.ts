import { type FeatureRows, indexFeatures } from "../../linear/feature-index.js";
import type { Graph, Tensor, Training } from "../../nn/graph.js";
import type { FeatureRow } from "../../runtime/feature-weights.js";
import { buildHashTable, lookUp } from "../../runtime/hash-table.js";
import { addRows, rowReference } from "../../runtime/sparse-rows.js";
import type { Matrix } from "../../runtime/vector.js";
import { workspace } from "../../runtime/workspace.js";
import type { NetworkInputs } from "../../scorers/tree/features/stages.js";
import type { FeatureBag } from "../../scorers/tree/role-network.js";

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
const MIN_SQUARED_SLOPE = 1e-7;

/** An example, by its row in the tables that hold its keys. */
export interface KeyRow {
  features: NetworkInputs<FeatureRows>;
  row: number;
}

/** A vector for each feature, in training. An example's vector is the sum of its features'. */
export class LearnedBag implements FeatureBag<KeyRow> {
  /** A hash table. */
  private readonly ids: Int32Array;
  private readonly keys: number[];
  private readonly counts: number[];
  private readonly shownShares: Float32Array;
  private readonly squaredSlopes: Float32Array;
  private readonly vectors: Matrix;
  private readonly templates: number;

  /** Only the features that are common in `counted` get a vector. */
  constructor(
    counted: NetworkInputs<FeatureRows>,
    private readonly input: keyof NetworkInputs<FeatureRows>,
    private readonly width: number,
    private readonly options: BagOptions,
  ) {
    const { keys, counts } = indexFeatures(counted[input], options.minCount);
    this.ids = buildHashTable(new Map(keys.slice(1).map((key, i) => [key, i + 1])));
    this.keys = keys;
    this.counts = counts;
    this.templates = counted[input].width;
    this.shownShares = Float32Array.from(
      counts,
      (count) => count && ((1 - options.dropout) * count) / (count + options.rarity),
    );
    this.squaredSlopes = new Float32Array(keys.length).fill(FIRST_SQUARED_SLOPE);
    this.vectors = workspace.matrix(keys.length, width);
  }

  /** Adds each example's vector to a row of `sum`. The backward pass takes a step of AdaGrad. */
  addTo(graph: Graph, sum: Tensor, examples: readonly KeyRow[]): Tensor {
    const { ids, shownShares, squaredSlopes, templates, width, vectors } = this;
    const { random, pace } = graph.training as Training;
    const references = workspace.integers(templates + 1);
    const shown = workspace.integers(examples.length * templates + 1);
    const firsts = [0];
    for (const [row, example] of examples.entries()) {
      const keys = example.features[this.input].row(example.row);
      let count = 0;
      for (let template = 0; template < templates; template++) {
        const id = lookUp(ids, keys[template]);
        shown[firsts[row] + count] = id;
        references[count] = rowReference(id * width, width);
        count += Number(random() < shownShares[id]);
      }
      addRows(sum.values.row(row), vectors.flat, references, 0, count);
      firsts.push(firsts[row] + count);
    }
    graph.tape?.push(() => {
      const rate = this.options.rate * pace;
      for (let row = 0; row < examples.length; row++) {
        const slopes = sum.gradient.row(row);
        const squared = slopes.dot(slopes) / width;
        for (let i = firsts[row]; i < firsts[row + 1] && squared > MIN_SQUARED_SLOPE; i++) {
          squaredSlopes[shown[i]] += squared;
          vectors.row(shown[i]).addScaled(-rate / Math.sqrt(squaredSlopes[shown[i]]), slopes);
        }
      }
    });
    return sum;
  }

  /** In serving every feature is shown, so each is scaled by how often it was shown here. */
  rows(): FeatureRow[] {
    const { vectors, shownShares } = this;
    const rowOf = (id: number): Float32Array => vectors.row(id).values;
    return this.keys
      .map((key, id) => ({ key, count: this.counts[id], weights: rowOf(id).map((weight) => weight * shownShares[id]) }))
      .slice(1);
  }
}
