import type { Json, JsonObject } from '../platform/json/json.ts';
import type { Tool } from '../catalog/catalog.ts';
import { DeclaredNames } from '../catalog/schema/declared-names.ts';
export declare function declaredNamesOf(tool: Pick<Tool, 'inputSchema' | 'listedSchema' | 'aliases'>): DeclaredNames;
/** The names of one call. */
export declare class NameCheck {
    #private;
    /** Sentences that give each unknown name, and the right ones. Undefined if there is none. */
    get problem(): string | undefined;
    /** The members of `object`, under the names that the schema has for them. `null` loses nothing, so it may have any name. */
    entriesOf(object: JsonObject, declared: DeclaredNames, path: string): [string, Json][];
}
