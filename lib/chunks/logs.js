export { entryText, followLog, lineCount, logs } from "./logs2.js";
