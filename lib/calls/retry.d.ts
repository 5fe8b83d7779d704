import { type JsonObject } from '../platform/json/json.ts';
export type Retry = 
/** The connection ended before the request ran. */
{
    readonly action: 'resend';
}
/** The request may have run, but its reply was lost, and running it again does no harm. */
 | {
    readonly action: 'repeat';
}
/** The server refused something that a new connection may do differently. */
 | {
    readonly action: 'reconnect';
} | {
    readonly action: 'wait';
    readonly ms: number;
} | {
    readonly action: 'sign-in';
}
/** The server wants the user to visit these pages first. */
 | {
    readonly action: 'open-links';
    readonly links: readonly JsonObject[];
};
export interface RetryState {
    /** What has been done for this call so far. */
    readonly earlier: readonly Retry[];
    /** Whether it only reads, or the server has marked it as idempotent. */
    readonly repeatable: boolean;
    /** Whether its reply may have collided with another one. */
    readonly mayHaveCollided: boolean;
    readonly canAskUser: boolean;
    /** What remains of the time for the whole call. */
    readonly leftMs: number;
    /** The most that all waits for a rate limit may add up to. */
    readonly maxWaitMs: number;
}
/** Whether the call would be sent again if its reply were lost. */
export declare function canRepeat(state: RetryState): boolean;
/** Undefined means that the call fails with this error. */
export declare function decideRetry(error: unknown, state: RetryState): Retry | undefined;
