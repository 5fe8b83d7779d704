export interface LockOptions {
    /** Ends only the wait for the lock. */
    readonly signal: AbortSignal;
    /** Left out, it is the file's real path plus `.lock`, so that all links to one file share it. */
    readonly lockFile?: string;
    /** Called once, if another holder keeps us waiting for two seconds. */
    readonly onWait?: () => void;
}
/** Waits until nobody else can be writing `file`, and removes its drafts. Resolves to the function that releases it. */
export declare function acquireLock(file: string, { signal, lockFile, onWait }: LockOptions): Promise<() => void>;
/** Holds the lock of `file` while `work` runs. */
export declare function withLock<T>(file: string, options: LockOptions, work: () => Promise<T>): Promise<T>;
