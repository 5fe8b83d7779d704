// The answers to a call that suggest that our list of tools is out of date.
// @see https://modelcontextprotocol.io/specification/2026-07-28/server/tools#error-handling
import { RPC_CODES } from '../../fault/fault.js';
import { isObject, stringOr } from '../../platform/json/json.js';
const STALE_LIST_CODES = [
    RPC_CODES.invalidParams,
    RPC_CODES.methodNotFound,
    RPC_CODES.headerMismatch,
];
/** Several SDKs report an unknown tool as a failed result, in such words. */
const UNKNOWN_TOOL = /(unknown|no such|invalid|unrecogni[sz]ed|unsupported) tool|tool\b.{0,140}\b(not (found|exist|registered|available)|disabled)|(未知|未找到|找不到)的?工具|工具.{0,140}(不存在|未找到)/i;
const MAX_READ_CHARS = 400;
const saysUnknownTool = (text) => UNKNOWN_TOOL.test(text.slice(0, MAX_READ_CHARS));
export function errorSuggestsStaleList({ code, message }) {
    return STALE_LIST_CODES.includes(code) || saysUnknownTool(message);
}
export function resultSuggestsStaleList({ isError, content }) {
    const [first] = [content].flat();
    return isError === true && saysUnknownTool(stringOr(isObject(first) ? first.text : first, ''));
}
