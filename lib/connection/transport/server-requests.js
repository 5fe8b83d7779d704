import { RPC_CODES } from '../../fault/fault.js';
import { detach } from '../../platform/time.js';
import { normalizeElicitation } from './forms.js';
import { MAX_QUESTIONS, unusableQuestion } from './normalize.js';
/** On HTTP each reply that is being sent holds a socket. */
const MAX_SENDING = 8;
const MAX_WAITING = 1000;
const MAX_ID_LENGTH = 256;
/** A cancelled question still counts for this long, so that asking and cancelling in a loop is bounded too. */
const CANCELLED_MS = 1000;
function isUsableId(id) {
    return typeof id === 'string' ? id.length <= MAX_ID_LENGTH : Number.isSafeInteger(id);
}
export class ServerRequests {
    #hooks;
    #waiting = [];
    #questions = new Set();
    #cancelled = 0;
    #sending = 0;
    constructor(hooks) {
        this.#hooks = hooks;
    }
    /** A server that does not take its replies gets no more of them: its further requests are dropped. */
    receive({ id, method, params }, fault, inReplyTo) {
        if (!isUsableId(id) || this.#waiting.length >= MAX_WAITING || this.#questions.has(id))
            return;
        const refuse = (code, message) => this.#reply({ jsonrpc: '2.0', id, error: { code, message } });
        if (fault)
            return refuse(RPC_CODES.parseError, fault.message);
        // Revision 2026-07-28 has no ping, but the Go SDK still sends it, and exits if it gets no answer.
        if (method === 'ping')
            return this.#reply({ jsonrpc: '2.0', id, result: {} });
        if (method !== 'elicitation/create' || !this.#hooks.takesQuestions())
            return refuse(RPC_CODES.methodNotFound, 'Method not found');
        if (this.#questions.size + this.#cancelled >= MAX_QUESTIONS)
            return refuse(RPC_CODES.internalError, `${MAX_QUESTIONS} questions are already waiting for the user`);
        try {
            const question = { jsonrpc: '2.0', id, method, params: normalizeElicitation(params) };
            this.#questions.add(id);
            this.#hooks.ask(question, inReplyTo);
        }
        catch (error) {
            refuse(RPC_CODES.invalidParams, unusableQuestion(error).message);
        }
    }
    answer(id, reply) {
        this.#questions.delete(id);
        this.#reply(reply);
    }
    /** The server no longer wants the answer, so the SDK will send none. */
    cancel(id) {
        if (!isUsableId(id) || !this.#questions.delete(id))
            return;
        this.#cancelled++;
        setTimeout(() => this.#cancelled--, CANCELLED_MS).unref();
    }
    #reply(reply) {
        this.#waiting.push(reply);
        this.#sendNext();
    }
    #sendNext() {
        const reply = this.#sending < MAX_SENDING && this.#waiting.shift();
        if (!reply)
            return;
        this.#sending++;
        detach(this.#hooks.send(reply).finally(() => {
            this.#sending--;
            this.#sendNext();
        }));
    }
}
