export { get, list, reconnect, tools } from "./inspect.js";
