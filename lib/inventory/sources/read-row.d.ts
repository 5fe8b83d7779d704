import { Fault } from '../../fault/fault.ts';
import { type Words } from '../../language/text.ts';
import { type JsonObject } from '../../platform/json/json.ts';
import type { KeyPath } from '../dialects/document.ts';
import type { ListedServer } from './config-file.ts';
import { type Raw } from '../../settings/keys.ts';
import type { Spec } from '../../settings/schema.ts';
export interface Entry {
    readonly name: string;
    /** The fault, if the settings are not valid. */
    readonly spec: Spec | Fault;
    /** As they are written, with the defaults of its row. */
    readonly settings: JsonObject;
    /** Where it is in its JSON file. */
    readonly path?: KeyPath;
    readonly warnings: readonly Words[];
    /** Known even when the settings are not valid. */
    readonly failOnStartupError: boolean;
    /** The variables that it names as credentials. Known even when the settings are not valid. */
    readonly credentialVariables: readonly string[];
    /** The full path of the other client's file that it comes from. */
    readonly configFile?: string;
    /** It is not a server: `spec` says why the row's file cannot be used. */
    readonly isFileFault?: boolean;
}
/** A fault in the entry names its file and line. `overrides` are the user's own keys for this server. */
export declare function listedEntry(name: string, listed: ListedServer, defaults?: Raw, overrides?: Raw): Entry;
/**
 * `label` names a server that has no usable name. `home` is what a relative `configFile` is relative to. `cwd` is the
 * user's folder, for a file that has settings for each project.
 */
export declare function readRow(config: unknown, label: string, home: string, cwd?: string): Promise<Entry[]>;
