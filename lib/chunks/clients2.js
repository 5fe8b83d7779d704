export { DIALECTS } from "./clients.js";
