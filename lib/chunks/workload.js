export { readAssertion, workloadGrant } from "./workload2.js";
