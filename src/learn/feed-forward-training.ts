import type { Heap } from "../kernel/heap.js";
import { indexFeatures } from "./feature-index.js";
import type { NetworkWeights } from "./feed-forward.js";
import { type Examples, strideOf } from "./linear.js";
import { type Random, seededRandom, shuffled } from "./random.js";
import type { Table } from "./table.js";
import { packRows, rowReference } from "./weight-tables.js";

export interface NetworkExamples extends Examples {
  dense: Table<Float32Array>;
}

export interface NetworkOptions {
  /** A multiple of 16. */
  units: number;
  epochs: number;
  minCount: number;
  /** Adam's rate for the matrices, and AdaGrad's for the embeddings. Both fall to zero. */
  rate: number;
  embeddingRate: number;
  /** The share of hidden units and of features that each example hides. */
  dropout: number;
  featureDropout: number;
  /** A feature seen this often is hidden half the time, so that the network learns to do without rare ones. */
  rarity: number;
  seed: number;
  onEpoch?: (epoch: number, loss: number) => void;
}

const BATCH = 64;
const WEIGHT_DECAY = 0.05;
const MASK_POOL = 1 << 14;

function fillUniform(values: Float32Array, bound: number, random: Random): void {
  for (let i = 0; i < values.length; i++) values[i] = (random() * 2 - 1) * bound;
}

export function trainNetwork(heap: Heap, examples: NetworkExamples, options: NetworkOptions): NetworkWeights {
  return heap.scoped(() => {
    const { kernel } = heap;
    const { labels, labelCount, features, dense } = examples;
    const { units, dropout } = options;
    const stride = strideOf(labelCount);
    const random = seededRandom(options.seed);
    const floats = (length: number): Float32Array => heap.allocate(Float32Array, length);

    const { ids, keys, counts } = indexFeatures(features, options.minCount);
    const keepRates = counts.map((count) => ((1 - options.featureDropout) * count) / (count + options.rarity));
    const embeddings = floats(keys.length * units);
    const squaredSlopes = new Float32Array(keys.length).fill(1e-2);
    const denseValues = heap.hold(dense.cells).byteOffset;

    // Both matrices lie in one vector, so that one Adam step moves them.
    const outputAt = dense.width * units;
    const size = outputAt + (units + 1) * stride;
    const [matrices, gradient, means, squares] = [0, 1, 2, 3].map(() => floats(size));
    fillUniform(matrices.subarray(0, outputAt + units * stride), 0.15, random);
    const output = matrices.byteOffset + outputAt * 4;
    const outputGradient = gradient.byteOffset + outputAt * 4;

    const masks = floats(MASK_POOL + units).map(() => (random() < dropout ? 0 : 1 / (1 - dropout)));
    const maskPool = heap.hold(masks).byteOffset;
    // The unit past the last is always 1, for the bias.
    const hidden = floats(units + 1).fill(1).byteOffset;
    const hiddenSlopes = floats(units).byteOffset;
    const [scores, slopes] = [floats(stride), floats(stride)];
    const active = new Int32Array(features.width);
    const references = heap.allocate(Int32Array, features.width);

    function learnFrom(example: number, embeddingRate: number): number {
      let shown = 0;
      for (let at = example * features.width; at < (example + 1) * features.width; at++) {
        if (ids[at] === 0 || random() >= keepRates[ids[at]]) continue;
        active[shown] = ids[at];
        references[shown++] = rowReference(ids[at] * units, units);
      }
      const input = denseValues + example * dense.width * 4;
      const mask = maskPool + Math.floor(random() * MASK_POOL) * 4;
      kernel.zero(hidden, units);
      kernel.addRows(hidden, embeddings.byteOffset, references.byteOffset, shown);
      kernel.addProduct(hidden, input, matrices.byteOffset, dense.width, units);
      kernel.rectify(hidden, units);
      kernel.multiply(hidden, hidden, mask, units);
      kernel.zero(scores.byteOffset, stride);
      kernel.addProduct(scores.byteOffset, hidden, output, units + 1, stride);
      const loss = kernel.softmax(slopes.byteOffset, scores.byteOffset, labelCount, stride) - scores[labels[example]];

      // Most examples are soon easy. Taking few of them, each with more weight, keeps the gradient unbiased.
      const share = Math.min(1, 0.05 + loss * 20);
      if (random() >= share) return loss;
      slopes[labels[example]] -= 1;
      kernel.scale(slopes.byteOffset, 1 / share, slopes.byteOffset, stride);
      kernel.addOuterProduct(outputGradient, hidden, slopes.byteOffset, units + 1, stride);
      kernel.passBack(hiddenSlopes, output, slopes.byteOffset, hidden, units, stride);
      kernel.multiply(hiddenSlopes, hiddenSlopes, mask, units);
      kernel.addOuterProduct(gradient.byteOffset, input, hiddenSlopes, dense.width, units);
      const squared = kernel.dot(hiddenSlopes, hiddenSlopes, units) / units;
      for (let i = 0; i < shown; i++) {
        const row = embeddings.byteOffset + active[i] * units * 4;
        squaredSlopes[active[i]] += squared;
        kernel.addScaled(row, row, -embeddingRate / Math.sqrt(squaredSlopes[active[i]]), hiddenSlopes, units);
      }
      return loss;
    }

    let seen = 0;
    for (let epoch = 1; epoch <= options.epochs; epoch++) {
      let loss = 0;
      for (const example of shuffled([...labels.keys()], random)) {
        const remaining = 1 - seen / (labels.length * options.epochs);
        loss += learnFrom(example, options.embeddingRate * remaining);
        if (++seen % BATCH > 0) continue;
        const rate = (options.rate * remaining * Math.sqrt(1 - 0.999 ** (seen / BATCH))) / (1 - 0.9 ** (seen / BATCH));
        kernel.adamStep(
          matrices.byteOffset,
          gradient.byteOffset,
          means.byteOffset,
          squares.byteOffset,
          size,
          rate,
          rate * WEIGHT_DECAY,
        );
      }
      options.onEpoch?.(epoch, loss);
    }

    // At serving time every feature is shown, so each is scaled by how often it was shown here.
    const rows = keys.map((key, id) => ({
      key,
      weights: embeddings.subarray(id * units, (id + 1) * units).map((weight) => weight * keepRates[id]),
    }));
    return { ...packRows(rows.slice(1), 0), input: matrices.slice(0, outputAt), output: matrices.slice(outputAt) };
  });
}
