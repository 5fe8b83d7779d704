import { timedOut } from '../fault/fault.js';
import { onAbort } from '../platform/time.js';
export class CallClock {
    #spec;
    #controller = new AbortController();
    #detach;
    #timer;
    #endsAt;
    #awaitsReply = false;
    #pauses = 0;
    #pausedAt = 0;
    constructor(spec, caller) {
        this.#spec = spec;
        this.#endsAt = performance.now() + spec.maxToolCallMs;
        this.#detach = onAbort(caller, reason => this.#controller.abort(reason));
    }
    /** Aborts with the caller's reason, or with a `timeout` fault while a reply is awaited. */
    get signal() {
        return this.#controller.signal;
    }
    /** What remains of the whole. A wait between requests must keep within it. */
    get leftMs() {
        return Math.max(0, this.#endsAt - (this.#pauses > 0 ? this.#pausedAt : performance.now()));
    }
    /** A request has gone out, or has shown progress. */
    awaitReply() {
        this.#awaitsReply = true;
        this.#arm();
    }
    requestEnded() {
        this.#awaitsReply = false;
        this.#arm();
    }
    /** Stands still until a person's answer has come. */
    async pausedFor(answer) {
        if (this.#pauses++ === 0)
            this.#pausedAt = performance.now();
        this.#arm();
        try {
            return await answer;
        }
        finally {
            if (--this.#pauses === 0)
                this.#endsAt += performance.now() - this.#pausedAt;
            this.#arm();
        }
    }
    stop() {
        this.requestEnded();
        this.#detach();
    }
    #arm() {
        clearTimeout(this.#timer);
        if (!this.#awaitsReply || this.#pauses > 0)
            return;
        const { toolCallTimeoutMs, maxToolCallMs } = this.#spec;
        const left = this.leftMs;
        this.#timer = setTimeout(() => this.#controller.abort(left < toolCallTimeoutMs - 1
            ? timedOut('the call did not finish', maxToolCallMs, 'maxToolCallMs')
            : timedOut('the server sent neither an answer nor progress', toolCallTimeoutMs, 'toolCallTimeoutMs')), Math.min(left, toolCallTimeoutMs));
    }
}
