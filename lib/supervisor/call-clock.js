import { timedOut } from '../fault/fault.js';
import { onAbort } from '../platform/time.js';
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
        this.#stopListening = onAbort(caller, reason => this.#request?.abort(reason));
    }
    /** What remains of the time for the whole call. A wait between requests must stay within it. */
    get leftMs() {
        return Math.max(0, this.#endsAt - (this.#pauses > 0 ? this.#pausedAt : performance.now()));
    }
    /** The signal aborts with the caller's reason, or with a `timeout` fault. */
    startRequest() {
        this.#caller.throwIfAborted();
        this.#request = new AbortController();
        this.#restartTimer();
        return this.#request.signal;
    }
    progressed() {
        this.#restartTimer();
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
    #restartTimer() {
        clearTimeout(this.#timer);
        const request = this.#request;
        if (!request || this.#pauses > 0)
            return;
        const { toolCallTimeoutMs, maxToolCallMs } = this.#spec;
        const { leftMs } = this;
        const expire = () => request.abort(leftMs < toolCallTimeoutMs - 1
            ? timedOut('the call did not finish', maxToolCallMs, 'maxToolCallMs')
            : timedOut('the server sent neither an answer nor progress', toolCallTimeoutMs, 'toolCallTimeoutMs'));
        this.#timer = setTimeout(expire, Math.min(leftMs, toolCallTimeoutMs));
    }
}
