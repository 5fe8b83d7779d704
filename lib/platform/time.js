// Timers, deadlines and cancellation.
import { setTimeout as delay } from 'node:timers/promises';
/** The longest delay that a Node timer accepts. */
export const MAX_TIMER_MS = 2 ** 31 - 1;
/** For work that no caller may stop. */
export const NEVER_ABORTED = new AbortController().signal;
export function ignore() {
    return undefined;
}
/** Lets work continue without awaiting it. An unhandled rejection would end the user's dsh. */
export function detach(work) {
    work.catch(ignore);
}
/** Rejects with the signal's own reason when it aborts. */
export async function sleep(ms, signal) {
    await delay(Math.min(ms, MAX_TIMER_MS), undefined, { signal }).catch(() => signal?.throwIfAborted());
}
/** Stops waiting for `work` when `signal` aborts. The work itself goes on. */
export function abortable(work, signal) {
    return new Promise((resolve, reject) => {
        const abort = () => reject(signal.reason);
        if (signal.aborted)
            abort();
        signal.addEventListener('abort', abort, { once: true });
        work.finally(() => signal.removeEventListener('abort', abort)).then(resolve, reject);
    });
}
/** Whether `work` settles, either way, within `ms`. */
export function settlesWithin(ms, work) {
    return new Promise(resolve => {
        const timer = setTimeout(resolve, ms, false);
        const settled = () => {
            clearTimeout(timer);
            resolve(true);
        };
        work.then(settled, settled);
    });
}
/** Calls `abort` with the reason when `signal` aborts, or at once if it has. Returns a function that stops listening. */
export function onAbort(signal, abort) {
    const listener = () => abort(signal?.reason);
    if (signal?.aborted)
        listener();
    else
        signal?.addEventListener('abort', listener, { once: true });
    return () => signal?.removeEventListener('abort', listener);
}
/** Gives `work` a signal that aborts when `parent` does, or with `timeoutError()` after `ms`. Rejects as soon as it aborts. */
export async function withDeadline(ms, timeoutError, parent, work) {
    const controller = new AbortController();
    const timer = setTimeout(() => controller.abort(timeoutError()), Math.min(ms, MAX_TIMER_MS));
    const unlisten = onAbort(parent, reason => controller.abort(reason));
    try {
        controller.signal.throwIfAborted();
        return await abortable(work(controller.signal), controller.signal);
    }
    finally {
        clearTimeout(timer);
        unlisten();
    }
}
/** The wait after the nth failure in a row: it doubles up to a maximum. `random`, in [0, 1), takes off up to 25%. */
export function backoff(failures, policy, random) {
    const full = Math.min(policy.maxDelayMs, policy.initialDelayMs * 2 ** (failures - 1));
    return Math.round(full * (1 - random / 4));
}
