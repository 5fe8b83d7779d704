// How many calls a server gets at a time. Calls start in the order in which they came.
import { onAbort } from '../platform/time.js';
export class CallQueue {
    #limit;
    #running = new Set();
    #waiting = new Set();
    #runningAlone = false;
    constructor(limit) {
        this.#limit = limit;
    }
    /** A turn, if the call need not wait for one. */
    tryStart(alone) {
        const entry = { alone };
        return this.#waiting.size === 0 && this.#hasRoomFor(entry) ? this.#begin(entry) : undefined;
    }
    waitForTurn(alone, signal) {
        return new Promise((resolve, reject) => {
            const entry = {
                alone,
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
    #hasRoomFor({ alone }) {
        return this.#running.size === 0 || (!alone && !this.#runningAlone && this.#running.size < this.#limit());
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
