import type { Spec } from '../config/schema.ts';
import { Fault } from '../fault/fault.ts';
import type { JsonObject } from '../platform/json.ts';
import type { Connection, SendOptions } from '../transport/connection.ts';
import type { Burst, CallQueue } from './call-queue.ts';
import type { Caller } from './caller.ts';
import type { Questions } from './questions.ts';
export interface Call {
    send(connection: Connection, options: SendOptions): Promise<JsonObject>;
    /** Whether running it twice does no harm. */
    isRepeatable(): boolean;
    /** The server asked a question that may have been for this call, and nobody could tell whose it was. */
    onQuestionCancelled?(): void;
}
export interface AcquireOptions {
    /** Try even where the settings turn retrying off. */
    readonly force: boolean;
    readonly limitMs: number;
}
/** All that a call needs of its server. */
export interface CallTarget {
    readonly spec: Spec;
    readonly queue: CallQueue;
    readonly questions: Questions;
    /** Rejects with the reason why there is no connection. */
    acquire(signal: AbortSignal, options: AcquireOptions): Promise<Connection>;
    reportFault(connection: Connection, fault: Fault): void;
    /** A call that was lost beside others has now been sent alone. */
    reportSentAlone(connection: Connection, lostIn: Burst, answered: boolean): void;
    checkHealth(signal: AbortSignal): Promise<void>;
    reconnect(): void;
    /** False if there was no user to ask. */
    signIn(): Promise<boolean>;
}
export declare function runCall(call: Call, caller: Caller, target: CallTarget): Promise<JsonObject>;
