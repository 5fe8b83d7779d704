export { listSecrets } from "./secret2.js";
