import type { ReconnectPolicy } from '../config/schema.ts';
import { Fault } from '../fault/fault.ts';
/** `failures` counts those in a row, and carries over a connection too short to prove anything. */
export type State = {
    readonly tag: 'disabled';
} | {
    readonly tag: 'idle';
} | {
    readonly tag: 'connecting';
} | {
    readonly tag: 'connected';
    readonly failures: number;
    readonly since: number;
}
/** Without `retryAt`, the next attempt is under way. */
 | {
    readonly tag: 'reconnecting';
    readonly failures: number;
    readonly fault: Fault;
    readonly retryAt?: number;
} | {
    readonly tag: 'needs-auth';
    readonly fault: Fault;
    readonly failures?: number;
} | {
    readonly tag: 'failed';
    readonly fault: Fault;
    readonly gaveUp?: boolean;
};
export type Event = {
    readonly type: 'attempt';
} | {
    readonly type: 'listed';
    readonly now: number;
}
/** `random` is in [0, 1). */
 | {
    readonly type: 'fail';
    readonly fault: Fault;
    readonly now: number;
    readonly random: number;
} | {
    readonly type: 'rest';
} | {
    readonly type: 'dispose';
};
export declare function faultOf(state: State): Fault | undefined;
export declare function transition(state: State, event: Event, policy: ReconnectPolicy): State;
