import { ByteMatrix } from "../runtime/byte-matrix.js";
import { PackedMatrix } from "../runtime/packed-matrix.js";
import { QuantisedMatrix } from "../runtime/quantised-matrix.js";
import { type NumberArray, workspace } from "../runtime/workspace.js";
import type { Embeddings, Layer, WeightSource } from "./weights.js";

/** Serves the arrays of `LearnedWeights.toArrays`. */
export function savedWeights(saved: Record<string, NumberArray>): WeightSource {
  return {
    layer(name: string, inputs: number, outputs: number): Layer {
      const packed = new PackedMatrix(inputs, outputs, workspace.hold(saved[name] as Int16Array));
      const matrix = new QuantisedMatrix(packed);
      return { matrix, bias: workspace.vectorOf(saved[`${name}.bias`] as Float32Array) };
    },
    embeddings(name: string, _rows: number, width: number): Embeddings {
      const table = new ByteMatrix(saved[name] as Int8Array, width);
      const scales = saved[`${name}.scales`];
      return { addRowTo: (out, row) => table.addRowTo(out, row, scales[row]) };
    },
  };
}
