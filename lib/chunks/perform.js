export { perform } from "./edit.js";
