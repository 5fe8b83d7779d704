import { abortable, detach, ignore, onAbort } from '../platform/time.js';
const CANCEL = { action: 'cancel' };
/** How long a server is thought to go on with a call that was stopped or timed out. */
const ABANDONED_MS = 300_000;
export class Questions {
    #server;
    #serverUrl;
    #follow;
    #openCalls = new Set();
    /** Each conversation is shown one card at a time, so that a server cannot bury the user in them. */
    #lastCards = new Map();
    /** The conversations that gave up a call which may still ask, each with the time at which it did. */
    #abandonedBy = new Map();
    constructor(server, serverUrl, follow) {
        this.#follow = follow;
        this.#server = server;
        this.#serverUrl = serverUrl;
    }
    /** Registers a call that awaits its reply. `ask` takes the questions that are known to be for this call. */
    open(caller, clock, onQuestionCancelled) {
        const call = {
            caller,
            clock,
            onQuestionCancelled,
            endListeners: [this.#follow(caller, clock)],
        };
        this.#openCalls.add(call);
        return {
            ask: (params, signal) => this.#askFor([call], params, signal),
            close: () => {
                this.#openCalls.delete(call);
                for (const listener of call.endListeners)
                    listener();
            },
        };
    }
    /** Notes that a call was given up before its reply. Many servers ignore a cancellation. */
    abandoned({ conversation }) {
        this.#forgetOldAbandoned();
        this.#abandonedBy.set(conversation, performance.now());
    }
    /**
     * Before revision 2026-07-28, a question on stdio or SSE does not say which call it is for. If calls of several
     * conversations are open, it is cancelled, because one conversation must never answer for another.
     */
    async askForUnknownCall(params, signal) {
        this.#forgetOldAbandoned();
        const calls = [...this.#openCalls];
        const conversations = new Set([...calls.map(({ caller }) => caller.conversation), ...this.#abandonedBy.keys()]);
        if (calls.length > 0 && conversations.size === 1)
            return this.#askFor(calls, params, signal);
        // Either this was the abandoned call's question, or that call is quiet. So a second try is not cancelled for it.
        this.#abandonedBy.clear();
        for (const call of calls)
            call.onQuestionCancelled();
        return CANCEL;
    }
    /** Whether the user accepted every link. */
    async askToOpen(links, caller) {
        for (const link of links) {
            const { action } = await this.#showCard({ ...link, mode: 'url' }, caller, caller.signal);
            if (action !== 'accept')
                return false;
        }
        return true;
    }
    #forgetOldAbandoned() {
        for (const [conversation, at] of this.#abandonedBy)
            if (performance.now() - at > ABANDONED_MS)
                this.#abandonedBy.delete(conversation);
    }
    /** The question is for one of `calls`. It stops their clocks, and is withdrawn once they have all ended. */
    async #askFor(calls, params, signal) {
        const caller = calls[0]?.caller;
        if (!caller?.prompter)
            return CANCEL;
        const withdrawn = new AbortController();
        const stopListening = onAbort(signal, reason => withdrawn.abort(reason));
        const answer = this.#showCard(params, caller, withdrawn.signal);
        let stillOpen = calls.length;
        for (const { clock, endListeners } of calls) {
            detach(clock.pausedFor(answer));
            endListeners.push(() => --stillOpen === 0 && withdrawn.abort());
        }
        return answer.finally(stopListening);
    }
    /** Never rejects. */
    #showCard(params, { prompter, conversation }, signal) {
        const previous = this.#lastCards.get(conversation);
        const show = async () => {
            const [{ elicit }] = await Promise.all([import('./elicitation/elicit.js'), previous]);
            signal.throwIfAborted();
            return elicit({ server: this.#server, serverUrl: this.#serverUrl(), prompter: prompter, signal }, params);
        };
        const answer = show();
        const done = answer
            .catch(ignore)
            .finally(() => this.#lastCards.get(conversation) === done && this.#lastCards.delete(conversation));
        this.#lastCards.set(conversation, done);
        return abortable(answer, signal).catch(() => CANCEL);
    }
}
