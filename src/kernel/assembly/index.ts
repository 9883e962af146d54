export { addByteRows, bucketOf, featureKeys, lookUp, slotOf, sumWeights } from "./features";
export { adamStep, gateByActive, passBack, rectify } from "./layers";
export { addMatrixProduct, addTransposedProduct, packMatrix, transpose } from "./matrices";
export { addDropped, stepCell, unstepCell } from "./neurons";
export { addRows, addToRows } from "./rows";
export { argMax, softmax } from "./softmax";
export { projectiveTree } from "./trees";
export { addBytes, addOuterProduct, addProduct, addScaled, clear, copy, dot, multiply, scale, zero } from "./vectors";
