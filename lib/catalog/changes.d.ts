import * as v from 'valibot';
import type { Catalog } from './catalog.ts';
export declare const Change: v.ObjectSchema<{
    readonly at: v.NumberSchema<undefined>;
    readonly added: v.ArraySchema<v.StringSchema<undefined>, undefined>;
    readonly changed: v.ArraySchema<v.ObjectSchema<{
        readonly name: v.StringSchema<undefined>;
        readonly descriptionWas: v.StringSchema<undefined>;
    }, undefined>, undefined>;
    readonly removed: v.ArraySchema<v.StringSchema<undefined>, undefined>;
    readonly instructions: v.BooleanSchema<undefined>;
}, undefined>;
export declare const Trusted: v.ObjectSchema<{
    readonly version: v.LiteralSchema<1, undefined>;
    /** For each tool: its raw name, its fingerprint, and its description, to show what it was. */
    readonly tools: v.ArraySchema<v.TupleSchema<[v.StringSchema<undefined>, v.StringSchema<undefined>, v.StringSchema<undefined>], undefined>, undefined>;
    /** A digest. */
    readonly instructions: v.StringSchema<undefined>;
    readonly lastChange: v.OptionalSchema<v.ObjectSchema<{
        readonly at: v.NumberSchema<undefined>;
        readonly added: v.ArraySchema<v.StringSchema<undefined>, undefined>;
        readonly changed: v.ArraySchema<v.ObjectSchema<{
            readonly name: v.StringSchema<undefined>;
            readonly descriptionWas: v.StringSchema<undefined>;
        }, undefined>, undefined>;
        readonly removed: v.ArraySchema<v.StringSchema<undefined>, undefined>;
        readonly instructions: v.BooleanSchema<undefined>;
    }, undefined>, undefined>;
}, undefined>;
export type Change = v.InferOutput<typeof Change>;
export type Trusted = v.InferOutput<typeof Trusted>;
export declare function trust({ tools, instructions }: Pick<Catalog, 'tools' | 'instructions'>, lastChange?: Change): Trusted;
export declare function compare(trusted: Trusted, catalog: Catalog): Change | undefined;
