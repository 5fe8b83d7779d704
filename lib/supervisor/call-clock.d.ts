import type { Spec } from '../config/schema.ts';
export declare class CallClock {
    #private;
    constructor(spec: Spec, caller: AbortSignal);
    /** What remains of the time for the whole call. A wait between requests must stay within it. */
    get leftMs(): number;
    /** The signal aborts with the caller's reason, or with a `timeout` fault. */
    startRequest(): AbortSignal;
    progressed(): void;
    endRequest(): void;
    /** Stands still until the user's answer has come. */
    pausedFor<T>(answer: Promise<T>): Promise<T>;
    stop(): void;
}
