export { clientCredentialsGrant } from "./direct-grant2.js";
