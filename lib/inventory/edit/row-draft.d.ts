import { type YAMLMap } from 'yaml';
import { type Text } from '../../language/text.ts';
import type { Host } from '../../platform/host.ts';
import { type JsonObject } from '../../platform/json/json.ts';
import { type PatchFile } from '../profile/patch-file.ts';
import { type Profile, type ProfileRow } from '../profile/profile.ts';
import type { Listed } from '../resolve.ts';
import type { RowInFile } from '../sources/profile-rows.ts';
import { type Draft } from './draft.ts';
export declare const rowOf: ({ source }: Listed) => RowInFile;
export declare class RowDraft implements Draft {
    #private;
    readonly path: string;
    readonly place: Text;
    /** `file` is one that the profile reads. */
    constructor(profile: Profile, file: PatchFile, host: Host);
    read(listed: Listed): Promise<JsonObject>;
    put(listed: Listed, settings: JsonObject): Promise<void>;
    add(serverName: string, settings: JsonObject): void;
    /** Appends a row for one server, and returns it. */
    addRow(serverName: string, config: object): YAMLMap;
    requirePackage(): void;
    remove(listed: Listed): Promise<void>;
    /** Removes a row, the patches that changed it, and an `insert` that it leaves empty. */
    removeRow({ file, list, node, overrides }: ProfileRow): void;
    rename(listed: Listed, name: string): Promise<void>;
    render(): string;
    save(): Promise<string | undefined>;
}
