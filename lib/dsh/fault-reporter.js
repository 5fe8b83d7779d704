/** Returns a function to call at each change of state. It gives a fault once per outage, and once per cause to fix. */
export function newFaultFilter() {
    const told = new Set();
    let wasConnected = false;
    let everConnected = false;
    return ({ state, oauth }) => {
        const justLost = wasConnected;
        wasConnected = state.tag === 'connected';
        everConnected ||= wasConnected;
        if (wasConnected)
            told.clear();
        if (!('fault' in state))
            return undefined;
        // A lost connection is reported only if the first retry fails. A first sign-in prints its own line, with the link.
        if (state.tag === 'reconnecting' && (justLost || state.retryAt === undefined))
            return undefined;
        if (state.fault.cause === 'sign-in-required' && !oauth?.grant && !everConnected)
            return undefined;
        const topic = state.tag === 'reconnecting' ? 'outage' : state.fault.cause;
        if (told.has(topic))
            return undefined;
        told.add(topic);
        return state.fault;
    };
}
