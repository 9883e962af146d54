export { addBytes, addOuterProduct, addProduct, addScaled, clear, dot, scale } from "./vectors";
