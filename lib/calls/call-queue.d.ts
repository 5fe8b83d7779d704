export interface Turn {
    end(): void;
}
export declare class CallQueue {
    #private;
    constructor(limit: () => number);
    /** A turn, if the call need not wait for one. */
    tryStart(alone: boolean): Turn | undefined;
    waitForTurn(alone: boolean, signal: AbortSignal): Promise<Turn>;
}
