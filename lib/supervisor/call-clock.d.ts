import type { Spec } from '../config/schema.ts';
export declare class CallClock {
    #private;
    constructor(spec: Spec, caller: AbortSignal);
    /** Aborts with a `timeout` fault, or with the caller's reason. */
    get signal(): AbortSignal;
    readonly progress: () => void;
    pause(): void;
    resume(): void;
    /** A pause that is never resumed. */
    stop(): void;
}
