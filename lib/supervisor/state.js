import { Fault } from '../fault/fault.js';
import { backoff } from '../platform/time.js';
export function faultOf(state) {
    return 'fault' in state ? state.fault : undefined;
}
function failuresOf(state) {
    return ('failures' in state && state.failures) || 0;
}
function afterFailure(state, { fault, now, random }, policy) {
    const stable = state.tag === 'connected' && now - state.since >= policy.maxDelayMs;
    const earlier = stable ? 0 : failuresOf(state);
    if (fault.remedy === 'sign-in')
        return { tag: 'needs-auth', fault, failures: earlier };
    if (fault.remedy === 'person')
        return { tag: 'failed', fault };
    const failures = earlier + 1;
    const stopped = (why) => new Fault(fault.cause, fault.message, `${fault.fix}; then call mcp_connect or run /mcp reconnect (${why})`, fault.details);
    if (!policy.enabled)
        return { tag: 'failed', fault: stopped('reconnect.enabled is false') };
    if (policy.maxAttempts > 0 && failures > policy.maxAttempts) {
        return { tag: 'failed', fault: stopped('reconnect.maxAttempts was reached'), gaveUp: true };
    }
    const wait = Math.max(backoff(failures, policy, random), fault.details.retryAfterMs ?? 0);
    return { tag: 'reconnecting', failures, fault, retryAt: now + wait };
}
export function transition(state, event, policy) {
    if (state.tag === 'disabled')
        return state;
    switch (event.type) {
        case 'attempt':
            return state.tag === 'reconnecting' ? { ...state, retryAt: undefined } : { tag: 'connecting' };
        case 'listed':
            return { tag: 'connected', failures: failuresOf(state), since: event.now };
        case 'fail':
            return afterFailure(state, event, policy);
        case 'rest':
            return { tag: 'idle' };
        case 'dispose':
            return { tag: 'disabled' };
    }
}
