export { SecretStore } from "./edit.js";
