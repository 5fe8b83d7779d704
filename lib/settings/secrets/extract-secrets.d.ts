import { type JsonObject } from '../../platform/json/json.ts';
export interface ExtractedSecrets {
    readonly settings: JsonObject;
    /** The values by their names. */
    readonly secrets: Record<string, string>;
    /** The settings that held them, such as `env.TOKEN` and `args`. */
    readonly keys: readonly string[];
}
/** For a server that is there already. */
export interface Change {
    readonly before: JsonObject;
    /** The keys that the user has just given. Any other value stays as it is written. */
    readonly keys: readonly string[];
    /** The secrets of `before` that nothing names after the change. */
    readonly released: ReadonlySet<string>;
}
/**
 * A new secret gets none of `takenNames`, so one that is in use is never overwritten. A new value for a secret of
 * `change` keeps its name, whatever the value looks like, so the file stays the same for every machine that shares it.
 */
export declare function extractSecrets(server: string, given: JsonObject, takenNames?: ReadonlySet<string>, change?: Change): ExtractedSecrets;
