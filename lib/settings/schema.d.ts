import * as v from 'valibot';
export declare const VARIABLE_NAME: RegExp;
export declare const KEY_GROUPS: {
    reconnect: v.ObjectSchema<{
        enabled: v.OptionalSchema<v.BooleanSchema<"true or false">, true>;
        initialDelayMs: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.NumberSchema<undefined>, v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.DigitsAction<string, undefined>, v.TransformAction<any, number>]>], string>, v.IntegerAction<number, string>, v.MinValueAction<number, number, string>, v.MaxValueAction<number, number, string>]>, number>;
        maxDelayMs: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.NumberSchema<undefined>, v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.DigitsAction<string, undefined>, v.TransformAction<any, number>]>], string>, v.IntegerAction<number, string>, v.MinValueAction<number, number, string>, v.MaxValueAction<number, number, string>]>, number>;
        maxAttempts: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.NumberSchema<undefined>, v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.DigitsAction<string, undefined>, v.TransformAction<any, number>]>], string>, v.IntegerAction<number, string>, v.MinValueAction<number, number, string>, v.MaxValueAction<number, number, string>]>, 0>;
    }, "a map of keys">;
    tls: v.ObjectSchema<{
        caFile: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<"a string">, v.NonEmptyAction<string, "a string that is not empty">]>, undefined>;
        certFile: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<"a string">, v.NonEmptyAction<string, "a string that is not empty">]>, undefined>;
        keyFile: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<"a string">, v.NonEmptyAction<string, "a string that is not empty">]>, undefined>;
    }, "a map of keys">;
    oauth: v.ObjectSchema<{
        scopes: v.OptionalSchema<v.UnionSchema<[v.ArraySchema<v.SchemaWithPipe<readonly [v.StringSchema<"a string">, v.NonEmptyAction<string, "a string that is not empty">]>, undefined>, v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.StringSchema<"a string">, v.NonEmptyAction<string, "a string that is not empty">]>, v.TransformAction<string, string[]>]>], "a string or a list of strings">, undefined>;
        offlineAccess: v.OptionalSchema<v.BooleanSchema<"true or false">, true>;
        clientId: v.OptionalSchema<v.UnionSchema<[v.SchemaWithPipe<readonly [v.StringSchema<"a string">, v.NonEmptyAction<string, "a string that is not empty">]>, v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, "a string in quotes">, v.TransformAction<any, string>]>], "a string">, undefined>;
        clientSecret: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<"a string">, v.NonEmptyAction<string, "a string that is not empty">]>, undefined>;
        clientSecretEnv: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<"the name of a variable">, v.RegexAction<string, "the name of a variable, such as MY_TOKEN, and not its value">]>, undefined>;
        privateKeyFile: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<"a string">, v.NonEmptyAction<string, "a string that is not empty">]>, undefined>;
        keyId: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.StringSchema<undefined>, v.NumberSchema<undefined>, v.BooleanSchema<undefined>], "a string or a number">, v.TransformAction<any, string>]>, undefined>;
        assertionAudience: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<"a string">, v.NonEmptyAction<string, "a string that is not empty">]>, undefined>;
        clientMetadataUrl: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<"a string">, v.NonEmptyAction<string, "a string that is not empty">]>, undefined>;
        grant: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.TrimAction, v.ToLowerCaseAction, v.PicklistSchema<readonly ["authorization_code", "device_code", "client_credentials", "enterprise", "jwt_bearer"], string>]>, "authorization_code">;
        identityProvider: v.OptionalSchema<v.StrictObjectSchema<{
            readonly issuer: v.SchemaWithPipe<readonly [v.StringSchema<"a string">, v.NonEmptyAction<string, "a string that is not empty">]>;
            readonly clientId: v.UnionSchema<[v.SchemaWithPipe<readonly [v.StringSchema<"a string">, v.NonEmptyAction<string, "a string that is not empty">]>, v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, "a string in quotes">, v.TransformAction<any, string>]>], "a string">;
            readonly clientSecretEnv: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<"the name of a variable">, v.RegexAction<string, "the name of a variable, such as MY_TOKEN, and not its value">]>, undefined>;
        }, ({ expected }: v.StrictObjectIssue) => "a map with issuer and clientId" | "left out: the keys are issuer, clientId and clientSecretEnv" | "set">, undefined>;
        assertionFile: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<"a string">, v.NonEmptyAction<string, "a string that is not empty">]>, undefined>;
        assertionEnv: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<"the name of a variable">, v.RegexAction<string, "the name of a variable, such as MY_TOKEN, and not its value">]>, undefined>;
        dpop: v.OptionalSchema<v.BooleanSchema<"true or false">, undefined>;
        callbackHost: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.TrimAction, v.ToLowerCaseAction, v.PicklistSchema<readonly ["127.0.0.1", "localhost", "::1"], string>]>, "127.0.0.1">;
        callbackPort: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.NumberSchema<undefined>, v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.DigitsAction<string, undefined>, v.TransformAction<any, number>]>], string>, v.IntegerAction<number, string>, v.MinValueAction<number, number, string>, v.MaxValueAction<number, number, string>]>, 0>;
        callbackPath: v.OptionalSchema<v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.StringSchema<"a string">, v.NonEmptyAction<string, "a string that is not empty">]>, v.RegexAction<string, "a path such as /callback">]>, "/callback">;
        authorizationTimeoutMs: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.NumberSchema<undefined>, v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.DigitsAction<string, undefined>, v.TransformAction<any, number>]>], string>, v.IntegerAction<number, string>, v.MinValueAction<number, number, string>, v.MaxValueAction<number, number, string>]>, number>;
        requestTimeoutMs: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.NumberSchema<undefined>, v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.DigitsAction<string, undefined>, v.TransformAction<any, number>]>], string>, v.IntegerAction<number, string>, v.MinValueAction<number, number, string>, v.MaxValueAction<number, number, string>]>, number>;
        openBrowser: v.OptionalSchema<v.BooleanSchema<"true or false">, true>;
        resource: v.OptionalSchema<v.UnionSchema<[v.SchemaWithPipe<readonly [v.StringSchema<"a string">, v.NonEmptyAction<string, "a string that is not empty">]>, v.LiteralSchema<false, undefined>], "a URL, or false">, undefined>;
        issuer: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<"a string">, v.NonEmptyAction<string, "a string that is not empty">]>, undefined>;
        authServerMetadataUrl: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<"a string">, v.NonEmptyAction<string, "a string that is not empty">]>, undefined>;
        authorizationParams: v.OptionalSchema<v.SchemaWithPipe<readonly [v.CustomSchema<unknown, "a map of names to values">, v.RecordSchema<v.StringSchema<undefined>, v.SchemaWithPipe<readonly [v.UnionSchema<[v.StringSchema<undefined>, v.NumberSchema<undefined>, v.BooleanSchema<undefined>], "a string or a number">, v.TransformAction<any, string>]>, "a map of names to values">]>, {}>;
        assumePkce: v.OptionalSchema<v.BooleanSchema<"true or false">, false>;
        credentialKey: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<"a string">, v.NonEmptyAction<string, "a string that is not empty">]>, undefined>;
        store: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.TrimAction, v.ToLowerCaseAction, v.PicklistSchema<readonly ["auto", "keyring", "file"], string>]>, "auto">;
        storePath: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<"a string">, v.NonEmptyAction<string, "a string that is not empty">]>, undefined>;
    }, "a map of keys">;
};
export declare const SERVER_NAME: RegExp;
export declare const Settings: v.ObjectSchema<{
    serverName: v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.UnionSchema<[v.StringSchema<undefined>, v.NumberSchema<undefined>, v.BooleanSchema<undefined>], "a string or a number">, v.TransformAction<any, string>]>, v.RegexAction<string, "1 to 32 of the characters A-Z, a-z, 0-9, _ and -">]>;
    transport: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.TrimAction, v.ToLowerCaseAction, v.PicklistSchema<readonly ["stdio", "streamable-http", "sse"], string>]>, undefined>;
    command: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<"a string">, v.NonEmptyAction<string, "a string that is not empty">]>, undefined>;
    args: v.OptionalSchema<v.ArraySchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.StringSchema<undefined>, v.NumberSchema<undefined>, v.BooleanSchema<undefined>], "a string or a number">, v.TransformAction<any, string>]>, "a list">, readonly []>;
    env: v.OptionalSchema<v.SchemaWithPipe<readonly [v.CustomSchema<unknown, "a map of names to values">, v.RecordSchema<v.StringSchema<undefined>, v.NullishSchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.StringSchema<undefined>, v.NumberSchema<undefined>, v.BooleanSchema<undefined>], "a string or a number">, v.TransformAction<any, string>]>, undefined>, "a map of names to values">]>, {}>;
    envFile: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<"a string">, v.NonEmptyAction<string, "a string that is not empty">]>, undefined>;
    unsetEnv: v.OptionalSchema<v.ArraySchema<v.SchemaWithPipe<readonly [v.StringSchema<"a string">, v.NonEmptyAction<string, "a string that is not empty">]>, "a list of names">, undefined>;
    cwd: v.OptionalSchema<v.StringSchema<"a string">, "">;
    sandbox: v.OptionalSchema<v.SchemaWithPipe<readonly [v.LazySchema<v.BooleanSchema<"true, false or a map of keys"> | v.ObjectSchema<{
        readonly filesystem: v.OptionalSchema<v.SchemaWithPipe<readonly [v.CustomSchema<object, v.ErrorMessage<v.CustomIssue> | undefined>, v.ObjectSchema<{
            readonly allowWrite: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnknownSchema, v.TransformAction<unknown, unknown[]>, v.ArraySchema<v.GenericSchema<string>, undefined>]>, readonly []>;
            readonly denyWrite: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnknownSchema, v.TransformAction<unknown, unknown[]>, v.ArraySchema<v.GenericSchema<string>, undefined>]>, readonly []>;
            readonly denyRead: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnknownSchema, v.TransformAction<unknown, unknown[]>, v.ArraySchema<v.GenericSchema<string>, undefined>]>, readonly []>;
            readonly allowRead: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnknownSchema, v.TransformAction<unknown, unknown[]>, v.ArraySchema<v.GenericSchema<string>, undefined>]>, readonly []>;
        }, undefined>]>, {}>;
        readonly network: v.OptionalSchema<v.SchemaWithPipe<readonly [v.LazySchema<v.BooleanSchema<"true, false or a map of keys"> | v.ObjectSchema<{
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
    }, import("./sandbox.ts").SandboxRules | undefined>]>, undefined>;
    url: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<"a string">, v.NonEmptyAction<string, "a string that is not empty">]>, undefined>;
    headers: v.OptionalSchema<v.SchemaWithPipe<readonly [v.CustomSchema<unknown, "a map of names to values">, v.RecordSchema<v.StringSchema<undefined>, v.NullishSchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.StringSchema<undefined>, v.NumberSchema<undefined>, v.BooleanSchema<undefined>], "a string or a number">, v.TransformAction<any, string>]>, undefined>, "a map of names to values">]>, {}>;
    auth: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.TrimAction, v.ToLowerCaseAction, v.PicklistSchema<readonly ["none", "bearer", "oauth"], string>]>, undefined>;
    tokenEnv: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<"the name of a variable">, v.RegexAction<string, "the name of a variable, such as MY_TOKEN, and not its value">]>, undefined>;
    headerEnv: v.OptionalSchema<v.SchemaWithPipe<readonly [v.CustomSchema<unknown, "a map of names to values">, v.RecordSchema<v.StringSchema<undefined>, v.SchemaWithPipe<readonly [v.StringSchema<"the name of a variable">, v.RegexAction<string, "the name of a variable, such as MY_TOKEN, and not its value">]>, "a map of names to values">]>, {}>;
    headersHelper: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.ArraySchema<v.SchemaWithPipe<readonly [v.StringSchema<"a string">, v.NonEmptyAction<string, "a string that is not empty">]>, undefined>, v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.StringSchema<"a string">, v.NonEmptyAction<string, "a string that is not empty">]>, v.TransformAction<string, string[]>]>], "a string or a list of strings">, v.NonEmptyAction<string[], "a command and its arguments">]>, undefined>;
    tls: v.OptionalSchema<v.ObjectSchema<{
        caFile: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<"a string">, v.NonEmptyAction<string, "a string that is not empty">]>, undefined>;
        certFile: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<"a string">, v.NonEmptyAction<string, "a string that is not empty">]>, undefined>;
        keyFile: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<"a string">, v.NonEmptyAction<string, "a string that is not empty">]>, undefined>;
    }, "a map of keys">, {}>;
    proxy: v.OptionalSchema<v.UnionSchema<[v.SchemaWithPipe<readonly [v.StringSchema<"a string">, v.NonEmptyAction<string, "a string that is not empty">]>, v.LiteralSchema<false, undefined>], "a URL, or false">, undefined>;
    connectTimeoutMs: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.NumberSchema<undefined>, v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.DigitsAction<string, undefined>, v.TransformAction<any, number>]>], string>, v.IntegerAction<number, string>, v.MinValueAction<number, number, string>, v.MaxValueAction<number, number, string>]>, undefined>;
    discoveryTimeoutMs: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.NumberSchema<undefined>, v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.DigitsAction<string, undefined>, v.TransformAction<any, number>]>], string>, v.IntegerAction<number, string>, v.MinValueAction<number, number, string>, v.MaxValueAction<number, number, string>]>, number>;
    toolCallTimeoutMs: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.NumberSchema<undefined>, v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.DigitsAction<string, undefined>, v.TransformAction<any, number>]>], string>, v.IntegerAction<number, string>, v.MinValueAction<number, number, string>, v.MaxValueAction<number, number, string>]>, number>;
    maxToolCallMs: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.NumberSchema<undefined>, v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.DigitsAction<string, undefined>, v.TransformAction<any, number>]>], string>, v.IntegerAction<number, string>, v.MinValueAction<number, number, string>, v.MaxValueAction<number, number, string>]>, undefined>;
    maxConcurrentCalls: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.NumberSchema<undefined>, v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.DigitsAction<string, undefined>, v.TransformAction<any, number>]>], string>, v.IntegerAction<number, string>, v.MinValueAction<number, number, string>, v.MaxValueAction<number, number, string>]>, 0>;
    closeTimeoutMs: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.NumberSchema<undefined>, v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.DigitsAction<string, undefined>, v.TransformAction<any, number>]>], string>, v.IntegerAction<number, string>, v.MinValueAction<number, number, string>, v.MaxValueAction<number, number, string>]>, number>;
    startupWaitMs: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.NumberSchema<undefined>, v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.DigitsAction<string, undefined>, v.TransformAction<any, number>]>], string>, v.IntegerAction<number, string>, v.MinValueAction<number, number, string>, v.MaxValueAction<number, number, string>]>, number>;
    failOnStartupError: v.OptionalSchema<v.BooleanSchema<"true or false">, false>;
    reconnect: v.OptionalSchema<v.ObjectSchema<{
        enabled: v.OptionalSchema<v.BooleanSchema<"true or false">, true>;
        initialDelayMs: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.NumberSchema<undefined>, v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.DigitsAction<string, undefined>, v.TransformAction<any, number>]>], string>, v.IntegerAction<number, string>, v.MinValueAction<number, number, string>, v.MaxValueAction<number, number, string>]>, number>;
        maxDelayMs: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.NumberSchema<undefined>, v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.DigitsAction<string, undefined>, v.TransformAction<any, number>]>], string>, v.IntegerAction<number, string>, v.MinValueAction<number, number, string>, v.MaxValueAction<number, number, string>]>, number>;
        maxAttempts: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.NumberSchema<undefined>, v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.DigitsAction<string, undefined>, v.TransformAction<any, number>]>], string>, v.IntegerAction<number, string>, v.MinValueAction<number, number, string>, v.MaxValueAction<number, number, string>]>, 0>;
    }, "a map of keys">, {}>;
    lifecycle: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.TrimAction, v.ToLowerCaseAction, v.PicklistSchema<readonly ["eager", "lazy"], string>]>, "eager">;
    idleDisconnectMs: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.NumberSchema<undefined>, v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.DigitsAction<string, undefined>, v.TransformAction<any, number>]>], string>, v.IntegerAction<number, string>, v.MinValueAction<number, number, string>, v.MaxValueAction<number, number, string>]>, undefined>;
    catalogTtlMs: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.NumberSchema<undefined>, v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.DigitsAction<string, undefined>, v.TransformAction<any, number>]>], string>, v.IntegerAction<number, string>, v.MinValueAction<number, number, string>, v.MaxValueAction<number, number, string>]>, 86400000>;
    toolLoading: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.TrimAction, v.ToLowerCaseAction, v.PicklistSchema<readonly ["auto", "eager", "on-demand"], string>]>, "auto">;
    alwaysLoadTools: v.OptionalSchema<v.UnionSchema<[v.ArraySchema<v.SchemaWithPipe<readonly [v.StringSchema<"a string">, v.NonEmptyAction<string, "a string that is not empty">]>, undefined>, v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.StringSchema<"a string">, v.NonEmptyAction<string, "a string that is not empty">]>, v.TransformAction<string, string[]>]>], "a string or a list of strings">, undefined>;
    catalogDescriptionMaxLength: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.NumberSchema<undefined>, v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.DigitsAction<string, undefined>, v.TransformAction<any, number>]>], string>, v.IntegerAction<number, string>, v.MinValueAction<number, number, string>, v.MaxValueAction<number, number, string>]>, 300>;
    includeTools: v.OptionalSchema<v.UnionSchema<[v.ArraySchema<v.SchemaWithPipe<readonly [v.StringSchema<"a string">, v.NonEmptyAction<string, "a string that is not empty">]>, undefined>, v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.StringSchema<"a string">, v.NonEmptyAction<string, "a string that is not empty">]>, v.TransformAction<string, string[]>]>], "a string or a list of strings">, undefined>;
    excludeTools: v.OptionalSchema<v.UnionSchema<[v.ArraySchema<v.SchemaWithPipe<readonly [v.StringSchema<"a string">, v.NonEmptyAction<string, "a string that is not empty">]>, undefined>, v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.StringSchema<"a string">, v.NonEmptyAction<string, "a string that is not empty">]>, v.TransformAction<string, string[]>]>], "a string or a list of strings">, undefined>;
    toolApproval: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.TrimAction, v.ToLowerCaseAction, v.PicklistSchema<readonly ["auto", "always", "never"], string>]>, "auto">;
    allowTools: v.OptionalSchema<v.UnionSchema<[v.ArraySchema<v.SchemaWithPipe<readonly [v.StringSchema<"a string">, v.NonEmptyAction<string, "a string that is not empty">]>, undefined>, v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.StringSchema<"a string">, v.NonEmptyAction<string, "a string that is not empty">]>, v.TransformAction<string, string[]>]>], "a string or a list of strings">, undefined>;
    askTools: v.OptionalSchema<v.UnionSchema<[v.ArraySchema<v.SchemaWithPipe<readonly [v.StringSchema<"a string">, v.NonEmptyAction<string, "a string that is not empty">]>, undefined>, v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.StringSchema<"a string">, v.NonEmptyAction<string, "a string that is not empty">]>, v.TransformAction<string, string[]>]>], "a string or a list of strings">, undefined>;
    toolChanges: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.TrimAction, v.ToLowerCaseAction, v.PicklistSchema<readonly ["notify", "hold"], string>]>, "notify">;
    protocolVersion: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.TrimAction, v.ToLowerCaseAction, v.PicklistSchema<readonly ["auto", "legacy", "2026-07-28", "2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05", "2024-10-07"], string>]>, "auto">;
    skills: v.OptionalSchema<v.BooleanSchema<"true or false">, true>;
    maxInstructionBytes: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.NumberSchema<undefined>, v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.DigitsAction<string, undefined>, v.TransformAction<any, number>]>], string>, v.IntegerAction<number, string>, v.MinValueAction<number, number, string>, v.MaxValueAction<number, number, string>]>, 32768>;
    maxMessageBytes: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.NumberSchema<undefined>, v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.DigitsAction<string, undefined>, v.TransformAction<any, number>]>], string>, v.IntegerAction<number, string>, v.MinValueAction<number, number, string>, v.MaxValueAction<number, number, string>]>, 33554432>;
    expandTemplates: v.OptionalSchema<v.BooleanSchema<"true or false">, undefined>;
    disabled: v.OptionalSchema<v.BooleanSchema<"true or false">, false>;
    workspaces: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.ArraySchema<v.SchemaWithPipe<readonly [v.StringSchema<"a string">, v.NonEmptyAction<string, "a string that is not empty">]>, undefined>, v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.StringSchema<"a string">, v.NonEmptyAction<string, "a string that is not empty">]>, v.TransformAction<string, string[]>]>], "a string or a list of strings">, v.EveryItemAction<string[], "a list of full paths">]>, undefined>;
    oauth: v.OptionalSchema<v.ObjectSchema<{
        scopes: v.OptionalSchema<v.UnionSchema<[v.ArraySchema<v.SchemaWithPipe<readonly [v.StringSchema<"a string">, v.NonEmptyAction<string, "a string that is not empty">]>, undefined>, v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.StringSchema<"a string">, v.NonEmptyAction<string, "a string that is not empty">]>, v.TransformAction<string, string[]>]>], "a string or a list of strings">, undefined>;
        offlineAccess: v.OptionalSchema<v.BooleanSchema<"true or false">, true>;
        clientId: v.OptionalSchema<v.UnionSchema<[v.SchemaWithPipe<readonly [v.StringSchema<"a string">, v.NonEmptyAction<string, "a string that is not empty">]>, v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, "a string in quotes">, v.TransformAction<any, string>]>], "a string">, undefined>;
        clientSecret: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<"a string">, v.NonEmptyAction<string, "a string that is not empty">]>, undefined>;
        clientSecretEnv: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<"the name of a variable">, v.RegexAction<string, "the name of a variable, such as MY_TOKEN, and not its value">]>, undefined>;
        privateKeyFile: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<"a string">, v.NonEmptyAction<string, "a string that is not empty">]>, undefined>;
        keyId: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.StringSchema<undefined>, v.NumberSchema<undefined>, v.BooleanSchema<undefined>], "a string or a number">, v.TransformAction<any, string>]>, undefined>;
        assertionAudience: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<"a string">, v.NonEmptyAction<string, "a string that is not empty">]>, undefined>;
        clientMetadataUrl: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<"a string">, v.NonEmptyAction<string, "a string that is not empty">]>, undefined>;
        grant: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.TrimAction, v.ToLowerCaseAction, v.PicklistSchema<readonly ["authorization_code", "device_code", "client_credentials", "enterprise", "jwt_bearer"], string>]>, "authorization_code">;
        identityProvider: v.OptionalSchema<v.StrictObjectSchema<{
            readonly issuer: v.SchemaWithPipe<readonly [v.StringSchema<"a string">, v.NonEmptyAction<string, "a string that is not empty">]>;
            readonly clientId: v.UnionSchema<[v.SchemaWithPipe<readonly [v.StringSchema<"a string">, v.NonEmptyAction<string, "a string that is not empty">]>, v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, "a string in quotes">, v.TransformAction<any, string>]>], "a string">;
            readonly clientSecretEnv: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<"the name of a variable">, v.RegexAction<string, "the name of a variable, such as MY_TOKEN, and not its value">]>, undefined>;
        }, ({ expected }: v.StrictObjectIssue) => "a map with issuer and clientId" | "left out: the keys are issuer, clientId and clientSecretEnv" | "set">, undefined>;
        assertionFile: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<"a string">, v.NonEmptyAction<string, "a string that is not empty">]>, undefined>;
        assertionEnv: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<"the name of a variable">, v.RegexAction<string, "the name of a variable, such as MY_TOKEN, and not its value">]>, undefined>;
        dpop: v.OptionalSchema<v.BooleanSchema<"true or false">, undefined>;
        callbackHost: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.TrimAction, v.ToLowerCaseAction, v.PicklistSchema<readonly ["127.0.0.1", "localhost", "::1"], string>]>, "127.0.0.1">;
        callbackPort: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.NumberSchema<undefined>, v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.DigitsAction<string, undefined>, v.TransformAction<any, number>]>], string>, v.IntegerAction<number, string>, v.MinValueAction<number, number, string>, v.MaxValueAction<number, number, string>]>, 0>;
        callbackPath: v.OptionalSchema<v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.StringSchema<"a string">, v.NonEmptyAction<string, "a string that is not empty">]>, v.RegexAction<string, "a path such as /callback">]>, "/callback">;
        authorizationTimeoutMs: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.NumberSchema<undefined>, v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.DigitsAction<string, undefined>, v.TransformAction<any, number>]>], string>, v.IntegerAction<number, string>, v.MinValueAction<number, number, string>, v.MaxValueAction<number, number, string>]>, number>;
        requestTimeoutMs: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.NumberSchema<undefined>, v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.DigitsAction<string, undefined>, v.TransformAction<any, number>]>], string>, v.IntegerAction<number, string>, v.MinValueAction<number, number, string>, v.MaxValueAction<number, number, string>]>, number>;
        openBrowser: v.OptionalSchema<v.BooleanSchema<"true or false">, true>;
        resource: v.OptionalSchema<v.UnionSchema<[v.SchemaWithPipe<readonly [v.StringSchema<"a string">, v.NonEmptyAction<string, "a string that is not empty">]>, v.LiteralSchema<false, undefined>], "a URL, or false">, undefined>;
        issuer: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<"a string">, v.NonEmptyAction<string, "a string that is not empty">]>, undefined>;
        authServerMetadataUrl: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<"a string">, v.NonEmptyAction<string, "a string that is not empty">]>, undefined>;
        authorizationParams: v.OptionalSchema<v.SchemaWithPipe<readonly [v.CustomSchema<unknown, "a map of names to values">, v.RecordSchema<v.StringSchema<undefined>, v.SchemaWithPipe<readonly [v.UnionSchema<[v.StringSchema<undefined>, v.NumberSchema<undefined>, v.BooleanSchema<undefined>], "a string or a number">, v.TransformAction<any, string>]>, "a map of names to values">]>, {}>;
        assumePkce: v.OptionalSchema<v.BooleanSchema<"true or false">, false>;
        credentialKey: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<"a string">, v.NonEmptyAction<string, "a string that is not empty">]>, undefined>;
        store: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.TrimAction, v.ToLowerCaseAction, v.PicklistSchema<readonly ["auto", "keyring", "file"], string>]>, "auto">;
        storePath: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<"a string">, v.NonEmptyAction<string, "a string that is not empty">]>, undefined>;
    }, "a map of keys">, {}>;
}, "a map of keys">;
export type Settings = v.InferOutput<typeof Settings>;
export type OAuthSettings = Settings['oauth'];
export type ReconnectPolicy = Settings['reconnect'];
/** One server's settings, valid and with every default applied. Its placeholders are not yet expanded. */
export interface Spec extends Settings {
    readonly connectTimeoutMs: number;
    readonly maxToolCallMs: number;
    readonly idleDisconnectMs: number;
    /** The folder that this copy of the server works for. It is not a setting: it is set only once the user has agreed. */
    readonly workspace?: string;
    /** Where this copy runs instead, while its workspace is not trusted. */
    readonly privateFolder?: string;
    /** The folder whose own .mcp.json lists the server. It is not a setting either. */
    readonly project?: string;
}
