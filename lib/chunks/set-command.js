export { setCommand } from "./edit.js";
