import type { ServerLog } from './server-log.ts';
declare const PERMITS: {
    readonly unneeded: 'no question needed';
    readonly allowTools: 'the setting allowTools';
    readonly toolApproval: 'the setting toolApproval: never';
    readonly fullAccess: "dsh's setting Full access";
    readonly always: 'an "always"';
    readonly conversation: 'this conversation';
    readonly once: 'once';
    readonly terminal: 'typed in a terminal';
};
/** What allowed a call. */
export type Permit = keyof typeof PERMITS;
/** Ends a call that was not allowed. The message is for the model, and `why` for the log. */
export declare class CallRefused extends Error {
    readonly why: string;
    constructor(message: string, why: string);
}
export declare const callLine: (tool: string, text: string) => string;
export declare class CallRecord {
    #private;
    /** Set when the call is sent. */
    permit: Permit | undefined;
    constructor(log: ServerLog, tool: string);
    /** The time that the user took to answer is not the call's. */
    restartClock(): void;
    /** Passes on the outcome of `call`, and logs it. */
    of<T>(call: Promise<T>, stopped: AbortSignal): Promise<T>;
}
export {};
