import { Fault } from '../fault/fault.js';
import { backoff } from '../platform/time.js';
export function faultOf(state) {
    return 'fault' in state ? state.fault : undefined;
}
function failuresOf(state) {
    return 'failures' in state ? state.failures : 0;
}
function withRetryingOff(fault, why) {
    const fix = `${fault.fix}; then call mcp_connect or run /mcp reconnect (${why})`;
    return new Fault(fault.cause, fault.message, fix, fault.details);
}
function afterFailure(state, { fault, now, random }, policy) {
    const wasStable = state.tag === 'connected' && now - state.since >= policy.maxDelayMs;
    const earlierFailures = wasStable ? 0 : failuresOf(state);
    if (fault.remedy === 'sign-in')
        return { tag: 'needs-auth', fault, failures: earlierFailures };
    if (fault.remedy === 'person')
        return { tag: 'failed', fault };
    const failures = earlierFailures + 1;
    if (!policy.enabled)
        return { tag: 'failed', fault: withRetryingOff(fault, 'reconnect.enabled is false') };
    if (policy.maxAttempts > 0 && failures > policy.maxAttempts) {
        return { tag: 'failed', fault: withRetryingOff(fault, 'reconnect.maxAttempts was reached'), gaveUp: true };
    }
    const waitMs = Math.max(backoff(failures, policy, random), fault.details.retryAfterMs ?? 0);
    return { tag: 'reconnecting', failures, fault, retryAt: now + waitMs };
}
/** Returns the same object if nothing changes. */
export function transition(state, event, policy) {
    if (state.tag === 'removed')
        return state;
    switch (event.type) {
        case 'attempt':
            return state.tag === 'reconnecting' ? { ...state, retryAt: undefined } : { tag: 'connecting' };
        case 'connected':
            return { tag: 'connected', failures: failuresOf(state), since: event.now, negotiated: event.negotiated };
        case 'fail':
            return afterFailure(state, event, policy);
        case 'call-needs-sign-in':
            return state.tag === 'connected' ? { ...state, signInFault: event.fault } : state;
        case 'relisted':
            return state.tag === 'connected' && state.listFault !== event.fault ? { ...state, listFault: event.fault } : state;
        case 'idle':
            return { tag: 'idle' };
        case 'remove':
            return { tag: 'removed' };
    }
}
