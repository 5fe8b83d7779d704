import { RpcError } from '../../fault/fault.js';
import { MAX_TIMER_MS, withDeadline } from '../../platform/time.js';
import { OutputTail } from './output-tail.js';
import { findSignInLink } from './sign-in-link.js';
const MAX_KEPT_CHARS = 16_384;
/** Output is read this long after it begins, so that a code can follow its link. */
const SETTLE_MS = 250;
/** A link that is not certain counts only if the server keeps us waiting for this much longer. */
const DOUBT_MS = 750;
/** A server that prints link after link, and answers nothing, must not flood the user. */
const MAX_LINKS_IN_A_ROW = 10;
/** A client id is public, and the link is of no use without it. @see https://www.rfc-editor.org/rfc/rfc6749#section-2.2 */
function masked({ url, userCode }, secrets) {
    const parts = url.split(/(?<=[?&]client_id=)([^&#]*)/);
    return {
        url: parts.map((part, at) => (at % 2 === 1 ? part : secrets.mask(part))).join(''),
        userCode: userCode && secrets.mask(userCode),
    };
}
export class PrintedSignIn {
    #output = new OutputTail(MAX_KEPT_CHARS);
    #listeners = new Set();
    /** The time limits that have run out while a user is shown the link. */
    #overdue = new Set();
    /** Present while a process runs. */
    #secrets;
    #link;
    #linksInARow = 0;
    #readTimer;
    #waits = 0;
    #viewers = 0;
    /** Present until the server has answered, or its process has ended. Only a user may be shown it. */
    get link() {
        return this.#link;
    }
    /** Whether we are waiting for the server. */
    get isAwaited() {
        return this.#waits > 0;
    }
    get isShown() {
        return this.#viewers > 0;
    }
    /** Calls `listener` when `link` changes. Returns a function that stops that. */
    onChange(listener) {
        this.#listeners.add(listener);
        return () => void this.#listeners.delete(listener);
    }
    /** A process starts, with these secrets. Without them, it ends. */
    setProcess(secrets) {
        this.#secrets = secrets;
        this.forget();
    }
    add(output) {
        if (!this.#secrets)
            return;
        this.#output.add(output.slice(-MAX_KEPT_CHARS));
        this.#readTimer ??= setTimeout(() => this.#read({ mayDoubt: true }), SETTLE_MS).unref();
    }
    forget() {
        this.#output.clear();
        this.#linksInARow = 0;
        if (this.#link)
            this.#set(undefined);
    }
    /** Waits for the server. If it answers, and nothing else waits, the sign-in is over. A refusal shows no such thing. */
    async waitFor(reply, isRefusal = () => false) {
        this.#waits++;
        let hasAnswered = false;
        try {
            const value = await reply;
            hasAnswered = !isRefusal(value);
            if (!hasAnswered)
                this.#read();
            return value;
        }
        catch (error) {
            if (error instanceof RpcError)
                this.#read();
            throw error;
        }
        finally {
            if (--this.#waits === 0 && hasAnswered) {
                if (this.#link)
                    this.forget();
                else
                    this.#read();
            }
        }
    }
    /** No time limit of `after` ends before `showing` has settled. */
    async whileShown(showing) {
        this.#viewers++;
        try {
            return await showing;
        }
        finally {
            if (--this.#viewers === 0)
                for (const resume of this.#overdue)
                    resume();
        }
    }
    /** Calls `expire` after `ms`, but not while a user is shown the link. Returns a function that cancels this. */
    after(ms, expire) {
        const timer = setTimeout(() => (this.isShown ? this.#overdue.add(resume) : expire()), Math.min(ms, MAX_TIMER_MS));
        const resume = () => {
            this.#overdue.delete(resume);
            // A server that has put its link behind it, as by starting again, gets its time anew.
            if (this.#link)
                expire();
            else
                timer.refresh();
        };
        return () => {
            clearTimeout(timer);
            this.#overdue.delete(resume);
        };
    }
    /** As `withDeadline`, with the time limit of `after`. */
    async withDeadline(ms, late, parent, work) {
        const expired = new AbortController();
        const cancel = this.after(ms, () => expired.abort(late()));
        return withDeadline(Infinity, late, AbortSignal.any([parent, expired.signal]), work).finally(cancel);
    }
    #read({ mayDoubt = false } = {}) {
        if (!this.#readTimer)
            return;
        clearTimeout(this.#readTimer);
        this.#readTimer = undefined;
        const found = findSignInLink(this.#output.text);
        // What a server said while nobody waited must not be taken for the reason of a later wait.
        if (!this.isAwaited)
            this.#output.clear();
        if (!found || !(found.isCertain || this.isAwaited))
            return;
        if (!found.isCertain && mayDoubt) {
            this.#readTimer = setTimeout(() => this.#read(), DOUBT_MS).unref();
            return;
        }
        const link = masked(found, this.#secrets);
        const isNew = link.url !== this.#link?.url || link.userCode !== this.#link.userCode;
        if (isNew && URL.canParse(link.url) && this.#linksInARow++ < MAX_LINKS_IN_A_ROW)
            this.#set(link);
    }
    #set(link) {
        this.#link = link;
        for (const listener of this.#listeners)
            listener();
    }
}
