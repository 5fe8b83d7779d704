/** All the calls from one moment when the server had none to the next such moment. */
export interface Burst {
    calls: number;
    answered: number;
}
export interface Turn {
    readonly burst: Burst;
    end(): void;
}
export declare class CallQueue {
    #private;
    constructor(limit: () => number);
    /** A turn, if the call need not wait for one. */
    tryStart(alone: boolean): Turn | undefined;
    waitForTurn(alone: boolean, signal: AbortSignal): Promise<Turn>;
}
