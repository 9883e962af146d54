import type { Heap } from "../../kernel/heap.js";
import { Batch } from "../../learn/network/batch.js";
import { Graph } from "../../learn/network/graph.js";
import type { LearnedWeights } from "../../learn/network/learned-weights.js";
import { type Random, shuffled } from "../../learn/random.js";

export interface Schedule {
  epochs: number;
  batchWords: number;
  /** The highest learning rate. It rises to this over the first steps, then falls in a straight line to 0. */
  rate: number;
  weightDecay: number;
  dropout: number;
  recurrentDropout: number;
}

interface Example {
  words: readonly string[];
}

export interface Task<E extends Example> {
  /** One epoch's examples, varied afresh at each call. */
  examples(): E[];
  /** Runs a batch forward, leaves the gradients in the outputs and returns the summed loss. */
  loss(graph: Graph, batch: Batch, examples: readonly E[]): number;
}

export interface Workspace {
  heap: Heap;
  random: Random;
  weights: LearnedWeights;
  /** Called after each epoch with its mean loss for a word. */
  onEpoch(epoch: number, loss: number): void;
}

const WARM_UP = 0.03;

/** Batches of roughly like length, which keeps the recurrent products wide; each has its longest example first. */
function batchesOf<E extends Example>(examples: readonly E[], batchWords: number, random: Random): E[][] {
  const keyed = examples.map((example) => ({ example, key: example.words.length * (0.5 + random()) }));
  const batches: E[][] = [];
  let words = batchWords;
  for (const { example } of keyed.sort((a, b) => a.key - b.key)) {
    if (words >= batchWords) {
      batches.push([]);
      words = 0;
    }
    batches[batches.length - 1].push(example);
    words += example.words.length;
  }
  for (const batch of batches) batch.sort((a, b) => b.words.length - a.words.length);
  return shuffled(batches, random);
}

export function fit<E extends Example>(
  task: Task<E>,
  schedule: Schedule,
  { heap, random, weights, onEpoch }: Workspace,
): void {
  for (let epoch = 0; epoch < schedule.epochs; epoch++) {
    const batches = batchesOf(task.examples(), schedule.batchWords, random);
    let loss = 0;
    let words = 0;
    batches.forEach((examples, i) => {
      weights.pack(schedule.recurrentDropout);
      heap.scoped(() => {
        const graph = new Graph(heap, { random, dropout: schedule.dropout });
        const batch = new Batch(examples.map((example) => example.words.length));
        loss += task.loss(graph, batch, examples);
        words += batch.rows;
        graph.backward();
      });
      const done = (epoch + (i + 0.5) / batches.length) / schedule.epochs;
      weights.step(schedule.rate * Math.min(done / WARM_UP, (1 - done) / (1 - WARM_UP)), schedule.weightDecay);
    });
    weights.pack(0);
    onEpoch(epoch + 1, loss / words);
  }
}
