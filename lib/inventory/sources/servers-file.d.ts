import { type Entry } from './read-row.ts';
export declare const SERVERS_FILE = "servers.json";
export declare function serversFilePath(home: string): string;
/** Whether this is the config of the row that our bundle inserts. */
export declare function readsServersFile(config: unknown): boolean;
/** Undefined if there is no such file yet. */
export declare function readServersText(path: string): Promise<string | undefined>;
/** Users paste vendors' snippets into the file, so it is read as any `mcpServers` file is. Throws if it cannot be used. */
export declare function entriesInServersText(text: string, home: string): Promise<Entry[]>;
/** With `mustHaveText`, a file with nothing in it is a fault: that is what a save on a full disk leaves. */
export declare function readServersFile(home: string, mustHaveText?: boolean): Promise<Entry[]>;
/** The entries of any row of ours, the bundle's included. */
export declare function readEntries(config: unknown, label: string, home: string, hadServers?: boolean): Promise<Entry[]>;
/** The file from which a row takes servers, if it has one. */
export declare function fileOfRow(config: unknown, home: string): string | undefined;
