export { runChild } from "./connect.js";
