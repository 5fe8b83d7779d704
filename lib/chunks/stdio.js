export { StdioTransport } from "./connect.js";
