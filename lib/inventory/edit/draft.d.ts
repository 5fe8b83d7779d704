import { type Words } from '../../language/text.ts';
import { type WriteOptions } from '../../platform/files/files.ts';
import type { JsonObject } from '../../platform/json/json.ts';
import type { Listed } from '../resolve.ts';
export interface Draft {
    readonly path: string;
    /** What a message calls it. */
    readonly place: Words;
    /** A server's own keys, as they are written here. */
    read(listed: Listed): Promise<JsonObject>;
    put(listed: Listed, settings: JsonObject): Promise<void>;
    add(name: string, settings: JsonObject): void;
    remove(listed: Listed): Promise<void>;
    rename(listed: Listed, name: string): Promise<void>;
    /** Throws if the edit cannot be written down. */
    render(): string;
    /** Resolves to the path of the backup, if it made one. */
    save(): Promise<string | undefined>;
}
/** Replaces the text that was read. It fails if an editor or another program has saved the file since. */
export declare function replaceText(path: string, before: string | undefined, after: string, { keepsBackup, mode }?: Pick<WriteOptions, 'mode'> & {
    keepsBackup?: boolean;
}): Promise<string | undefined>;
export declare function backupsOf(path: string): Promise<string[]>;
