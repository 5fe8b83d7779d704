// A change of a server's state, as a line of its log.
import { describeFault } from '../fault/fault.js';
import { faultOf } from './state.js';
function faultInside(state) {
    const fault = state.tag === 'connected' ? (state.listFault ?? state.signInFault) : faultOf(state);
    return fault && describeFault(fault);
}
/** `client` names this process, since several can write to one log. A state that only repeats itself is left out. */
export function logStateChange(log, before, state, client) {
    const fault = faultInside(state);
    if (before.tag === state.tag && faultInside(before) === fault)
        return;
    if (state.tag === 'removed' && before.tag === 'not-started')
        return;
    const negotiated = state.tag === 'connected' && `${state.negotiated.transport}, ${state.negotiated.protocolVersion}`;
    const detail = fault ?? negotiated;
    const what = state.tag === 'removed' ? 'stopped' : state.tag;
    log.addEvent(`${what} (${client})${detail ? `: ${detail}` : ''}`, fault ? 'error' : 'info');
}
