import * as v from 'valibot';
import type { Action } from './protocol.ts';
declare const PageRequest: v.VariantSchema<"method", [v.ObjectSchema<{
    readonly method: v.PicklistSchema<["overview", "imports", "folders", "ownsCommand", "toolTitles"], undefined>;
}, undefined>, v.ObjectSchema<{
    readonly method: v.PicklistSchema<["server", "log"], undefined>;
    readonly name: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>;
}, undefined>, v.ObjectSchema<{
    readonly method: v.LiteralSchema<"start", undefined>;
    readonly action: v.GenericSchema<Action>;
}, undefined>, v.ObjectSchema<{
    readonly method: v.LiteralSchema<"progress", undefined>;
    readonly id: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>;
}, undefined>, v.ObjectSchema<{
    readonly method: v.LiteralSchema<"answer", undefined>;
    readonly name: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>;
    readonly folder: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>, undefined>;
    readonly address: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>, undefined>;
}, undefined>], undefined>;
export type PageRequest = v.InferOutput<typeof PageRequest>;
export declare function parseRequest(payload: unknown): PageRequest;
export {};
