import type { Heap, NumberArray, NumberArrayType } from "../../kernel/heap.js";
import type { Embeddings, Layer, WeightSource } from "./weights.js";

/** Named arrays that lie in the heap. */
export interface NamedArrays {
  array<T extends NumberArray>(name: string, Type: NumberArrayType<T>): T;
}

/** Uses the arrays of `LearnedWeights.toArrays` where they lie. */
export function savedWeights(saved: NamedArrays, heap: Heap): WeightSource {
  return {
    layer(name: string, inputs: number, outputs: number): Layer {
      return {
        inputs,
        outputs,
        packed: saved.array(name, Int16Array),
        bias: saved.array(`${name}.bias`, Float32Array),
      };
    },
    embeddings(name: string, _rows: number, width: number): Embeddings {
      const start = saved.array(name, Int8Array).byteOffset;
      const scales = saved.array(`${name}.scales`, Float32Array);
      return { addRow: (out, row) => heap.kernel.addBytes(out, scales[row], start + row * width, width) };
    },
  };
}
