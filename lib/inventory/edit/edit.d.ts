import { type Words } from '../../language/text.ts';
import type { Host } from '../../platform/host.ts';
import type { JsonObject } from '../../platform/json/json.ts';
import type { PatchFile } from '../profile/patch-file.ts';
import { type Profile } from '../profile/profile.ts';
import type { Listed } from '../resolve.ts';
import type { Draft } from './draft.ts';
import { RowDraft } from './row-draft.ts';
import { SecretChanges } from './secret-changes.ts';
export interface EditContext {
    readonly host: Host;
    readonly signal: AbortSignal;
    /** The conversation's folder. Where there is no conversation, `host.cwd` stands in for it. */
    readonly workspace?: string;
}
/** Where a new server can be written. */
export type Destination = 'serversFile' | 'row' | 'project';
export interface Saved {
    readonly files: readonly string[];
    readonly backups: readonly string[];
    /** For the user. */
    readonly notes: readonly Words[];
}
export declare class Edit {
    #private;
    secrets: SecretChanges;
    private constructor();
    /** If `work` throws, nothing changes. All processes share one lock for this. A dry run takes none, and saves nothing. */
    static run<T>(context: EditContext, dryRun: boolean, work: (edit: Edit) => Promise<T>): Promise<[T, Saved]>;
    /** The profile that this edit is for. */
    get profile(): Profile;
    /** The inventory as it will be. */
    list(): Promise<Listed[]>;
    /** The draft of the file in which this server is written, or to which such servers are added. */
    draftOf(place: Listed | Destination): Promise<Draft>;
    rowDraft(profile?: Profile, file?: PatchFile): RowDraft;
    /** Resolves to the settings as they are written. */
    add(destination: Destination, name: string, given: JsonObject): Promise<JsonObject>;
    /** Only the secrets among `changedKeys` are taken out, and one that gets a new value keeps its name. */
    put(listed: Listed, given: JsonObject, changedKeys: readonly string[]): Promise<void>;
}
