import { type JsonObject } from '../../platform/json/json.ts';
import { type Entry } from './read-row.ts';
export declare const SERVERS_FILE = "servers.json";
export declare function serversFilePath(home: string): string;
/** Whether this is the config of the row that our bundle inserts. */
export declare function readsServersFile(config: unknown): boolean;
/** Undefined if there is no such file yet. */
export declare function readServersText(path: string): Promise<string | undefined>;
/** What these servers mean when they stand in servers.json. */
export declare function entriesOfServers(servers: JsonObject, home: string): Promise<Entry[]>;
/** A file that cannot be used gives one entry, which holds the fault. */
export declare function readServersFile(home: string): Promise<Entry[]>;
/** The entries of any row of ours, the bundle's included. */
export declare function readEntries(config: unknown, label: string, home: string): Promise<Entry[]>;
/** The file from which a row takes servers, if it has one. */
export declare function fileOfRow(config: unknown, home: string): string | undefined;
/** Switches off each entry of servers.json whose name a row has too. */
export declare function yieldToRows(entries: readonly Entry[], ofRows: readonly {
    readonly name: string;
}[]): Entry[];
