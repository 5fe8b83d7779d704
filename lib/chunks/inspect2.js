export { get, list, tools } from "./inspect.js";
