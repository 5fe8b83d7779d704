export { fixFor, mentionsDpop, postAsClient, proofRejected, readErrorResponse, requestTokens, toErrorResponse } from "./token-endpoint.js";
