import type { ReconnectPolicy } from '../settings/schema.ts';
import { Fault } from '../fault/fault.ts';
import type { Negotiated } from '../connection/transport/connection.ts';
/** A slow retry in the background, of a fault that the user must fix if it lasts. The state stays while it runs. */
interface Recheck {
    readonly count: number;
    /** Absent while it is under way. */
    readonly at?: number;
}
/**
 * Times are those of `performance.now()`. `failures` counts the failures in a row. A connection that ends soon does
 * not reset it, so a server that keeps crashing is started less and less often.
 */
export type State = 
/** It is switched off: by its settings, by the user's "no" to it, or because another entry wins its name. */
{
    readonly tag: 'disabled';
}
/** `dsh-mcp` cannot work out its settings. */
 | {
    readonly tag: 'unchecked';
}
/** Its row or its entry is gone. This is final. */
 | {
    readonly tag: 'removed';
}
/** The first attempt has not begun. Outside the supervisor this shows as `connecting`. */
 | {
    readonly tag: 'not-started';
}
/** It is not in use, and connects at the next call. */
 | {
    readonly tag: 'idle';
} | {
    readonly tag: 'connecting';
} | {
    readonly tag: 'connected';
    readonly failures: number;
    readonly since: number;
    readonly negotiated: Negotiated;
    /** A call was refused because it needs a sign-in, or more scopes. */
    readonly signInFault?: Fault;
    /** Why the last change to the tool list could not be read. */
    readonly listFault?: Fault;
}
/** Without `retryAt`, the next attempt is under way. */
 | {
    readonly tag: 'reconnecting';
    readonly failures: number;
    readonly fault: Fault;
    readonly retryAt?: number;
} | {
    readonly tag: 'needs-auth';
    readonly failures: number;
    readonly fault: Fault;
    readonly recheck?: Recheck;
} | {
    readonly tag: 'failed';
    readonly fault: Fault;
    readonly recheck?: Recheck;
};
export type Event = {
    readonly type: 'attempt';
} | {
    readonly type: 'recheck';
} | {
    readonly type: 'connected';
    readonly now: number;
    readonly negotiated: Negotiated;
}
/** `hasWorked`: it was connected before, with these settings and this account. `random` is in [0, 1). */
 | {
    readonly type: 'fail';
    readonly fault: Fault;
    readonly hasWorked: boolean;
    readonly now: number;
    readonly random: number;
} | {
    readonly type: 'call-needs-sign-in';
    readonly fault: Fault;
}
/** The tools were listed again, or that failed. */
 | {
    readonly type: 'relisted';
    readonly fault: Fault | undefined;
} | {
    readonly type: 'idle';
} | {
    readonly type: 'remove';
};
export declare function faultOf(state: State): Fault | undefined;
/** When the next attempt in the background is due, if one is. */
export declare function nextAttemptAt(state: State): number | undefined;
/** Returns the same object if nothing changes. */
export declare function transition(state: State, event: Event, policy: ReconnectPolicy): State;
export {};
