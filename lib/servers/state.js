import { Fault } from '../fault/fault.js';
import { FOR_MODEL } from '../fault/model-steps.js';
import { backoff } from '../platform/time.js';
/** For a fault that costs nothing to check, such as a missing command. */
const LOCAL_RECHECK = { initialDelayMs: 2000, maxDelayMs: 30_000 };
const LOCAL_CAUSES = ['missing-secret', 'command-not-found', 'sandbox-unavailable', 'invalid-config'];
/** For a server that has worked and now refuses us. Gateways do that for a while, as during a deploy. */
const REFUSAL_RECHECK = { initialDelayMs: 5000, maxDelayMs: 300_000 };
/** These cannot end by themselves, or checking them could ask the user to unlock the keyring again and again. */
const NEVER_RECHECKED = ['name-conflict', 'plugin-replaced', 'store-unavailable'];
export function faultOf(state) {
    return 'fault' in state ? state.fault : undefined;
}
function failuresOf(state) {
    return 'failures' in state ? state.failures : 0;
}
function withRetryingOff(fault, why) {
    const fix = `${fault.fix}; then ${FOR_MODEL.connect}run /mcp reconnect (${why})`;
    return new Fault(fault.cause, fault.message, fix, fault.details);
}
function recheckOf(state) {
    return 'recheck' in state ? state.recheck : undefined;
}
/** When the next attempt in the background is due, if one is. */
export function nextAttemptAt(state) {
    return state.tag === 'reconnecting' ? state.retryAt : recheckOf(state)?.at;
}
function nextRecheck(state, { fault, hasWorked, now, random }) {
    const isLocal = LOCAL_CAUSES.includes(fault.cause);
    if (!isLocal && (!hasWorked || NEVER_RECHECKED.includes(fault.cause)))
        return undefined;
    const count = (recheckOf(state)?.count ?? 0) + 1;
    return { count, at: now + backoff(count, isLocal ? LOCAL_RECHECK : REFUSAL_RECHECK, random) };
}
function afterFailure(state, event, policy) {
    const { fault, now, random } = event;
    const wasStable = state.tag === 'connected' && now - state.since >= policy.maxDelayMs;
    const earlierFailures = wasStable ? 0 : failuresOf(state);
    if (fault.remedy !== 'time') {
        const recheck = policy.enabled ? nextRecheck(state, event) : undefined;
        // Why the last sign-in failed tells the user more than that one is still needed.
        const signInFailed = state.tag === 'needs-auth' && state.fault.cause === 'sign-in-failed';
        if (signInFailed && fault.cause === 'sign-in-required')
            return { ...state, recheck };
        if (fault.remedy === 'sign-in')
            return { tag: 'needs-auth', fault, failures: earlierFailures, recheck };
        return { tag: 'failed', fault, recheck };
    }
    const failures = earlierFailures + 1;
    if (!policy.enabled)
        return { tag: 'failed', fault: withRetryingOff(fault, 'reconnect.enabled is false') };
    if (policy.maxAttempts > 0 && failures > policy.maxAttempts) {
        return { tag: 'failed', fault: withRetryingOff(fault, 'reconnect.maxAttempts was reached') };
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
        case 'recheck':
            return 'recheck' in state && state.recheck ? { ...state, recheck: { count: state.recheck.count } } : state;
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
