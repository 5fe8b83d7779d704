import * as v from 'valibot';
declare const EditedRow: v.ObjectSchema<{
    readonly name: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>, undefined>;
    readonly text: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>;
    readonly from: v.OptionalSchema<v.NumberSchema<undefined>, undefined>;
    readonly replaced: v.RecordSchema<v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>, v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>, undefined>;
}, undefined>;
export type EditedRow = v.InferOutput<typeof EditedRow>;
declare const EditedField: v.ObjectSchema<{
    readonly key: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>;
    readonly stamp: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>;
    readonly rows: v.SchemaWithPipe<readonly [v.ArraySchema<v.ObjectSchema<{
        readonly name: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>, undefined>;
        readonly text: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>;
        readonly from: v.OptionalSchema<v.NumberSchema<undefined>, undefined>;
        readonly replaced: v.RecordSchema<v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>, v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>, undefined>;
    }, undefined>, undefined>, v.MaxLengthAction<{
        name?: string | undefined;
        text: string;
        from?: number | undefined;
        replaced: {
            [x: string]: string;
        };
    }[], 50000, undefined>]>;
}, undefined>;
export type EditedField = v.InferOutput<typeof EditedField>;
/** Each of the `strays` is removed, and with `respell` its value goes to the key that was meant. */
declare const FormEdit: v.ObjectSchema<{
    readonly fields: v.SchemaWithPipe<readonly [v.ArraySchema<v.ObjectSchema<{
        readonly key: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>;
        readonly stamp: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>;
        readonly rows: v.SchemaWithPipe<readonly [v.ArraySchema<v.ObjectSchema<{
            readonly name: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>, undefined>;
            readonly text: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>;
            readonly from: v.OptionalSchema<v.NumberSchema<undefined>, undefined>;
            readonly replaced: v.RecordSchema<v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>, v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>, undefined>;
        }, undefined>, undefined>, v.MaxLengthAction<{
            name?: string | undefined;
            text: string;
            from?: number | undefined;
            replaced: {
                [x: string]: string;
            };
        }[], 50000, undefined>]>;
    }, undefined>, undefined>, v.MaxLengthAction<{
        key: string;
        stamp: string;
        rows: {
            name?: string | undefined;
            text: string;
            from?: number | undefined;
            replaced: {
                [x: string]: string;
            };
        }[];
    }[], 50000, undefined>]>;
    readonly strays: v.SchemaWithPipe<readonly [v.ArraySchema<v.ObjectSchema<{
        readonly key: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>;
        readonly respell: v.BooleanSchema<undefined>;
    }, undefined>, undefined>, v.MaxLengthAction<{
        key: string;
        respell: boolean;
    }[], 50000, undefined>]>;
}, undefined>;
export type FormEdit = v.InferOutput<typeof FormEdit>;
/** Something that the user asks for. Each is carried out by a command. */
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
    readonly headers: v.SchemaWithPipe<readonly [v.ArraySchema<v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>, undefined>, v.MaxLengthAction<string[], 50000, undefined>]>;
}, undefined>, v.ObjectSchema<{
    readonly type: v.LiteralSchema<"add-command", undefined>;
    readonly name: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>;
    readonly commandLine: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>;
    readonly variables: v.SchemaWithPipe<readonly [v.ArraySchema<v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>, undefined>, v.MaxLengthAction<string[], 50000, undefined>]>;
    readonly sandbox: v.OptionalSchema<v.ObjectSchema<{
        readonly hosts: v.SchemaWithPipe<readonly [v.ArraySchema<v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>, undefined>, v.MaxLengthAction<string[], 50000, undefined>]>;
        readonly folders: v.SchemaWithPipe<readonly [v.ArraySchema<v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>, undefined>, v.MaxLengthAction<string[], 50000, undefined>]>;
    }, undefined>, undefined>;
}, undefined>, v.ObjectSchema<{
    readonly type: v.LiteralSchema<"add-json", undefined>;
    readonly name: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>;
    readonly json: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>;
}, undefined>, v.ObjectSchema<{
    readonly type: v.LiteralSchema<"import", undefined>;
    readonly name: v.LiteralSchema<"", undefined>;
    readonly ids: v.SchemaWithPipe<readonly [v.ArraySchema<v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>, undefined>, v.MaxLengthAction<string[], 50000, undefined>]>;
}, undefined>, v.ObjectSchema<{
    readonly type: v.LiteralSchema<"approve-entry", undefined>;
    readonly name: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>;
    readonly folder: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>;
    readonly digest: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>;
}, undefined>, v.ObjectSchema<{
    readonly type: v.PicklistSchema<["withdraw-entry", "refuse-entry"], undefined>;
    readonly name: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>;
    readonly folder: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>;
}, undefined>, v.ObjectSchema<{
    readonly type: v.LiteralSchema<"save", undefined>;
    readonly name: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>;
    readonly edit: v.ObjectSchema<{
        readonly fields: v.SchemaWithPipe<readonly [v.ArraySchema<v.ObjectSchema<{
            readonly key: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>;
            readonly stamp: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>;
            readonly rows: v.SchemaWithPipe<readonly [v.ArraySchema<v.ObjectSchema<{
                readonly name: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>, undefined>;
                readonly text: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>;
                readonly from: v.OptionalSchema<v.NumberSchema<undefined>, undefined>;
                readonly replaced: v.RecordSchema<v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>, v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>, undefined>;
            }, undefined>, undefined>, v.MaxLengthAction<{
                name?: string | undefined;
                text: string;
                from?: number | undefined;
                replaced: {
                    [x: string]: string;
                };
            }[], 50000, undefined>]>;
        }, undefined>, undefined>, v.MaxLengthAction<{
            key: string;
            stamp: string;
            rows: {
                name?: string | undefined;
                text: string;
                from?: number | undefined;
                replaced: {
                    [x: string]: string;
                };
            }[];
        }[], 50000, undefined>]>;
        readonly strays: v.SchemaWithPipe<readonly [v.ArraySchema<v.ObjectSchema<{
            readonly key: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>;
            readonly respell: v.BooleanSchema<undefined>;
        }, undefined>, undefined>, v.MaxLengthAction<{
            key: string;
            respell: boolean;
        }[], 50000, undefined>]>;
    }, undefined>;
}, undefined>, v.ObjectSchema<{
    readonly type: v.LiteralSchema<"switch-tools", undefined>;
    readonly name: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>;
    readonly on: v.SchemaWithPipe<readonly [v.ArraySchema<v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>, undefined>, v.MaxLengthAction<string[], 50000, undefined>]>;
    readonly off: v.SchemaWithPipe<readonly [v.ArraySchema<v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>, undefined>, v.MaxLengthAction<string[], 50000, undefined>]>;
}, undefined>, v.ObjectSchema<{
    readonly type: v.LiteralSchema<"disallow", undefined>;
    readonly name: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>;
    readonly folder: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>, undefined>;
    readonly conversation: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>, undefined>;
    readonly tool: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>, undefined>;
}, undefined>, v.ObjectSchema<{
    readonly type: v.LiteralSchema<"disallow-setting", undefined>;
    readonly name: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>;
    readonly key: v.PicklistSchema<["toolApproval", "allowTools"], undefined>;
}, undefined>, v.ObjectSchema<{
    readonly type: v.LiteralSchema<"approve", undefined>;
    readonly name: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>;
    readonly shown: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>;
}, undefined>], undefined>;
export type Action = v.InferOutput<typeof Action>;
declare const PageRequest: v.VariantSchema<"method", [v.ObjectSchema<{
    readonly method: v.PicklistSchema<["overview", "imports", "permissions", "waitingProjects", "ownsCommand", "toolTitles"], undefined>;
}, undefined>, v.ObjectSchema<{
    readonly method: v.PicklistSchema<["server", "tools", "log"], undefined>;
    readonly name: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>;
}, undefined>, v.ObjectSchema<{
    readonly method: v.LiteralSchema<"search", undefined>;
    readonly query: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>;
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
        readonly headers: v.SchemaWithPipe<readonly [v.ArraySchema<v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>, undefined>, v.MaxLengthAction<string[], 50000, undefined>]>;
    }, undefined>, v.ObjectSchema<{
        readonly type: v.LiteralSchema<"add-command", undefined>;
        readonly name: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>;
        readonly commandLine: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>;
        readonly variables: v.SchemaWithPipe<readonly [v.ArraySchema<v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>, undefined>, v.MaxLengthAction<string[], 50000, undefined>]>;
        readonly sandbox: v.OptionalSchema<v.ObjectSchema<{
            readonly hosts: v.SchemaWithPipe<readonly [v.ArraySchema<v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>, undefined>, v.MaxLengthAction<string[], 50000, undefined>]>;
            readonly folders: v.SchemaWithPipe<readonly [v.ArraySchema<v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>, undefined>, v.MaxLengthAction<string[], 50000, undefined>]>;
        }, undefined>, undefined>;
    }, undefined>, v.ObjectSchema<{
        readonly type: v.LiteralSchema<"add-json", undefined>;
        readonly name: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>;
        readonly json: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>;
    }, undefined>, v.ObjectSchema<{
        readonly type: v.LiteralSchema<"import", undefined>;
        readonly name: v.LiteralSchema<"", undefined>;
        readonly ids: v.SchemaWithPipe<readonly [v.ArraySchema<v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>, undefined>, v.MaxLengthAction<string[], 50000, undefined>]>;
    }, undefined>, v.ObjectSchema<{
        readonly type: v.LiteralSchema<"approve-entry", undefined>;
        readonly name: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>;
        readonly folder: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>;
        readonly digest: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>;
    }, undefined>, v.ObjectSchema<{
        readonly type: v.PicklistSchema<["withdraw-entry", "refuse-entry"], undefined>;
        readonly name: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>;
        readonly folder: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>;
    }, undefined>, v.ObjectSchema<{
        readonly type: v.LiteralSchema<"save", undefined>;
        readonly name: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>;
        readonly edit: v.ObjectSchema<{
            readonly fields: v.SchemaWithPipe<readonly [v.ArraySchema<v.ObjectSchema<{
                readonly key: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>;
                readonly stamp: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>;
                readonly rows: v.SchemaWithPipe<readonly [v.ArraySchema<v.ObjectSchema<{
                    readonly name: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>, undefined>;
                    readonly text: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>;
                    readonly from: v.OptionalSchema<v.NumberSchema<undefined>, undefined>;
                    readonly replaced: v.RecordSchema<v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>, v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>, undefined>;
                }, undefined>, undefined>, v.MaxLengthAction<{
                    name?: string | undefined;
                    text: string;
                    from?: number | undefined;
                    replaced: {
                        [x: string]: string;
                    };
                }[], 50000, undefined>]>;
            }, undefined>, undefined>, v.MaxLengthAction<{
                key: string;
                stamp: string;
                rows: {
                    name?: string | undefined;
                    text: string;
                    from?: number | undefined;
                    replaced: {
                        [x: string]: string;
                    };
                }[];
            }[], 50000, undefined>]>;
            readonly strays: v.SchemaWithPipe<readonly [v.ArraySchema<v.ObjectSchema<{
                readonly key: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>;
                readonly respell: v.BooleanSchema<undefined>;
            }, undefined>, undefined>, v.MaxLengthAction<{
                key: string;
                respell: boolean;
            }[], 50000, undefined>]>;
        }, undefined>;
    }, undefined>, v.ObjectSchema<{
        readonly type: v.LiteralSchema<"switch-tools", undefined>;
        readonly name: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>;
        readonly on: v.SchemaWithPipe<readonly [v.ArraySchema<v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>, undefined>, v.MaxLengthAction<string[], 50000, undefined>]>;
        readonly off: v.SchemaWithPipe<readonly [v.ArraySchema<v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>, undefined>, v.MaxLengthAction<string[], 50000, undefined>]>;
    }, undefined>, v.ObjectSchema<{
        readonly type: v.LiteralSchema<"disallow", undefined>;
        readonly name: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>;
        readonly folder: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>, undefined>;
        readonly conversation: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>, undefined>;
        readonly tool: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, number, undefined>]>, undefined>;
    }, undefined>, v.ObjectSchema<{
        readonly type: v.LiteralSchema<"disallow-setting", undefined>;
        readonly name: v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MaxLengthAction<string, 4096, undefined>]>;
        readonly key: v.PicklistSchema<["toolApproval", "allowTools"], undefined>;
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
