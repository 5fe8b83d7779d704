import * as v from 'valibot';
/** Something that the user asks for. Each is carried out by a command. Only one at a time runs for a subject. */
declare const Action: v.VariantSchema<"type", [v.ObjectSchema<{
    readonly type: v.PicklistSchema<["login", "logout", "reconnect"], undefined>;
    readonly name: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>;
    readonly folder: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>, undefined>;
}, undefined>, v.ObjectSchema<{
    readonly type: v.PicklistSchema<["enable", "disable", "remove"], undefined>;
    readonly name: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>;
}, undefined>, v.ObjectSchema<{
    readonly type: v.PicklistSchema<["trust", "untrust"], undefined>;
    readonly name: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>;
}, undefined>, v.ObjectSchema<{
    readonly type: v.LiteralSchema<"add-url", undefined>;
    readonly name: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>;
    readonly url: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>;
    readonly headers: v.SchemaWithPipe<readonly [v.ArraySchema<v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>, undefined>, v.MaxLengthAction<string[], 1000, undefined>]>;
}, undefined>, v.ObjectSchema<{
    readonly type: v.LiteralSchema<"add-command", undefined>;
    readonly name: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>;
    readonly commandLine: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>;
    readonly variables: v.SchemaWithPipe<readonly [v.ArraySchema<v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>, undefined>, v.MaxLengthAction<string[], 1000, undefined>]>;
}, undefined>, v.ObjectSchema<{
    readonly type: v.LiteralSchema<"add-json", undefined>;
    readonly name: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>;
    readonly json: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>;
}, undefined>, v.ObjectSchema<{
    readonly type: v.LiteralSchema<"import", undefined>;
    readonly name: v.LiteralSchema<"", undefined>;
    readonly ids: v.SchemaWithPipe<readonly [v.ArraySchema<v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>, undefined>, v.MaxLengthAction<string[], 1000, undefined>]>;
}, undefined>, v.ObjectSchema<{
    readonly type: v.LiteralSchema<"approve-entry", undefined>;
    readonly name: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>;
    readonly folder: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>;
    readonly digest: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>;
}, undefined>, v.ObjectSchema<{
    readonly type: v.LiteralSchema<"withdraw-entry", undefined>;
    readonly name: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>;
    readonly folder: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>;
}, undefined>, v.ObjectSchema<{
    readonly type: v.LiteralSchema<"set", undefined>;
    readonly name: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>;
    readonly key: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>;
    readonly value: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>;
}, undefined>, v.ObjectSchema<{
    readonly type: v.LiteralSchema<"switch-tool", undefined>;
    readonly name: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>;
    readonly tool: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>;
    readonly on: v.BooleanSchema<undefined>;
}, undefined>, v.ObjectSchema<{
    readonly type: v.LiteralSchema<"disallow", undefined>;
    readonly name: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>;
    readonly tool: v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>, v.NonEmptyAction<string, undefined>]>;
}, undefined>, v.ObjectSchema<{
    readonly type: v.LiteralSchema<"approve", undefined>;
    readonly name: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>;
    readonly shown: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>;
}, undefined>], undefined>;
export type Action = v.InferOutput<typeof Action>;
declare const PageRequest: v.VariantSchema<"method", [v.ObjectSchema<{
    readonly method: v.PicklistSchema<["overview", "imports", "folders", "ownsCommand", "toolTitles"], undefined>;
}, undefined>, v.ObjectSchema<{
    readonly method: v.PicklistSchema<["server", "log"], undefined>;
    readonly name: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>;
}, undefined>, v.ObjectSchema<{
    readonly method: v.LiteralSchema<"start", undefined>;
    readonly action: v.VariantSchema<"type", [v.ObjectSchema<{
        readonly type: v.PicklistSchema<["login", "logout", "reconnect"], undefined>;
        readonly name: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>;
        readonly folder: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>, undefined>;
    }, undefined>, v.ObjectSchema<{
        readonly type: v.PicklistSchema<["enable", "disable", "remove"], undefined>;
        readonly name: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>;
    }, undefined>, v.ObjectSchema<{
        readonly type: v.PicklistSchema<["trust", "untrust"], undefined>;
        readonly name: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>;
    }, undefined>, v.ObjectSchema<{
        readonly type: v.LiteralSchema<"add-url", undefined>;
        readonly name: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>;
        readonly url: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>;
        readonly headers: v.SchemaWithPipe<readonly [v.ArraySchema<v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>, undefined>, v.MaxLengthAction<string[], 1000, undefined>]>;
    }, undefined>, v.ObjectSchema<{
        readonly type: v.LiteralSchema<"add-command", undefined>;
        readonly name: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>;
        readonly commandLine: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>;
        readonly variables: v.SchemaWithPipe<readonly [v.ArraySchema<v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>, undefined>, v.MaxLengthAction<string[], 1000, undefined>]>;
    }, undefined>, v.ObjectSchema<{
        readonly type: v.LiteralSchema<"add-json", undefined>;
        readonly name: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>;
        readonly json: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>;
    }, undefined>, v.ObjectSchema<{
        readonly type: v.LiteralSchema<"import", undefined>;
        readonly name: v.LiteralSchema<"", undefined>;
        readonly ids: v.SchemaWithPipe<readonly [v.ArraySchema<v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>, undefined>, v.MaxLengthAction<string[], 1000, undefined>]>;
    }, undefined>, v.ObjectSchema<{
        readonly type: v.LiteralSchema<"approve-entry", undefined>;
        readonly name: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>;
        readonly folder: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>;
        readonly digest: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>;
    }, undefined>, v.ObjectSchema<{
        readonly type: v.LiteralSchema<"withdraw-entry", undefined>;
        readonly name: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>;
        readonly folder: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>;
    }, undefined>, v.ObjectSchema<{
        readonly type: v.LiteralSchema<"set", undefined>;
        readonly name: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>;
        readonly key: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>;
        readonly value: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>;
    }, undefined>, v.ObjectSchema<{
        readonly type: v.LiteralSchema<"switch-tool", undefined>;
        readonly name: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>;
        readonly tool: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>;
        readonly on: v.BooleanSchema<undefined>;
    }, undefined>, v.ObjectSchema<{
        readonly type: v.LiteralSchema<"disallow", undefined>;
        readonly name: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>;
        readonly tool: v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>, v.NonEmptyAction<string, undefined>]>;
    }, undefined>, v.ObjectSchema<{
        readonly type: v.LiteralSchema<"approve", undefined>;
        readonly name: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>;
        readonly shown: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>;
    }, undefined>], undefined>;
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
