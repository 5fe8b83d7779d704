import { type Json, type JsonObject } from '../../platform/json/json.ts';
import { type Aliases } from './aliases.ts';
export type Repaired = {
    readonly schema: JsonObject;
    readonly repairs: string[];
    readonly aliases: Aliases;
    readonly addedChars: number;
} | {
    readonly problem: string;
};
/** Never changes `schema`, and returns that same object if it needs no repair. The work is linear in its size. */
export declare function repairSchema(schema: Json | undefined): Repaired;
