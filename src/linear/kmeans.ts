import { kmeans } from "ml-kmeans";
import { seededRandom, shuffled } from "../core/random.js";
import { buildHashTable } from "../runtime/hash-table.js";
import { padded } from "../runtime/kernel.js";

/**
 * Centroids of points that have a dense block and a one-hot block, for Yang and Zong's equation (1). Each block of a
 * centroid has unit length, so a dot product with it is a cosine.
 */
export type Centroids = {
  /** [dense dimension][padded K] */
  dense: Float32Array;
  /** [1 + one-hot dimension][padded K], multiplied by λ. Row 0 is for points with no known dimension on. */
  oneHot: Float32Array;
  /** From a one-hot dimension's key to its row. */
  table: Int32Array;
  count: Int32Array;
};

export interface ClusterPoint {
  /** Of unit length, or zero. */
  vector: Float32Array;
  /** Which one-hot dimension is on: an odd key, or 0 for none. */
  key: number;
}

export interface ClusterOptions {
  /** K. Fewer clusters result if there are fewer distinct points. */
  count: number;
  /** λ, the weight of the one-hot block's cosine. */
  lambda: number;
  /** The most points to fit on. */
  sample: number;
  /** Each iteration reads only a share of them, and the next iteration the next share. It is for millions of points. */
  inShares?: boolean;
  seed: number;
}

const MAX_ITERATIONS = 15;
const SEEDING_POINTS_A_CLUSTER = 15;

/** Of the first `length` values. Four sums at once do not wait on each other. */
function dot(a: number[], b: number[], length: number): number {
  let first = 0;
  let second = 0;
  let third = 0;
  let fourth = 0;
  let i = 0;
  for (; i + 4 <= length; i += 4) {
    first += a[i] * b[i];
    second += a[i + 1] * b[i + 1];
    third += a[i + 2] * b[i + 2];
    fourth += a[i + 3] * b[i + 3];
  }
  for (; i < length; i++) first += a[i] * b[i];
  return first + second + third + fourth;
}

function scaledTo(length: number, block: number[]): number[] {
  const norm = Math.sqrt(dot(block, block, block.length));
  return block.map((value) => (norm > 0 ? (value * length) / norm : 0));
}

/**
 * K-means under the sum of two cosines. With points stored as [unit dense, √λ · one-hot] and the centroids' blocks
 * scaled alike after every iteration, that sum is one dot product.
 */
export function trainClusters(all: readonly ClusterPoint[], options: ClusterOptions): Centroids {
  const sample = shuffled(all, seededRandom(options.seed)).slice(0, options.sample);
  const dimensions = sample[0].vector.length;
  const keys = [...new Set(sample.map(({ key }) => key))].filter((key) => key !== 0);
  const root = Math.sqrt(options.lambda);
  const onAt = new WeakMap<number[], number>();
  const pointOf = ({ vector, key }: ClusterPoint): number[] => {
    const point = [...vector, ...keys.map((other) => (other === key ? root : 0))];
    onAt.set(point, dimensions + keys.indexOf(key));
    return point;
  };
  const shares = options.inShares ? MAX_ITERATIONS : 1;
  const shareOf = (iteration: number): number[][] => sample.filter((_, i) => i % shares === iteration).map(pointOf);
  let points = shareOf(0);
  // Only one dimension of a point's one-hot block is on, so the rest are not visited.
  const distanceFunction = (point: number[], centroid: number[]): number => {
    const on = onAt.get(point) ?? 0;
    return -dot(point, centroid, dimensions) - (on < dimensions ? 0 : root * centroid[on]);
  };
  const rescaled = (centroid: number[]): number[] => [
    ...scaledTo(1, centroid.slice(0, dimensions)),
    ...scaledTo(root, centroid.slice(dimensions)),
  ];

  // k-means++ in ml-kmeans is slow and needs distinct points, so it sees only a few.
  const distinct = new Map<string, number[]>();
  for (const point of points)
    if (distinct.size < options.count * SEEDING_POINTS_A_CLUSTER) distinct.set(point.join(), point);
  const count = Math.min(options.count, distinct.size);
  let { centroids } = kmeans([...distinct.values()], count, { seed: options.seed, maxIterations: 1 });
  let assigned: number[] = [];
  for (let iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
    if (options.inShares && iteration > 0) points = shareOf(iteration);
    const initialization = centroids.map(rescaled);
    const result = kmeans(points, count, { initialization, maxIterations: 1, distanceFunction });
    centroids = result.centroids;
    if (result.clusters.every((cluster, i) => cluster === assigned[i])) break;
    assigned = result.clusters;
  }

  const stride = padded(count);
  const dense = new Float32Array(dimensions * stride);
  const oneHot = new Float32Array((keys.length + 1) * stride);
  for (const [cluster, centroid] of centroids.map(rescaled).entries()) {
    for (let i = 0; i < dimensions; i++) dense[i * stride + cluster] = centroid[i];
    for (let i = 0; i < keys.length; i++) oneHot[(i + 1) * stride + cluster] = centroid[dimensions + i] * root;
  }
  const table = buildHashTable(new Map(keys.map((key, i) => [key, i + 1])));
  return { dense, oneHot, table, count: Int32Array.of(count) };
}
