export { enterpriseGrant } from "./enterprise2.js";
