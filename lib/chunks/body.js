export { readBody } from "./body2.js";
