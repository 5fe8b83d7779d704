import { withoutAsking } from '../fault/model-steps.js';
/** Whether the model needs `mcp_tool_search` and `mcp_call` for this server. */
export function loadsOnDemand({ onDemand = false, exposed }) {
    return onDemand || exposed.direct.size < exposed.tools.size;
}
/** The server as a model is told of it where nobody can be asked. */
export function unattended(snapshot) {
    const { fault, state } = snapshot;
    if (fault)
        return { ...snapshot, fault: withoutAsking(fault) };
    if (state.tag !== 'connected' || !state.signInFault)
        return snapshot;
    return { ...snapshot, state: { ...state, signInFault: withoutAsking(state.signInFault) } };
}
