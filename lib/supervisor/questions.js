import { abortable, detach, ignore } from '../platform/time.js';
export class Questions {
    #server;
    #serverUrl;
    /** The calls that wait for a reply. The one that was heard of last comes last. */
    #openCalls = new Map();
    #unanswered = new Set();
    /** Cards are shown one at a time, so that a server cannot bury the user in them. */
    #queue = Promise.resolve();
    constructor(server, serverUrl) {
        this.#server = server;
        this.#serverUrl = serverUrl;
    }
    /** Registers a call that has been sent. `heardOf` says whether it is still open. */
    open(caller, clock) {
        this.#openCalls.set(clock, caller);
        for (const answer of this.#unanswered)
            detach(clock.pausedFor(answer));
        return {
            heardOf: () => this.#openCalls.delete(clock) && !!this.#openCalls.set(clock, caller),
            close: () => this.#openCalls.delete(clock),
        };
    }
    /** The question goes to the call that was heard of last: one that can be traced is first reported as its progress. */
    async receive(params, signal) {
        const caller = [...this.#openCalls.values()].findLast(({ person }) => person);
        if (!caller)
            return { action: 'decline' };
        const answer = this.#ask(params, caller.person, AbortSignal.any([signal, caller.signal]));
        for (const clock of this.#openCalls.keys())
            detach(clock.pausedFor(answer));
        this.#unanswered.add(answer);
        return answer.finally(() => this.#unanswered.delete(answer));
    }
    /** Whether the user accepted every link. */
    async askToOpen(links, { person, signal }) {
        for (const link of links) {
            const { action } = await this.#ask({ ...link, mode: 'url' }, person, signal);
            if (action !== 'accept')
                return false;
        }
        return true;
    }
    #ask(params, person, signal) {
        const answer = this.#queue.then(async () => {
            const { elicit } = await import('./elicitation.js');
            return elicit({ server: this.#server, serverUrl: this.#serverUrl(), person, signal }, params);
        });
        this.#queue = answer.catch(ignore);
        return abortable(answer, signal).catch(() => ({ action: 'cancel' }));
    }
}
