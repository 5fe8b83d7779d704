export { approveEach } from "./approve2.js";
