export { mayShareGrant, revoke, revokeAll, stillValid } from "./revoke2.js";
