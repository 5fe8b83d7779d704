export { identifyFile, inputScopeOf } from "./identify2.js";
