export { countToolsBeside } from "./run.js";
