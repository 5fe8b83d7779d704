export { parseServersText } from "./file-edit.js";
