import { type Text } from '../../language/text.ts';
import { type JsonObject } from '../../platform/json/json.ts';
export interface Installation {
    readonly profile: string;
    /** Where the profile's package.json says that it came from. */
    readonly source?: string;
    readonly version: string;
    /** The first release has a bundle that inserts no row. */
    readonly readsServersFile: boolean;
    readonly switchedOff: boolean;
}
export declare function manifestPath(folder: string): string;
export declare function readManifest(folder: string): Promise<JsonObject>;
/** The names of a profile's bundles, if its manifest has that list. */
export declare function bundlesIn({ dsh }: JsonObject): string[] | undefined;
/** The switch on dsh's Plugins page takes a package out of the profile's bundles, and leaves it installed. */
export declare function isSwitchedOff(manifest: JsonObject): boolean;
export declare function switchedOffNote(profile: string): Text;
export declare function installationIn(home: string, profile: string): Promise<Installation | undefined>;
export declare function profileNames(home: string): Promise<string[]>;
export declare function installations(home: string): Promise<Installation[]>;
