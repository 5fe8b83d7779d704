// How many calls a server gets at a time. Calls start in the order in which they came.
import { onAbort } from '../platform/time.js';
export class CallQueue {
    #limits;
    #running = new Set();
    #waiting = new Set();
    #runningAlone = false;
    constructor(limits) {
        this.#limits = limits;
    }
    /** A turn, if the call need not wait for one. */
    tryStart(entry) {
        return this.#waiting.size === 0 && this.#hasRoomFor(entry) ? this.#begin(entry) : undefined;
    }
    waitForTurn(waiter, signal) {
        return new Promise((resolve, reject) => {
            const entry = {
                ...waiter,
                start: turn => {
                    stopListening();
                    resolve(turn);
                },
            };
            this.#waiting.add(entry);
            const stopListening = onAbort(signal, reason => {
                this.#waiting.delete(entry);
                reject(reason);
                this.#startWaiting();
            });
            this.#startWaiting();
        });
    }
    #hasRoomFor({ alone, conversation }) {
        if (this.#running.size === 0)
            return true;
        if (alone || this.#runningAlone || this.#running.size >= this.#limits.maxCalls())
            return false;
        return !this.#limits.takesTurns() || [...this.#running].every(call => call.conversation === conversation);
    }
    #begin(entry) {
        this.#running.add(entry);
        this.#runningAlone = entry.alone;
        return {
            end: () => {
                this.#running.delete(entry);
                this.#startWaiting();
            },
        };
    }
    #startWaiting() {
        for (const entry of this.#waiting) {
            if (!this.#hasRoomFor(entry))
                return;
            this.#waiting.delete(entry);
            entry.start(this.#begin(entry));
        }
    }
}
