import type { ElicitResult } from '@modelcontextprotocol/client';
import type { JsonObject } from '../platform/json.ts';
import type { CallClock } from './call-clock.ts';
import type { Caller } from './caller.ts';
export declare class Questions {
    #private;
    constructor(server: string, serverUrl: () => string | undefined);
    /** Registers a call that has been sent. `heardOf` says whether it is still open. */
    open(caller: Caller, clock: CallClock): {
        heardOf(): boolean;
        close(): void;
    };
    /** The question goes to the call that was heard of last: one that can be traced is first reported as its progress. */
    receive(params: JsonObject, signal: AbortSignal): Promise<ElicitResult>;
    /** Whether the user accepted every link. */
    askToOpen(links: readonly JsonObject[], { person, signal }: Caller): Promise<boolean>;
}
