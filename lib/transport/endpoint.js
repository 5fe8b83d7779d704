import { parseChallenge } from '../auth/challenge.js';
import { secretsAmong } from '../config/target.js';
import { connectionLost, Fault } from '../fault/fault.js';
import { maskEchoes } from '../fault/redact.js';
import { readErrorBody } from '../net/body.js';
import { describeReply, statusFault } from '../net/classify.js';
import { isObject, parseJson } from '../platform/json.js';
import { abortable } from '../platform/time.js';
const UNSUPPORTED_PROTOCOL_VERSION = -32022;
const SESSION_GONE = /(invalid|unknown|expired|no valid|missing|no such|bad)[\w\s-]{0,16}session|session[\w\s'"-]{0,60}(not found|expired|invalid|unknown|terminated)|server not initialized/i;
/** The spec says 404. Servers also say 400, 410 or 503, and name the session. */
export function isSessionGone(status, body) {
    return status === 404 || ([400, 410, 503].includes(status) && SESSION_GONE.test(body));
}
export function carriesMessage({ event = 'message', data }) {
    return event === 'message' && data !== '';
}
async function authorized(access, request) {
    const { target, network, authorizer } = access;
    const { method, body, signal } = request;
    for (let repeats = 0;; repeats++) {
        const sent = await abortable(authorizer.headers(), signal).catch(beforeRunning);
        const headers = { ...target.headers, ...sent, ...request.headers };
        const response = await network.fetch(request.url ?? new URL(target.url), { method, headers, body, signal });
        const { status } = response;
        if (status !== 401 && status !== 403) {
            const credentials = secretsAmong(headers);
            return { response, parse: text => parseJson(maskEchoes(text, credentials)) };
        }
        const text = await readErrorBody(response);
        const challenge = parseChallenge(response.headers.get('www-authenticate'));
        const refusal = { sent, challenge, repeats, reply: describeReply(status, challenge?.description ?? text) };
        if (status === 403) {
            await authorizer.forbidden?.(refusal).catch(beforeRunning);
            throw statusFault(status, response.headers, text);
        }
        await abortable(authorizer.unauthorized(refusal), signal).catch(beforeRunning);
    }
}
function beforeRunning(error) {
    throw error instanceof Fault ? error.with({ didNotRun: true, fatal: false }) : error;
}
/** A successful response, or the JSON-RPC error that an unsuccessful one answers the request with. Else a fault. */
export async function callEndpoint(access, request) {
    const accepted = await authorized(access, request);
    const { ok, status, headers } = accepted.response;
    if (ok)
        return accepted;
    const text = await readErrorBody(accepted.response);
    if (request.inSession && isSessionGone(status, text)) {
        throw connectionLost(`the server no longer knows the session (HTTP ${status})`, {
            didNotRun: true,
            fatal: true,
            status,
        });
    }
    const answer = accepted.parse(text);
    if (request.id !== undefined && status !== 429 && status <= 500 && isObject(answer) && isObject(answer.error)) {
        if (answer.id === request.id || answer.error.code === UNSUPPORTED_PROTOCOL_VERSION)
            return { answer };
    }
    throw statusFault(status, headers, text);
}
