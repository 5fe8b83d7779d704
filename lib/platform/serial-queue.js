// Runs pieces of async work one after another, in the order in which they came.
import { ignore } from './time.js';
export class SerialQueue {
    #last = Promise.resolve();
    /** If `work` fails, only this promise rejects. Later work still runs. */
    run(work) {
        const result = this.#last.then(work);
        this.#last = result.catch(ignore);
        return result;
    }
    /** Resolves once all the work that was added so far has ended. Never rejects. */
    finished() {
        return this.#last;
    }
}
