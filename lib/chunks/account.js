export { login, logout, logoutAll, signInOptions } from "./account2.js";
