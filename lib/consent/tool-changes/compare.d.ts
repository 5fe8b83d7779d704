import * as v from 'valibot';
import { type JsonObject } from '../../platform/json/json.ts';
import type { Catalog, Tool } from '../../catalog/catalog.ts';
/** What a tool's fingerprint covers, besides its name and description. */
declare const Signature: v.ObjectSchema<{
    readonly inputSchema: v.CustomSchema<JsonObject, undefined>;
    readonly outputSchema: v.OptionalSchema<v.CustomSchema<JsonObject, undefined>, undefined>;
    readonly readOnly: v.BooleanSchema<undefined>;
    readonly needsTasks: v.BooleanSchema<undefined>;
}, undefined>;
export declare const Change: v.ObjectSchema<{
    readonly at: v.NumberSchema<undefined>;
    readonly added: v.ArraySchema<v.StringSchema<undefined>, undefined>;
    readonly changed: v.ArraySchema<v.ObjectSchema<{
        readonly name: v.StringSchema<undefined>;
        readonly descriptionWas: v.StringSchema<undefined>;
        readonly signatureWas: v.OptionalSchema<v.ObjectSchema<{
            readonly inputSchema: v.CustomSchema<JsonObject, undefined>;
            readonly outputSchema: v.OptionalSchema<v.CustomSchema<JsonObject, undefined>, undefined>;
            readonly readOnly: v.BooleanSchema<undefined>;
            readonly needsTasks: v.BooleanSchema<undefined>;
        }, undefined>, undefined>;
    }, undefined>, undefined>;
    readonly removed: v.ArraySchema<v.StringSchema<undefined>, undefined>;
    readonly instructions: v.BooleanSchema<undefined>;
    readonly instructionsWere: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
}, undefined>;
export declare const ToolList: v.ObjectSchema<{
    readonly version: v.LiteralSchema<1, undefined>;
    /** For each tool: its raw name, its fingerprint, and its description and signature, to show what it was. Skills are among them. */
    readonly tools: v.ArraySchema<v.TupleSchema<[v.StringSchema<undefined>, v.StringSchema<undefined>, v.StringSchema<undefined>, v.OptionalSchema<v.ObjectSchema<{
        readonly inputSchema: v.CustomSchema<JsonObject, undefined>;
        readonly outputSchema: v.OptionalSchema<v.CustomSchema<JsonObject, undefined>, undefined>;
        readonly readOnly: v.BooleanSchema<undefined>;
        readonly needsTasks: v.BooleanSchema<undefined>;
    }, undefined>, undefined>], undefined>, undefined>;
    /** A digest. */
    readonly instructions: v.StringSchema<undefined>;
    readonly instructionsText: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
    readonly lastChange: v.OptionalSchema<v.ObjectSchema<{
        readonly at: v.NumberSchema<undefined>;
        readonly added: v.ArraySchema<v.StringSchema<undefined>, undefined>;
        readonly changed: v.ArraySchema<v.ObjectSchema<{
            readonly name: v.StringSchema<undefined>;
            readonly descriptionWas: v.StringSchema<undefined>;
            readonly signatureWas: v.OptionalSchema<v.ObjectSchema<{
                readonly inputSchema: v.CustomSchema<JsonObject, undefined>;
                readonly outputSchema: v.OptionalSchema<v.CustomSchema<JsonObject, undefined>, undefined>;
                readonly readOnly: v.BooleanSchema<undefined>;
                readonly needsTasks: v.BooleanSchema<undefined>;
            }, undefined>, undefined>;
        }, undefined>, undefined>;
        readonly removed: v.ArraySchema<v.StringSchema<undefined>, undefined>;
        readonly instructions: v.BooleanSchema<undefined>;
        readonly instructionsWere: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
    }, undefined>, undefined>;
}, undefined>;
export type Signature = v.InferOutput<typeof Signature>;
export type Change = v.InferOutput<typeof Change>;
export type ToolList = v.InferOutput<typeof ToolList>;
export declare const NOTHING_TRUSTED: ToolList;
export declare function signatureOf({ inputSchema, outputSchema, readOnly, needsTasks }: Tool): Signature;
/** The record that trusts all of `catalog`. Signatures make it as large as the catalog, so they are optional. */
export declare function trustedRecord(catalog: Catalog, { signatures }: {
    signatures: boolean;
}): ToolList;
export declare function compare(before: ToolList, after: ToolList, at: number): Change | undefined;
/** Moves `trusted` towards `listed`, but only in the parts that are still as they were when the user was `shown` them. */
export declare function acceptShown(trusted: ToolList, listed: ToolList, shown: ToolList): ToolList;
export {};
