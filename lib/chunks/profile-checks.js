export { listHints } from "./profile-checks2.js";
