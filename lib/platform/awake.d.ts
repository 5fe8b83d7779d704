/** Whether `work` settles within `ms` of running time. The wait goes in steps, and a pause uses up only one. */
export declare function settlesWhileAwake(ms: number, work: Promise<unknown>): Promise<boolean>;
/** Like `withDeadline`, but `ms` is running time. */
export declare function withAwakeDeadline<T>(ms: number, late: () => Error, parent: AbortSignal, work: (signal: AbortSignal) => Promise<T>): Promise<T>;
