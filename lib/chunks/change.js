export { disableServer, enableServer } from "./edit.js";
