/** Waits for the lock at `path` until `signal` aborts. Resolves to the function that releases it. */
export declare function acquireLock(path: string, signal: AbortSignal): Promise<() => void>;
