export { prompt, prompts } from "./prompts2.js";
