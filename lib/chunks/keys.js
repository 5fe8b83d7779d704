export { KEYS } from "./plugin-edit-run.js";
