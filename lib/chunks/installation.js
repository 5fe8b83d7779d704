export { profileNames } from "./plugin-edit-run.js";
