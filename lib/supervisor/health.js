import { timedOut, toFault } from '../fault/fault.js';
import { ignore, onAbort, withDeadline } from '../platform/time.js';
const CLOCK_CHECK_MS = 10_000;
/** Rejects with the fault if the server is gone. Any message from it shows that it is there, even an error. */
export async function probeHealth(connection, spec, signal) {
    connection.reopenStreams();
    const heardBefore = connection.lastMessageAt;
    const earlier = connection.openRequests();
    const limitMs = Math.min(spec.connectTimeoutMs, spec.discoveryTimeoutMs);
    const late = () => timedOut('the server stopped answering: no sign of life', limitMs, 'connectTimeoutMs');
    const ask = (send) => withDeadline(limitMs / 2, late, signal, send).then(ignore, toFault);
    let fault = await ask(bounded => connection.ping(bounded));
    // Some servers and gateways ignore or fail every method that they do not know.
    if (fault && !fault.details.fatal && (fault.details.status || fault.cause === 'timeout')) {
        fault = await ask(bounded => connection.request('tools/list', undefined, { signal: bounded }));
    }
    // A server that does one thing at a time is silent while it works, and that request has its own time limit.
    const busy = fault?.cause === 'timeout' && connection.openRequests().some(request => earlier.includes(request));
    const alive = busy || connection.lastMessageAt !== heardBefore || fault?.cause === 'rate-limited';
    if (fault && (!alive || fault.details.fatal))
        throw fault;
}
/** Calls `listener` after the machine has slept, when its sockets may be dead. A tick that comes far too late shows that. */
export function onWake(signal, listener) {
    let lastTick = Date.now();
    const tick = () => {
        if (Date.now() - lastTick > 2 * CLOCK_CHECK_MS)
            listener();
        lastTick = Date.now();
    };
    const timer = setInterval(tick, CLOCK_CHECK_MS * (1 + Math.random() / 2)).unref();
    onAbort(signal, () => clearInterval(timer));
}
