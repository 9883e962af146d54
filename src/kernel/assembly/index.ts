export { addByteRows, featureKeys, sumWeights } from "./features";
export { adamStep, gateByActive, rectify } from "./layers";
export { addMatrixProduct, addTransposedProduct, packMatrix, transpose } from "./matrices";
export { addDropped, stepCell, unstepCell } from "./neurons";
export { addRows, addToRows } from "./rows";
export { argMax, lead, softmax } from "./softmax";
export { projectiveTree } from "./trees";
export {
  addBytes,
  addOuterProduct,
  addProduct,
  addScaled,
  clear,
  copy,
  dot,
  multiply,
  scale,
  unitSum,
  zero,
} from "./vectors";
