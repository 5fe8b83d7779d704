/** Runs `operation` again, for a few seconds, while it fails for that reason. */
export declare function retryWhileBusy<T>(operation: () => Promise<T>): Promise<T>;
