import type { ElicitResult } from '@modelcontextprotocol/client';
import type { JsonObject } from '../platform/json/json.ts';
import type { CallClock } from './call-clock.ts';
import type { Caller } from './caller.ts';
interface AskingServer {
    readonly name: string;
    url(): string | undefined;
    /** Is told of each open call, for a question that comes outside the protocol. Returns what to call when that call ends. */
    follow(caller: Caller, clock: CallClock): () => void;
    onUntracedQuestion(): void;
}
interface OpenCall {
    readonly caller: Caller;
    readonly clock: CallClock;
    /** Adds a line for the model to the call's result. */
    readonly note: (line: string) => void;
    /** Called when the call ends. */
    readonly endListeners: (() => void)[];
}
type LinksOutcome = 'accepted' | 'refused' | 'absent';
export declare class Questions {
    #private;
    constructor(server: AskingServer);
    /** Registers a call that awaits its reply. `ask` takes the questions that are known to be for this call. */
    open(caller: Caller, clock: CallClock, note: OpenCall['note']): {
        ask: (params: JsonObject, signal: AbortSignal) => Promise<ElicitResult>;
        close: () => void;
    };
    /** Notes that a call was given up before its reply. Many servers ignore a cancellation, so it may still ask. */
    abandoned({ conversation }: Caller, connection: object): void;
    /** Whether a call that another conversation has given up may still ask on this connection. */
    mayAskForAnother({ conversation }: Caller, connection: object): boolean;
    askForUnknownCall(connection: object, params: JsonObject, signal: AbortSignal): Promise<ElicitResult>;
    /** `isRepeated`: the user has accepted the links before, but the server still asks. */
    askToOpen(links: readonly JsonObject[], caller: Caller, isRepeated: boolean): Promise<LinksOutcome>;
}
export {};
