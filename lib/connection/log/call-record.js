// The line that a call of a tool leaves in its server's log. Besides the tool's name it has only our own words, since
// an error's text can hold arguments or results.
import { Fault, RpcError } from '../../fault/fault.js';
import { excerpt } from '../../fault/redact.js';
const PERMITS = {
    unneeded: 'no question needed',
    allowTools: 'the setting allowTools',
    toolApproval: 'the setting toolApproval: never',
    fullAccess: "dsh's setting Full access",
    always: 'an "always"',
    conversation: 'this conversation',
    once: 'once',
    terminal: 'typed in a terminal',
};
/** Ends a call that was not allowed. The message is for the model, and `why` for the log. */
export class CallRefused extends Error {
    why;
    constructor(message, why) {
        super(message);
        this.why = why;
    }
}
export const callLine = (tool, text) => `call ${excerpt(tool, 128)}: ${text}`;
export class CallRecord {
    /** Set when the call is sent. */
    permit;
    #log;
    #tool;
    #startedAt = performance.now();
    constructor(log, tool) {
        this.#log = log;
        this.#tool = tool;
    }
    /** The time that the user took to answer is not the call's. */
    restartClock() {
        this.#startedAt = performance.now();
    }
    /** Passes on the outcome of `call`, and logs it. */
    async of(call, stopped) {
        try {
            const result = await call;
            this.#add('ok', 'info');
            return result;
        }
        catch (error) {
            if (error instanceof CallRefused)
                this.#add('refused', 'warning', `not allowed: ${error.why}`);
            else
                this.#add(stopped.aborted ? 'stopped' : this.#failure(error), 'warning');
            throw error;
        }
    }
    #failure(error) {
        if (error instanceof Fault)
            return `failed (${error.cause})`;
        if (error instanceof RpcError)
            return `failed (JSON-RPC error ${error.code})`;
        return this.permit ? 'the tool reported an error' : 'failed';
    }
    #add(outcome, level, why = this.permit ? `allowed: ${PERMITS[this.permit]}` : 'not sent') {
        const ms = Math.round(performance.now() - this.#startedAt);
        this.#log.addEvent(callLine(this.#tool, `${outcome}, ${ms} ms, ${why}`), level);
    }
}
