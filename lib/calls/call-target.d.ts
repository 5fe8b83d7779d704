import type { Spec } from '../settings/schema.ts';
import type { Fault } from '../fault/fault.ts';
import type { Connection } from '../connection/transport/connection.ts';
import type { CallQueue } from './call-queue.ts';
import type { Caller } from './caller.ts';
import type { LostReplies } from './lost-replies.ts';
import type { Questions } from './questions.ts';
export interface AcquireOptions {
    /** Try even where the settings turn retrying off. */
    readonly force: boolean;
    readonly limitMs: number;
}
export interface CallTarget {
    readonly spec: Spec;
    readonly queue: CallQueue;
    readonly lostReplies: LostReplies;
    readonly questions: Questions;
    /** Rejects with the reason why there is no connection. */
    acquire(signal: AbortSignal, options: AcquireOptions): Promise<Connection>;
    reportFault(connection: Connection, fault: Fault): void;
    checkHealth(signal: AbortSignal): Promise<void>;
    reconnect(): void;
    /** Replaces the connection if a question on it could be for a call that another conversation gave up. True if it does. */
    makeRoomFor(caller: Caller, connection: Connection): boolean;
    /** Whether it will never connect again. */
    isRemoved(): boolean;
    /** False if there was no user to ask. */
    readonly signIn: () => Promise<boolean>;
}
