import { type JsonObject } from '../../platform/json.ts';
export interface ExtractedSecrets {
    readonly settings: JsonObject;
    /** The values by their new names. */
    readonly secrets: Record<string, string>;
}
/** No new name is one of `takenNames`, so a secret that is in use is never overwritten. */
export declare function extractSecrets(server: string, given: JsonObject, takenNames: readonly string[]): ExtractedSecrets;
