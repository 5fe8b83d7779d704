export declare class SerialQueue {
    #private;
    /** If `work` fails, only this promise rejects. Later work still runs. */
    run<T>(work: () => Promise<T>): Promise<T>;
    /** Resolves once all the work that was added so far has ended. Never rejects. */
    finished(): Promise<unknown>;
}
