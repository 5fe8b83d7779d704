import * as v from 'valibot';
declare const Filesystem: v.ObjectSchema<{
    readonly allowWrite: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnknownSchema, v.TransformAction<unknown, unknown[]>, v.ArraySchema<v.GenericSchema<string>, undefined>]>, readonly []>;
    readonly denyWrite: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnknownSchema, v.TransformAction<unknown, unknown[]>, v.ArraySchema<v.GenericSchema<string>, undefined>]>, readonly []>;
    readonly denyRead: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnknownSchema, v.TransformAction<unknown, unknown[]>, v.ArraySchema<v.GenericSchema<string>, undefined>]>, readonly []>;
    readonly allowRead: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnknownSchema, v.TransformAction<unknown, unknown[]>, v.ArraySchema<v.GenericSchema<string>, undefined>]>, readonly []>;
}, undefined>;
declare const Hosts: v.ObjectSchema<{
    readonly allowedDomains: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnknownSchema, v.TransformAction<unknown, unknown[]>, v.ArraySchema<v.GenericSchema<string>, undefined>]>, readonly []>;
    readonly deniedDomains: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnknownSchema, v.TransformAction<unknown, unknown[]>, v.ArraySchema<v.GenericSchema<string>, undefined>]>, readonly []>;
}, undefined>;
export type FilesystemRules = v.InferOutput<typeof Filesystem>;
export type HostRules = v.InferOutput<typeof Hosts>;
export interface SandboxRules {
    readonly filesystem: FilesystemRules;
    /** True leaves it open. */
    readonly network: HostRules | true;
}
/** Undefined if the server has no sandbox. */
export declare const SandboxSetting: v.SchemaWithPipe<readonly [v.LazySchema<v.BooleanSchema<string> | v.ObjectSchema<{
    readonly filesystem: v.OptionalSchema<v.SchemaWithPipe<readonly [v.CustomSchema<object, v.ErrorMessage<v.CustomIssue> | undefined>, v.ObjectSchema<{
        readonly allowWrite: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnknownSchema, v.TransformAction<unknown, unknown[]>, v.ArraySchema<v.GenericSchema<string>, undefined>]>, readonly []>;
        readonly denyWrite: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnknownSchema, v.TransformAction<unknown, unknown[]>, v.ArraySchema<v.GenericSchema<string>, undefined>]>, readonly []>;
        readonly denyRead: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnknownSchema, v.TransformAction<unknown, unknown[]>, v.ArraySchema<v.GenericSchema<string>, undefined>]>, readonly []>;
        readonly allowRead: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnknownSchema, v.TransformAction<unknown, unknown[]>, v.ArraySchema<v.GenericSchema<string>, undefined>]>, readonly []>;
    }, undefined>]>, {}>;
    readonly network: v.OptionalSchema<v.SchemaWithPipe<readonly [v.LazySchema<v.BooleanSchema<string> | v.ObjectSchema<{
        readonly allowedDomains: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnknownSchema, v.TransformAction<unknown, unknown[]>, v.ArraySchema<v.GenericSchema<string>, undefined>]>, readonly []>;
        readonly deniedDomains: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnknownSchema, v.TransformAction<unknown, unknown[]>, v.ArraySchema<v.GenericSchema<string>, undefined>]>, readonly []>;
    }, undefined>>, v.TransformAction<boolean | {
        allowedDomains: string[];
        deniedDomains: string[];
    }, true | {
        allowedDomains: string[];
        deniedDomains: string[];
    }>]>, false>;
}, undefined>>, v.TransformAction<boolean | {
    filesystem: {
        allowWrite: string[];
        denyWrite: string[];
        denyRead: string[];
        allowRead: string[];
    };
    network: true | {
        allowedDomains: string[];
        deniedDomains: string[];
    };
}, SandboxRules | undefined>]>;
/** The keys below `sandbox`. */
export declare const SANDBOX_KEYS: readonly string[];
/** Merges key by key, at every depth. `sandbox: true` keeps the rules under it. */
export declare function mergeSandbox(under: unknown, over: unknown, path?: string): unknown;
/** The value of `sandbox` that one key gives, such as `sandbox.network`. Any unknown key throws, as it may be a restriction. */
export declare function sandboxFrom(path: string, value: unknown): unknown;
export {};
