export { listTrust, trust, untrust, withdrawApproval } from "./trust2.js";
