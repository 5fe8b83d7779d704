export { listCatalog } from "./connect.js";
