// Ties a server's question to the request that caused it. The SDK does not tell its handlers that. So each request
// passes through the SDK with a number in its `_meta`. The adapter takes the number off, and puts it on each question
// that comes in answer to that request. A server never sees it, and cannot set it.
import { isObject, mapValues } from '../../platform/json/json.js';
import { PACKAGE } from '../../platform/package.js';
const KEY = `${PACKAGE.name}/origin`;
export function originOf(params) {
    const origin = isObject(params) && isObject(params._meta) ? params._meta[KEY] : undefined;
    return typeof origin === 'number' ? origin : undefined;
}
/** With `origin` undefined, this removes the number. */
export function withOrigin(params, origin) {
    const { _meta, ...rest } = isObject(params) ? params : {};
    const { [KEY]: _, ...others } = isObject(_meta) ? _meta : {};
    const meta = origin === undefined ? others : { ...others, [KEY]: origin };
    return Object.keys(meta).length > 0 ? { ...rest, _meta: meta } : rest;
}
/** Under revision 2026-07-28, questions come inside a result. */
export function withOriginOnQuestions(result, origin) {
    if (!isObject(result.inputRequests))
        return result;
    const mark = (request) => isObject(request) ? { ...request, params: withOrigin(request.params, origin) } : request;
    return { ...result, inputRequests: mapValues(result.inputRequests, mark) };
}
