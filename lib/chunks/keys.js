export { KEYS } from "./plugin-file-edit-run.js";
