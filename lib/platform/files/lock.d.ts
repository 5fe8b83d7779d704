/** Waits for the lock at `path` until `signal` aborts. Resolves to the function that releases it. */
export declare function acquireLock(path: string, signal: AbortSignal): Promise<() => void>;
/** Holds the lock at `path` while `work` runs. `signal` ends only the wait for the lock. */
export declare function withLock<T>(path: string, signal: AbortSignal, work: () => Promise<T>): Promise<T>;
