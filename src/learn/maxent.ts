import type { Heap } from "../kernel/heap.js";
import type { Objective } from "./lbfgs.js";
import { type Examples, LinearModel, type LinearWeights } from "./linear.js";
import type { FitOptions } from "./prior.js";

/** The negative log-likelihood of the labels under a softmax over each example's scores. */
export function maxEntObjective(heap: Heap, model: LinearModel, { labels, labelCount }: Examples): Objective {
  const { kernel } = heap;
  const scores = heap.allocate(Float32Array, model.stride);
  const slopes = heap.allocate(Float32Array, model.stride);
  return (_weights: Float32Array, gradient: Float32Array): number => {
    kernel.zero(gradient.byteOffset, gradient.length);
    let loss = 0;
    for (let example = 0; example < labels.length; example++) {
      model.score(example, scores.byteOffset);
      loss +=
        kernel.softmax(slopes.byteOffset, scores.byteOffset, labelCount, model.stride, Infinity) -
        scores[labels[example]];
      slopes[labels[example]] -= 1;
      model.addGradient(example, slopes.byteOffset, gradient);
    }
    return loss;
  };
}

export function trainMaxEnt(heap: Heap, examples: Examples, options: FitOptions): LinearWeights {
  return heap.scoped(() => {
    const model = new LinearModel(heap, examples, options);
    model.fit(maxEntObjective(heap, model, examples));
    return model.pack();
  });
}
