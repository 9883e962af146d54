import type { Heap } from "../kernel/heap.js";
import type { Pointer } from "../kernel/kernel.js";

/**
 * The best tree with one root and no crossing arcs, as each item's head, with -1 for the root. Time is cubic in `size`.
 * `scores[dependent][head]`, in rows of `columns` f32, scores an arc, and its diagonal scores being the root.
 */
export function bestProjectiveTree(heap: Heap, scores: Pointer, columns: number, size: number): number[] {
  return heap.scoped(() => {
    const found = heap.allocate(Int32Array, size);
    const charts = heap.allocate(Float32Array, 3 * size * size);
    heap.kernel.projectiveTree(found.byteOffset, scores, columns, size, charts.byteOffset);
    const heads: number[] = [];
    for (let i = 0; i < size; i++) heads.push(found[i]);
    return heads;
  });
}
