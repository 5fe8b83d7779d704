export { Connection } from "./connect.js";
