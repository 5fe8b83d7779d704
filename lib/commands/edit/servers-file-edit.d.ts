import type { Entry } from '../../inventory/sources/read-row.ts';
import type { Host } from '../../platform/host.ts';
import { type JsonObject } from '../../platform/json/json.ts';
export interface EditOptions {
    /** Check and report, but write nothing. */
    readonly dryRun?: boolean;
}
/** servers.json as it will be once it is saved. Each `key` is a server's key in the file, which need not be its name. */
export declare class ServersDraft {
    #private;
    readonly path: string;
    private constructor();
    static read(host: Host): Promise<ServersDraft>;
    get servers(): JsonObject;
    /** A host that also knows the secrets which are not saved yet. */
    get host(): Host;
    /** The entries by their keys. */
    entries(): Promise<Map<string, Entry>>;
    find(name: string): Promise<{
        key: string;
        entry: Entry;
    } | undefined>;
    /**
     * Gives a server these settings, or removes it. Literal secrets go to the store, and only what differs is rewritten.
     * With `changedKeys`, that holds for those keys alone, and a secret that gets a new value keeps its name.
     */
    put(key: string, given: JsonObject | undefined, changedKeys?: readonly string[]): Promise<void>;
    /** Saves the secrets of a server again, as its `oauth.store` now says. */
    resealSecrets(key: string): Promise<void>;
    /** Secrets are saved before the file that names them, and deleted after it. Resolves to notes for the user. */
    save(): Promise<string[]>;
}
/**
 * Runs `edit` on the file as it is now, and saves the result, under a lock that all processes share. If `edit` throws,
 * nothing changes. Resolves to the lines that `edit` gave, and those about secrets and the file.
 */
export declare function editServersFile({ host, signal }: {
    readonly host: Host;
    readonly signal: AbortSignal;
}, { dryRun }: EditOptions, edit: (draft: ServersDraft) => Promise<string[]>): Promise<string[]>;
