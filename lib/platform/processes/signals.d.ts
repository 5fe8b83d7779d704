/** Must be synchronous, and must not throw. */
type Cleanup = (reason: 'exit' | 'hangup') => void;
/** Runs `cleanup` when the process exits, or ends by SIGHUP. Returns a function that cancels this. */
export declare function onProcessEnd(cleanup: Cleanup): () => void;
/** Makes a SIGHUP wait until `work` has settled, for at most `MAX_EXIT_HOLD_MS`. Returns `work`. */
export declare function holdExit<T>(work: Promise<T>): Promise<T>;
export {};
