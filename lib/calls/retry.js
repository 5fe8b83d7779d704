// Whether a request that failed is sent again, and what must happen first. This is the whole rule, and it is pure.
import { Fault, RPC_CODES, RpcError } from '../fault/fault.js';
import { isObject } from '../platform/json/json.js';
const MAX_RESENDS = 2;
/** The call itself may be what ends the server. */
const MAX_REPEATS = 1;
const MAX_RATE_LIMIT_WAITS = 3;
/** A user may choose Continue before they have finished in the browser. */
const MAX_LINK_CARDS = 5;
const FIRST_RATE_LIMIT_WAIT_MS = 500;
function timesDone({ earlier }, action) {
    return earlier.filter(retry => retry.action === action).length;
}
/** @see https://modelcontextprotocol.io/specification/2025-11-25/client/elicitation#url-elicitation-required-error */
function afterRpcError({ code, data }, state) {
    if (code !== RPC_CODES.urlElicitationRequired ||
        !state.canAskUser ||
        timesDone(state, 'open-links') >= MAX_LINK_CARDS)
        return;
    const links = isObject(data) ? [data.elicitations].flat().filter(isObject) : [];
    return links.length > 0 ? { action: 'open-links', links } : undefined;
}
function afterRateLimit({ details }, state) {
    const waits = state.earlier.flatMap(retry => (retry.action === 'wait' ? retry.ms : []));
    const ms = details.retryAfterMs ?? FIRST_RATE_LIMIT_WAIT_MS * 2 ** waits.length;
    const totalMs = waits.reduce((sum, waited) => sum + waited, ms);
    const allowed = waits.length < MAX_RATE_LIMIT_WAITS && totalMs <= state.maxWaitMs && ms <= state.leftMs;
    return allowed ? { action: 'wait', ms } : undefined;
}
function wasReplyLost({ cause, details }, { mayHaveCollided }) {
    if (cause === 'exited' || cause === 'connection-lost')
        return true;
    // A reply with status 401 may be the tool's own, or may mean that the token has expired. It has been renewed by now.
    if (details.status === 401)
        return true;
    // A time-out or a garbled reply is usually the tool's own doing, and would only happen again.
    return mayHaveCollided && (cause === 'timeout' || cause === 'protocol');
}
/** Whether the call would be sent again if its reply were lost. */
export function canRepeat(state) {
    return state.repeatable && timesDone(state, 'repeat') < MAX_REPEATS && state.leftMs > 0;
}
/** Undefined means that the call fails with this error. */
export function decideRetry(error, state) {
    if (error instanceof RpcError)
        return afterRpcError(error, state);
    if (!(error instanceof Fault))
        return undefined;
    const { didNotRun, retryOnNewConnection, fatal } = error.details;
    if (!didNotRun && !state.repeatable)
        return undefined;
    if (retryOnNewConnection && timesDone(state, 'reconnect') === 0)
        return { action: 'reconnect' };
    if (error.remedy === 'sign-in') {
        return state.canAskUser && timesDone(state, 'sign-in') === 0 ? { action: 'sign-in' } : undefined;
    }
    if (error.cause === 'rate-limited')
        return afterRateLimit(error, state);
    if (didNotRun)
        return fatal && timesDone(state, 'resend') < MAX_RESENDS ? { action: 'resend' } : undefined;
    return canRepeat(state) && wasReplyLost(error, state) ? { action: 'repeat' } : undefined;
}
