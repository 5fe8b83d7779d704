import type { YAMLMap, YAMLSeq } from 'yaml';
import { type Text } from '../../language/text.ts';
import { type JsonObject } from '../../platform/json/json.ts';
import { type PatchFile } from './patch-file.ts';
export declare const BUILT_IN = "@deepseek-ai/dsh-mcp-client";
/** The row of dsh's own MCP manager. It is in a bundle of dsh's, so we see only the patches that configure it. */
export declare const MANAGER: {
    id: string;
    name: string;
};
/** A place in a patch file. */
export interface PatchLocation {
    readonly file: PatchFile;
    readonly list: YAMLSeq;
    readonly node: YAMLMap;
}
export interface ProfileRow extends PatchLocation {
    /** Its id, name, config and so on, after later patches. */
    readonly fields: JsonObject;
    readonly parent?: ProfileRow;
    /** The later patches that changed it. */
    readonly overrides: PatchLocation[];
}
export interface Profile {
    readonly name: string;
    readonly folder: string;
    /** The profile's own patch file: the only one that is ever edited. */
    readonly file: PatchFile;
    /** All the patch files that dsh reads for it, in order. */
    readonly files: readonly PatchFile[];
    readonly rows: readonly ProfileRow[];
    /** Entries outside `insert` that match no row. dsh ignores them, and shows no warning. */
    readonly unmatched: readonly ProfileRow[];
}
export declare function isBuiltIn({ fields }: ProfileRow): boolean;
/** Whether it is a row of this plugin, other than the one that our bundle inserts. */
export declare function isOurs({ fields }: ProfileRow): boolean;
export declare function isDisabled(row: ProfileRow): boolean;
export declare function serverNameIn({ fields: { config } }: ProfileRow): string | undefined;
/** Where the row's config was last set. A patch replaces a config as a whole. */
export declare function configLocation(row: ProfileRow): PatchLocation;
export declare function describeLocation({ file, node }: PatchLocation): Text;
export declare function hasPackage(folder: string): boolean;
export declare function readProfile(home: string, name: string): Promise<Profile>;
/** Works the rows out from the documents as they are now, which may have been edited. */
export declare function withRows(profile: Omit<Profile, 'rows' | 'unmatched'>): Profile;
export declare function allProfiles(home: string): Promise<Profile[]>;
export declare function otherProfiles(home: string, own: string): Promise<Profile[]>;
