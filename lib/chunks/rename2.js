export { renameServer } from "./rename.js";
