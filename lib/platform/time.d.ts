/** The longest delay that a Node timer accepts. */
export declare const MAX_TIMER_MS: number;
/** For work that no caller may stop. */
export declare const NEVER_ABORTED: AbortSignal;
export declare function ignore(): undefined;
/** Lets work continue without awaiting it. An unhandled rejection would end the user's dsh. */
export declare function detach(work: Promise<unknown>): void;
/** Rejects with the signal's own reason when it aborts. */
export declare function sleep(ms: number, signal?: AbortSignal): Promise<void>;
/** Stops waiting for `work` when `signal` aborts. The work itself goes on. */
export declare function abortable<T>(work: Promise<T>, signal: AbortSignal): Promise<T>;
/** Whether `work` settles, either way, within `ms`. */
export declare function settlesWithin(ms: number, work: Promise<unknown>): Promise<boolean>;
/** Calls `abort` with the reason when `signal` aborts, or at once if it has. Returns a function that stops listening. */
export declare function onAbort(signal: AbortSignal | undefined, abort: (reason: unknown) => void): () => void;
/** Gives `work` a signal that aborts when `parent` does, or with `timeoutError()` after `ms`. Rejects as soon as it aborts. */
export declare function withDeadline<T>(ms: number, timeoutError: () => Error, parent: AbortSignal | undefined, work: (signal: AbortSignal) => Promise<T>): Promise<T>;
export interface BackoffPolicy {
    readonly initialDelayMs: number;
    readonly maxDelayMs: number;
}
/** The wait after the nth failure in a row: it doubles up to a maximum. `random`, in [0, 1), takes off up to 25%. */
export declare function backoff(failures: number, policy: BackoffPolicy, random: number): number;
