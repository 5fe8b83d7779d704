export { allow, allowed, disallow } from "./allowed2.js";
