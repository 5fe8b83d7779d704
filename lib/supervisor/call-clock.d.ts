import type { Spec } from '../config/schema.ts';
export declare class CallClock {
    #private;
    constructor(spec: Spec, caller: AbortSignal);
    /** Aborts with the caller's reason, or with a `timeout` fault while a reply is awaited. */
    get signal(): AbortSignal;
    /** What remains of the whole. A wait between requests must keep within it. */
    get leftMs(): number;
    /** A request has gone out, or has shown progress. */
    awaitReply(): void;
    requestEnded(): void;
    /** Stands still until a person's answer has come. */
    pausedFor<T>(answer: Promise<T>): Promise<T>;
    stop(): void;
}
