import type { JsonObject } from '../platform/json/json.ts';
import { type CallClock } from './call-clock.ts';
import type { CallTarget } from './call-target.ts';
import type { Caller } from './caller.ts';
export declare class TaskFollower {
    #private;
    /** `handle` is the result of the `tools/call` that started the task. */
    constructor(handle: JsonObject, caller: Caller, target: CallTarget, clock: CallClock);
    /** The tool's result. If we stop waiting for any reason, the task is cancelled. */
    run(): Promise<JsonObject>;
}
