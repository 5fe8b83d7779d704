import { timedOut } from '../fault/fault.js';
import { onAbort } from '../platform/time.js';
/** A request that has been silent for this long is worth a look, long before its time is up. */
const QUIET_MS = 2000;
/** The server is told this. The caller's own reason can be any value. */
const STOPPED = 'The call was stopped.';
const MIN_OUTAGE_WAIT_MS = 10_000;
/** How long a call waits for a lost server. However short its time limit is, a crashed server has time to start again. */
export function outageWaitMs({ toolCallTimeoutMs }) {
    return Math.max(toolCallTimeoutMs, MIN_OUTAGE_WAIT_MS);
}
export class CallClock {
    #spec;
    #caller;
    #stopListening;
    /** Present while a reply is awaited. */
    #request;
    #timer;
    #endsAt;
    #pauses = 0;
    #pausedAt = 0;
    constructor(spec, caller) {
        this.#spec = spec;
        this.#caller = caller;
        this.#endsAt = performance.now() + spec.maxToolCallMs;
        this.#stopListening = onAbort(caller, () => this.#request?.abort(STOPPED));
    }
    /** What remains of the time for the whole call. A wait between requests must stay within it. */
    get leftMs() {
        return Math.max(0, this.#endsAt - (this.#pauses > 0 ? this.#pausedAt : performance.now()));
    }
    /**
     * The signal aborts when the caller's does, or with a `timeout` fault. `onQuiet` is called if the request begins
     * with `QUIET_MS` of silence.
     */
    startRequest(onQuiet) {
        this.#caller.throwIfAborted();
        this.#request = new AbortController();
        this.#restartTimer(onQuiet);
        return this.#request.signal;
    }
    progressed() {
        this.#restartTimer();
    }
    /** Ends the request that is under way with this fault. */
    abort(fault) {
        this.#request?.abort(fault);
    }
    endRequest() {
        this.#request = undefined;
        this.#restartTimer();
    }
    /** Stands still until the user's answer has come. */
    async pausedFor(answer) {
        if (this.#pauses++ === 0)
            this.#pausedAt = performance.now();
        this.#restartTimer();
        try {
            return await answer;
        }
        finally {
            if (--this.#pauses === 0)
                this.#endsAt += performance.now() - this.#pausedAt;
            this.#restartTimer();
        }
    }
    stop() {
        this.endRequest();
        this.#stopListening();
    }
    #restartTimer(onQuiet) {
        clearTimeout(this.#timer);
        const request = this.#request;
        if (!request || this.#pauses > 0)
            return;
        const { toolCallTimeoutMs, maxToolCallMs } = this.#spec;
        const { leftMs } = this;
        const expire = () => request.abort(leftMs < toolCallTimeoutMs - 1
            ? timedOut('the call did not finish', maxToolCallMs, 'maxToolCallMs')
            : timedOut('the server sent neither an answer nor progress', toolCallTimeoutMs, 'toolCallTimeoutMs'));
        const limitMs = Math.min(leftMs, toolCallTimeoutMs);
        if (!onQuiet || limitMs <= QUIET_MS)
            this.#timer = setTimeout(expire, limitMs);
        else {
            this.#timer = setTimeout(() => {
                this.#timer = setTimeout(expire, limitMs - QUIET_MS);
                onQuiet();
            }, QUIET_MS);
        }
    }
}
