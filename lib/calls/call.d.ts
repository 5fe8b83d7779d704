import type { JsonObject } from '../platform/json/json.ts';
import type { Connection, SendOptions } from '../connection/transport/connection.ts';
import type { CallTarget } from './call-target.ts';
import type { Caller } from './caller.ts';
export interface Call {
    send(connection: Connection, options: SendOptions): Promise<JsonObject>;
    /** Whether running it twice does no harm. */
    isRepeatable(): boolean;
    /** Adds a line for the model to the result. */
    note?(line: string): void;
}
export declare function runCall(call: Call, caller: Caller, target: CallTarget): Promise<JsonObject>;
