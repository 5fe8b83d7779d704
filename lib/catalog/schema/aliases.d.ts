import { type JsonObject } from '../../platform/json/json.ts';
/** Pairs of an alias and the server's own name. */
export type Aliases = readonly (readonly [alias: string, name: string])[];
export declare function isPortableName(name: string): boolean;
/** Renames parameters in `root`, which must have `properties`. */
export declare function aliasParameters(root: JsonObject): Aliases;
