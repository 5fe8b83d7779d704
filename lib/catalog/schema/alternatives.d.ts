import { type Json, type JsonObject } from '../../platform/json/json.ts';
export declare class Alternatives {
    #private;
    constructor(root: JsonObject);
    /** A value that matches one of `schemas` matches one of these. Where that is too hard to tell, they allow anything. */
    of(schemas: readonly (Json | undefined)[]): readonly JsonObject[];
}
