export { helpText } from "./cli.js";
