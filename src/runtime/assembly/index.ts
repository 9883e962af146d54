export { addByteProduct, packBytes } from "./bytes";
export { addByteRows, featureKeys, sumWeights } from "./features";
export { marginalise } from "./lattice";
export { adamStep, gateByActive, rectify } from "./layers";
export { addMatrixProduct, addTransposedProduct, packMatrix, transpose } from "./matrices";
export { addDropped, stepCells, unstepCells } from "./neurons";
export { addRows, addToRows } from "./rows";
export { setScratch } from "./scratch";
export { argMax, margin, softmax } from "./softmax";
export { projectiveTree } from "./trees";
export {
  addBytes,
  addEachRow,
  addOuterProduct,
  addProduct,
  addScaled,
  copy,
  dot,
  dots,
  multiply,
  scale,
  unitSum,
  zero,
} from "./vectors";
