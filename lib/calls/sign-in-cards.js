import { abortable } from '../platform/time.js';
/** dsh starts the calls of one step one after another. A "no" also holds for those that follow at once. */
const SAME_STEP_MS = 300;
export class SignInCards {
    #cards = new WeakMap();
    async share(caller, show) {
        const { conversation, signal } = caller;
        if (!conversation)
            return show();
        let card = this.#cards.get(conversation);
        if (!card || card.signal.aborted || performance.now() > card.holdsUntil)
            this.#cards.set(conversation, (card = { signal, answer: show(), holdsUntil: Infinity }));
        try {
            const wasShown = await abortable(card.answer, signal);
            card.holdsUntil = 0;
            return wasShown;
        }
        catch (error) {
            if (signal.aborted)
                throw error;
            if (card.signal.aborted)
                return this.share(caller, show);
            card.holdsUntil = performance.now() + SAME_STEP_MS;
            throw error;
        }
    }
}
