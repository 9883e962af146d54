import type { Pointer } from "../../kernel/kernel.js";

/** A matrix [inputs][outputs], packed for the kernel, with a bias. Both sizes are multiples of 16. */
export interface Layer {
  inputs: number;
  outputs: number;
  packed: Int16Array;
  bias: Float32Array;
  /** Present while the layer is being trained. */
  learning?: { packedTranspose: Int16Array; gradient: Float32Array; biasGradient: Float32Array };
}

/** A vector for each feature. */
export interface Embeddings {
  addRow(out: Pointer, row: number): void;
  /** Present while the table is being trained. */
  addGradient?(row: number, gradient: Pointer): void;
}

/** Where a network gets its weights by name: new ones in training, saved ones in serving. */
export interface WeightSource {
  /** A `recurrent` layer reads its own earlier output. */
  layer(name: string, inputs: number, outputs: number, recurrent?: boolean): Layer;
  embeddings(name: string, rows: number, width: number): Embeddings;
}
