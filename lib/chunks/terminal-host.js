export { createTerminalHost } from "./edit.js";
