import { type LogEntry } from '../connection/log/log-file.ts';
import { type CommandContext, type Report } from './command.ts';
export interface ServerLogData {
    server: string;
    /** The last ones, oldest first. */
    entries: LogEntry[];
    /** How many the log has in all. */
    total: number;
}
/** The value of `--lines`. */
export declare function lineCount(given: unknown): number;
export declare function entryText({ at, source, level, text }: LogEntry): string;
export declare function logs({ servers, host }: Pick<CommandContext, 'servers' | 'host'>, name: string, lines?: number): Promise<Report<ServerLogData>>;
/** Shows the last entries, and then each new one, until the signal aborts. */
export declare function followLog({ servers, host, signal }: CommandContext, name: string, lines: number, show: (entry: LogEntry) => void): Promise<void>;
