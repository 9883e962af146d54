import type { PackedMatrix } from "../runtime/packed-matrix.js";
import type { Matrix, Vector } from "../runtime/vector.js";

/** A matrix [inputs][outputs] with a bias. Both sizes are multiples of 16. */
export interface Layer {
  matrix: Pick<PackedMatrix, "addProductTo" | "product">;
  bias: Vector;
  /** Present while the layer is being trained. */
  learning?: { transposed: PackedMatrix; gradient: Matrix; biasGradient: Vector };
}

/** A vector for each feature. */
export interface Embeddings {
  addRowTo(out: Vector, row: number): void;
  /** Present while the table is being trained. */
  addGradient?(row: number, gradient: Vector): void;
}

/** Where a network gets its weights by name: new ones in training, saved ones in serving. */
export interface WeightSource {
  /** A `recurrent` layer reads its own earlier output. */
  layer(name: string, inputs: number, outputs: number, recurrent?: boolean): Layer;
  embeddings(name: string, rows: number, width: number): Embeddings;
}
