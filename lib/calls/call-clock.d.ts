import type { Spec } from '../settings/schema.ts';
import { type Fault } from '../fault/fault.ts';
/** How long a call waits for a lost server. However short its time limit is, a crashed server has time to start again. */
export declare function outageWaitMs({ toolCallTimeoutMs }: Spec): number;
export declare class CallClock {
    #private;
    constructor(spec: Spec, caller: AbortSignal);
    /** What remains of the time for the whole call. A wait between requests must stay within it. */
    get leftMs(): number;
    /**
     * The signal aborts when the caller's does, or with a `timeout` fault. `onQuiet` is called if the request begins
     * with `QUIET_MS` of silence.
     */
    startRequest(onQuiet?: () => void): AbortSignal;
    progressed(): void;
    /** Ends the request that is under way with this fault. */
    abort(fault: Fault): void;
    endRequest(): void;
    /** Stands still until the user's answer has come. */
    pausedFor<T>(answer: Promise<T>): Promise<T>;
    stop(): void;
}
