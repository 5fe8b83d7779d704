import { timedOut } from '../fault/fault.js';
import { onAbort } from '../platform/time.js';
export class CallClock {
    #spec;
    #controller = new AbortController();
    #detach;
    #timer;
    #endsAt;
    #pauses = 0;
    #pausedAt = 0;
    constructor(spec, caller) {
        this.#spec = spec;
        this.#endsAt = performance.now() + spec.maxToolCallMs;
        this.#detach = onAbort(caller, reason => this.#controller.abort(reason));
        this.progress();
    }
    /** Aborts with a `timeout` fault, or with the caller's reason. */
    get signal() {
        return this.#controller.signal;
    }
    progress = () => {
        clearTimeout(this.#timer);
        if (this.#pauses > 0)
            return;
        const { toolCallTimeoutMs, maxToolCallMs } = this.#spec;
        const left = this.#endsAt - performance.now();
        this.#timer = setTimeout(() => this.#controller.abort(left < toolCallTimeoutMs - 1
            ? timedOut('the call did not finish', maxToolCallMs, 'maxToolCallMs')
            : timedOut('the server sent neither an answer nor progress', toolCallTimeoutMs, 'toolCallTimeoutMs')), Math.max(0, Math.min(left, toolCallTimeoutMs)));
    };
    pause() {
        if (this.#pauses++ === 0)
            this.#pausedAt = performance.now();
        clearTimeout(this.#timer);
    }
    resume() {
        if (--this.#pauses > 0)
            return;
        this.#endsAt += performance.now() - this.#pausedAt;
        this.progress();
    }
    /** A pause that is never resumed. */
    stop() {
        this.pause();
        this.#detach();
    }
}
