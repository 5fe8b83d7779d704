export interface Turn {
    end(): void;
}
export interface Waiter {
    /** No other call may run while this one does. */
    readonly alone: boolean;
    readonly conversation: object | undefined;
}
interface Limits {
    maxCalls(): number;
    /** Whether only the calls of one conversation may run side by side. */
    takesTurns(): boolean;
}
export declare class CallQueue {
    #private;
    constructor(limits: Limits);
    /** A turn, if the call need not wait for one. */
    tryStart(entry: Waiter): Turn | undefined;
    waitForTurn(waiter: Waiter, signal: AbortSignal): Promise<Turn>;
}
export {};
