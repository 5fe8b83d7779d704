import { type Json, type JsonObject } from '../platform/json.ts';
export type Repaired = {
    readonly schema: JsonObject;
    readonly repairs: string[];
} | {
    readonly problem: string;
};
/** Takes a schema that is ours to change, and mends it in place. */
export declare function repairSchema(schema: Json | undefined): Repaired;
