import type { ElicitResult } from '@modelcontextprotocol/client';
import type { JsonObject } from '../platform/json/json.ts';
import type { CallClock } from './call-clock.ts';
import type { Caller } from './caller.ts';
/** Is told of each open call, for a question that comes outside the protocol. Returns what to call when that call ends. */
type Follow = (caller: Caller, clock: CallClock) => () => void;
export declare class Questions {
    #private;
    constructor(server: string, serverUrl: () => string | undefined, follow: Follow);
    /** Registers a call that awaits its reply. `ask` takes the questions that are known to be for this call. */
    open(caller: Caller, clock: CallClock, onQuestionCancelled: () => void): {
        ask: (params: JsonObject, signal: AbortSignal) => Promise<ElicitResult>;
        close: () => void;
    };
    /** Notes that a call was given up before its reply. Many servers ignore a cancellation. */
    abandoned({ conversation }: Caller): void;
    /**
     * Before revision 2026-07-28, a question on stdio or SSE does not say which call it is for. If calls of several
     * conversations are open, it is cancelled, because one conversation must never answer for another.
     */
    askForUnknownCall(params: JsonObject, signal: AbortSignal): Promise<ElicitResult>;
    /** Whether the user accepted every link. */
    askToOpen(links: readonly JsonObject[], caller: Caller): Promise<boolean>;
}
export {};
