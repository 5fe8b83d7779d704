import * as v from 'valibot';
declare const LogEntry: v.ObjectSchema<{
    /** ISO 8601. */
    readonly at: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.TransformAction<string, string>]>;
    /** `server` is a log message of the protocol, `stdout` is output that is not a message, and `client` is us. */
    readonly source: v.PicklistSchema<["stderr", "stdout", "server", "client"], undefined>;
    /** A level of RFC 5424, as in the protocol. */
    readonly level: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.TransformAction<string, string>]>, undefined>;
    /** One line, masked. */
    readonly text: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.TransformAction<string, string>]>;
}, undefined>;
export type LogEntry = v.InferOutput<typeof LogEntry>;
/** How far a log has been read. A file keeps its inode when it becomes the older one. */
export interface LogPosition {
    readonly inode: bigint;
    readonly offset: number;
}
/** The hash also keeps `Git` from `git` where file names ignore case, and `con` from the device of Windows. */
export declare function logPath(home: string, server: string, project?: string): string;
export declare function appendLogEntries(path: string, entries: readonly LogEntry[]): Promise<void>;
/** The entries after `from`, oldest first. A damaged line is left out. */
export declare function readLogEntries(path: string, from?: LogPosition): Promise<{
    entries: LogEntry[];
    position: LogPosition | undefined;
}>;
export {};
