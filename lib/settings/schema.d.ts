import * as v from 'valibot';
export declare const VARIABLE_NAME: RegExp;
export declare const KEY_GROUPS: {
    reconnect: v.ObjectSchema<{
        enabled: v.OptionalSchema<v.BooleanSchema<string>, true>;
        initialDelayMs: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.NumberSchema<undefined>, v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.DigitsAction<string, undefined>, v.TransformAction<any, number>]>], string>, v.IntegerAction<number, string>, v.MinValueAction<number, number, string>, v.MaxValueAction<number, number, string>]>, number>;
        maxDelayMs: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.NumberSchema<undefined>, v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.DigitsAction<string, undefined>, v.TransformAction<any, number>]>], string>, v.IntegerAction<number, string>, v.MinValueAction<number, number, string>, v.MaxValueAction<number, number, string>]>, number>;
        maxAttempts: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.NumberSchema<undefined>, v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.DigitsAction<string, undefined>, v.TransformAction<any, number>]>], string>, v.IntegerAction<number, string>, v.MinValueAction<number, number, string>, v.MaxValueAction<number, number, string>]>, 0>;
    }, string>;
    tls: v.ObjectSchema<{
        caFile: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.NonEmptyAction<string, string>]>, undefined>;
        certFile: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.NonEmptyAction<string, string>]>, undefined>;
        keyFile: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.NonEmptyAction<string, string>]>, undefined>;
    }, string>;
    oauth: v.ObjectSchema<{
        scopes: v.OptionalSchema<v.UnionSchema<[v.ArraySchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.NonEmptyAction<string, string>]>, undefined>, v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.StringSchema<string>, v.NonEmptyAction<string, string>]>, v.TransformAction<string, string[]>]>], string>, undefined>;
        offlineAccess: v.OptionalSchema<v.BooleanSchema<string>, true>;
        clientId: v.OptionalSchema<v.UnionSchema<[v.SchemaWithPipe<readonly [v.StringSchema<string>, v.NonEmptyAction<string, string>]>, v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, string>, v.TransformAction<any, string>]>], string>, undefined>;
        clientSecret: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.NonEmptyAction<string, string>]>, undefined>;
        clientSecretEnv: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.RegexAction<string, string>]>, undefined>;
        privateKeyFile: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.NonEmptyAction<string, string>]>, undefined>;
        keyId: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.StringSchema<undefined>, v.NumberSchema<undefined>, v.BooleanSchema<undefined>], string>, v.TransformAction<any, string>]>, undefined>;
        assertionAudience: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.NonEmptyAction<string, string>]>, undefined>;
        clientMetadataUrl: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.NonEmptyAction<string, string>]>, undefined>;
        grant: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.TrimAction, v.ToLowerCaseAction, v.PicklistSchema<readonly ["authorization_code", "device_code", "client_credentials", "enterprise", "jwt_bearer"], string>]>, "authorization_code">;
        identityProvider: v.OptionalSchema<v.StrictObjectSchema<{
            readonly issuer: v.SchemaWithPipe<readonly [v.StringSchema<string>, v.NonEmptyAction<string, string>]>;
            readonly clientId: v.UnionSchema<[v.SchemaWithPipe<readonly [v.StringSchema<string>, v.NonEmptyAction<string, string>]>, v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, string>, v.TransformAction<any, string>]>], string>;
            readonly clientSecretEnv: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.RegexAction<string, string>]>, undefined>;
        }, ({ expected }: v.StrictObjectIssue) => string>, undefined>;
        assertionFile: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.NonEmptyAction<string, string>]>, undefined>;
        assertionEnv: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.RegexAction<string, string>]>, undefined>;
        dpop: v.OptionalSchema<v.BooleanSchema<string>, undefined>;
        callbackHost: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.TrimAction, v.ToLowerCaseAction, v.PicklistSchema<readonly ["127.0.0.1", "localhost", "::1"], string>]>, "127.0.0.1">;
        callbackPort: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.NumberSchema<undefined>, v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.DigitsAction<string, undefined>, v.TransformAction<any, number>]>], string>, v.IntegerAction<number, string>, v.MinValueAction<number, number, string>, v.MaxValueAction<number, number, string>]>, 0>;
        callbackPath: v.OptionalSchema<v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.StringSchema<string>, v.NonEmptyAction<string, string>]>, v.RegexAction<string, string>]>, "/callback">;
        authorizationTimeoutMs: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.NumberSchema<undefined>, v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.DigitsAction<string, undefined>, v.TransformAction<any, number>]>], string>, v.IntegerAction<number, string>, v.MinValueAction<number, number, string>, v.MaxValueAction<number, number, string>]>, number>;
        requestTimeoutMs: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.NumberSchema<undefined>, v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.DigitsAction<string, undefined>, v.TransformAction<any, number>]>], string>, v.IntegerAction<number, string>, v.MinValueAction<number, number, string>, v.MaxValueAction<number, number, string>]>, number>;
        openBrowser: v.OptionalSchema<v.BooleanSchema<string>, true>;
        resource: v.OptionalSchema<v.UnionSchema<[v.SchemaWithPipe<readonly [v.StringSchema<string>, v.NonEmptyAction<string, string>]>, v.LiteralSchema<false, undefined>], string>, undefined>;
        issuer: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.NonEmptyAction<string, string>]>, undefined>;
        authServerMetadataUrl: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.NonEmptyAction<string, string>]>, undefined>;
        authorizationParams: v.OptionalSchema<v.SchemaWithPipe<readonly [v.CustomSchema<unknown, string>, v.RecordSchema<v.StringSchema<undefined>, v.SchemaWithPipe<readonly [v.UnionSchema<[v.StringSchema<undefined>, v.NumberSchema<undefined>, v.BooleanSchema<undefined>], string>, v.TransformAction<any, string>]>, string>]>, {}>;
        assumePkce: v.OptionalSchema<v.BooleanSchema<string>, false>;
        credentialKey: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.NonEmptyAction<string, string>]>, undefined>;
        store: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.TrimAction, v.ToLowerCaseAction, v.PicklistSchema<readonly ["auto", "keyring", "file"], string>]>, "auto">;
        storePath: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.NonEmptyAction<string, string>]>, undefined>;
    }, string>;
};
export declare const SERVER_NAME: RegExp;
export declare const Settings: v.ObjectSchema<{
    serverName: v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.UnionSchema<[v.StringSchema<undefined>, v.NumberSchema<undefined>, v.BooleanSchema<undefined>], string>, v.TransformAction<any, string>]>, v.RegexAction<string, string>]>;
    transport: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.TrimAction, v.ToLowerCaseAction, v.PicklistSchema<readonly ["stdio", "streamable-http", "sse"], string>]>, undefined>;
    command: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.NonEmptyAction<string, string>]>, undefined>;
    args: v.OptionalSchema<v.ArraySchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.StringSchema<undefined>, v.NumberSchema<undefined>, v.BooleanSchema<undefined>], string>, v.TransformAction<any, string>]>, string>, readonly []>;
    env: v.OptionalSchema<v.SchemaWithPipe<readonly [v.CustomSchema<unknown, string>, v.RecordSchema<v.StringSchema<undefined>, v.NullishSchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.StringSchema<undefined>, v.NumberSchema<undefined>, v.BooleanSchema<undefined>], string>, v.TransformAction<any, string>]>, undefined>, string>]>, {}>;
    envFile: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.NonEmptyAction<string, string>]>, undefined>;
    unsetEnv: v.OptionalSchema<v.ArraySchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.NonEmptyAction<string, string>]>, string>, undefined>;
    cwd: v.OptionalSchema<v.StringSchema<string>, "">;
    sandbox: v.OptionalSchema<v.SchemaWithPipe<readonly [v.LazySchema<v.BooleanSchema<string> | v.ObjectSchema<{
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
    }, import("./sandbox.ts").SandboxRules | undefined>]>, undefined>;
    url: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.NonEmptyAction<string, string>]>, undefined>;
    headers: v.OptionalSchema<v.SchemaWithPipe<readonly [v.CustomSchema<unknown, string>, v.RecordSchema<v.StringSchema<undefined>, v.NullishSchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.StringSchema<undefined>, v.NumberSchema<undefined>, v.BooleanSchema<undefined>], string>, v.TransformAction<any, string>]>, undefined>, string>]>, {}>;
    auth: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.TrimAction, v.ToLowerCaseAction, v.PicklistSchema<readonly ["none", "bearer", "oauth"], string>]>, undefined>;
    tokenEnv: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.RegexAction<string, string>]>, undefined>;
    headerEnv: v.OptionalSchema<v.SchemaWithPipe<readonly [v.CustomSchema<unknown, string>, v.RecordSchema<v.StringSchema<undefined>, v.SchemaWithPipe<readonly [v.StringSchema<string>, v.RegexAction<string, string>]>, string>]>, {}>;
    headersHelper: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.ArraySchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.NonEmptyAction<string, string>]>, undefined>, v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.StringSchema<string>, v.NonEmptyAction<string, string>]>, v.TransformAction<string, string[]>]>], string>, v.NonEmptyAction<string[], string>]>, undefined>;
    tls: v.OptionalSchema<v.ObjectSchema<{
        caFile: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.NonEmptyAction<string, string>]>, undefined>;
        certFile: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.NonEmptyAction<string, string>]>, undefined>;
        keyFile: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.NonEmptyAction<string, string>]>, undefined>;
    }, string>, {}>;
    proxy: v.OptionalSchema<v.UnionSchema<[v.SchemaWithPipe<readonly [v.StringSchema<string>, v.NonEmptyAction<string, string>]>, v.LiteralSchema<false, undefined>], string>, undefined>;
    connectTimeoutMs: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.NumberSchema<undefined>, v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.DigitsAction<string, undefined>, v.TransformAction<any, number>]>], string>, v.IntegerAction<number, string>, v.MinValueAction<number, number, string>, v.MaxValueAction<number, number, string>]>, undefined>;
    discoveryTimeoutMs: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.NumberSchema<undefined>, v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.DigitsAction<string, undefined>, v.TransformAction<any, number>]>], string>, v.IntegerAction<number, string>, v.MinValueAction<number, number, string>, v.MaxValueAction<number, number, string>]>, number>;
    toolCallTimeoutMs: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.NumberSchema<undefined>, v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.DigitsAction<string, undefined>, v.TransformAction<any, number>]>], string>, v.IntegerAction<number, string>, v.MinValueAction<number, number, string>, v.MaxValueAction<number, number, string>]>, number>;
    maxToolCallMs: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.NumberSchema<undefined>, v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.DigitsAction<string, undefined>, v.TransformAction<any, number>]>], string>, v.IntegerAction<number, string>, v.MinValueAction<number, number, string>, v.MaxValueAction<number, number, string>]>, undefined>;
    maxConcurrentCalls: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.NumberSchema<undefined>, v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.DigitsAction<string, undefined>, v.TransformAction<any, number>]>], string>, v.IntegerAction<number, string>, v.MinValueAction<number, number, string>, v.MaxValueAction<number, number, string>]>, 0>;
    closeTimeoutMs: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.NumberSchema<undefined>, v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.DigitsAction<string, undefined>, v.TransformAction<any, number>]>], string>, v.IntegerAction<number, string>, v.MinValueAction<number, number, string>, v.MaxValueAction<number, number, string>]>, number>;
    startupWaitMs: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.NumberSchema<undefined>, v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.DigitsAction<string, undefined>, v.TransformAction<any, number>]>], string>, v.IntegerAction<number, string>, v.MinValueAction<number, number, string>, v.MaxValueAction<number, number, string>]>, number>;
    failOnStartupError: v.OptionalSchema<v.BooleanSchema<string>, false>;
    reconnect: v.OptionalSchema<v.ObjectSchema<{
        enabled: v.OptionalSchema<v.BooleanSchema<string>, true>;
        initialDelayMs: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.NumberSchema<undefined>, v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.DigitsAction<string, undefined>, v.TransformAction<any, number>]>], string>, v.IntegerAction<number, string>, v.MinValueAction<number, number, string>, v.MaxValueAction<number, number, string>]>, number>;
        maxDelayMs: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.NumberSchema<undefined>, v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.DigitsAction<string, undefined>, v.TransformAction<any, number>]>], string>, v.IntegerAction<number, string>, v.MinValueAction<number, number, string>, v.MaxValueAction<number, number, string>]>, number>;
        maxAttempts: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.NumberSchema<undefined>, v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.DigitsAction<string, undefined>, v.TransformAction<any, number>]>], string>, v.IntegerAction<number, string>, v.MinValueAction<number, number, string>, v.MaxValueAction<number, number, string>]>, 0>;
    }, string>, {}>;
    lifecycle: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.TrimAction, v.ToLowerCaseAction, v.PicklistSchema<readonly ["eager", "lazy"], string>]>, "eager">;
    idleDisconnectMs: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.NumberSchema<undefined>, v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.DigitsAction<string, undefined>, v.TransformAction<any, number>]>], string>, v.IntegerAction<number, string>, v.MinValueAction<number, number, string>, v.MaxValueAction<number, number, string>]>, undefined>;
    catalogTtlMs: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.NumberSchema<undefined>, v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.DigitsAction<string, undefined>, v.TransformAction<any, number>]>], string>, v.IntegerAction<number, string>, v.MinValueAction<number, number, string>, v.MaxValueAction<number, number, string>]>, 86400000>;
    toolLoading: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.TrimAction, v.ToLowerCaseAction, v.PicklistSchema<readonly ["auto", "eager", "on-demand"], string>]>, "auto">;
    alwaysLoadTools: v.OptionalSchema<v.UnionSchema<[v.ArraySchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.NonEmptyAction<string, string>]>, undefined>, v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.StringSchema<string>, v.NonEmptyAction<string, string>]>, v.TransformAction<string, string[]>]>], string>, undefined>;
    catalogDescriptionMaxLength: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.NumberSchema<undefined>, v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.DigitsAction<string, undefined>, v.TransformAction<any, number>]>], string>, v.IntegerAction<number, string>, v.MinValueAction<number, number, string>, v.MaxValueAction<number, number, string>]>, 300>;
    includeTools: v.OptionalSchema<v.UnionSchema<[v.ArraySchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.NonEmptyAction<string, string>]>, undefined>, v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.StringSchema<string>, v.NonEmptyAction<string, string>]>, v.TransformAction<string, string[]>]>], string>, undefined>;
    excludeTools: v.OptionalSchema<v.UnionSchema<[v.ArraySchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.NonEmptyAction<string, string>]>, undefined>, v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.StringSchema<string>, v.NonEmptyAction<string, string>]>, v.TransformAction<string, string[]>]>], string>, undefined>;
    toolApproval: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.TrimAction, v.ToLowerCaseAction, v.PicklistSchema<readonly ["auto", "always", "never"], string>]>, "auto">;
    allowTools: v.OptionalSchema<v.UnionSchema<[v.ArraySchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.NonEmptyAction<string, string>]>, undefined>, v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.StringSchema<string>, v.NonEmptyAction<string, string>]>, v.TransformAction<string, string[]>]>], string>, undefined>;
    askTools: v.OptionalSchema<v.UnionSchema<[v.ArraySchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.NonEmptyAction<string, string>]>, undefined>, v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.StringSchema<string>, v.NonEmptyAction<string, string>]>, v.TransformAction<string, string[]>]>], string>, undefined>;
    toolChanges: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.TrimAction, v.ToLowerCaseAction, v.PicklistSchema<readonly ["notify", "hold"], string>]>, "notify">;
    protocolVersion: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.TrimAction, v.ToLowerCaseAction, v.PicklistSchema<readonly ["auto", "legacy", "2026-07-28", "2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05", "2024-10-07"], string>]>, "auto">;
    skills: v.OptionalSchema<v.BooleanSchema<string>, true>;
    maxInstructionBytes: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.NumberSchema<undefined>, v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.DigitsAction<string, undefined>, v.TransformAction<any, number>]>], string>, v.IntegerAction<number, string>, v.MinValueAction<number, number, string>, v.MaxValueAction<number, number, string>]>, 32768>;
    maxMessageBytes: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.NumberSchema<undefined>, v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.DigitsAction<string, undefined>, v.TransformAction<any, number>]>], string>, v.IntegerAction<number, string>, v.MinValueAction<number, number, string>, v.MaxValueAction<number, number, string>]>, 33554432>;
    expandTemplates: v.OptionalSchema<v.BooleanSchema<string>, undefined>;
    disabled: v.OptionalSchema<v.BooleanSchema<string>, false>;
    workspaces: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.ArraySchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.NonEmptyAction<string, string>]>, undefined>, v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.StringSchema<string>, v.NonEmptyAction<string, string>]>, v.TransformAction<string, string[]>]>], string>, v.EveryItemAction<string[], string>]>, undefined>;
    oauth: v.OptionalSchema<v.ObjectSchema<{
        scopes: v.OptionalSchema<v.UnionSchema<[v.ArraySchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.NonEmptyAction<string, string>]>, undefined>, v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.StringSchema<string>, v.NonEmptyAction<string, string>]>, v.TransformAction<string, string[]>]>], string>, undefined>;
        offlineAccess: v.OptionalSchema<v.BooleanSchema<string>, true>;
        clientId: v.OptionalSchema<v.UnionSchema<[v.SchemaWithPipe<readonly [v.StringSchema<string>, v.NonEmptyAction<string, string>]>, v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, string>, v.TransformAction<any, string>]>], string>, undefined>;
        clientSecret: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.NonEmptyAction<string, string>]>, undefined>;
        clientSecretEnv: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.RegexAction<string, string>]>, undefined>;
        privateKeyFile: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.NonEmptyAction<string, string>]>, undefined>;
        keyId: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.StringSchema<undefined>, v.NumberSchema<undefined>, v.BooleanSchema<undefined>], string>, v.TransformAction<any, string>]>, undefined>;
        assertionAudience: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.NonEmptyAction<string, string>]>, undefined>;
        clientMetadataUrl: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.NonEmptyAction<string, string>]>, undefined>;
        grant: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.TrimAction, v.ToLowerCaseAction, v.PicklistSchema<readonly ["authorization_code", "device_code", "client_credentials", "enterprise", "jwt_bearer"], string>]>, "authorization_code">;
        identityProvider: v.OptionalSchema<v.StrictObjectSchema<{
            readonly issuer: v.SchemaWithPipe<readonly [v.StringSchema<string>, v.NonEmptyAction<string, string>]>;
            readonly clientId: v.UnionSchema<[v.SchemaWithPipe<readonly [v.StringSchema<string>, v.NonEmptyAction<string, string>]>, v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.SafeIntegerAction<number, string>, v.TransformAction<any, string>]>], string>;
            readonly clientSecretEnv: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.RegexAction<string, string>]>, undefined>;
        }, ({ expected }: v.StrictObjectIssue) => string>, undefined>;
        assertionFile: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.NonEmptyAction<string, string>]>, undefined>;
        assertionEnv: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.RegexAction<string, string>]>, undefined>;
        dpop: v.OptionalSchema<v.BooleanSchema<string>, undefined>;
        callbackHost: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.TrimAction, v.ToLowerCaseAction, v.PicklistSchema<readonly ["127.0.0.1", "localhost", "::1"], string>]>, "127.0.0.1">;
        callbackPort: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.NumberSchema<undefined>, v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.DigitsAction<string, undefined>, v.TransformAction<any, number>]>], string>, v.IntegerAction<number, string>, v.MinValueAction<number, number, string>, v.MaxValueAction<number, number, string>]>, 0>;
        callbackPath: v.OptionalSchema<v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.StringSchema<string>, v.NonEmptyAction<string, string>]>, v.RegexAction<string, string>]>, "/callback">;
        authorizationTimeoutMs: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.NumberSchema<undefined>, v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.DigitsAction<string, undefined>, v.TransformAction<any, number>]>], string>, v.IntegerAction<number, string>, v.MinValueAction<number, number, string>, v.MaxValueAction<number, number, string>]>, number>;
        requestTimeoutMs: v.OptionalSchema<v.SchemaWithPipe<readonly [v.UnionSchema<[v.NumberSchema<undefined>, v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.DigitsAction<string, undefined>, v.TransformAction<any, number>]>], string>, v.IntegerAction<number, string>, v.MinValueAction<number, number, string>, v.MaxValueAction<number, number, string>]>, number>;
        openBrowser: v.OptionalSchema<v.BooleanSchema<string>, true>;
        resource: v.OptionalSchema<v.UnionSchema<[v.SchemaWithPipe<readonly [v.StringSchema<string>, v.NonEmptyAction<string, string>]>, v.LiteralSchema<false, undefined>], string>, undefined>;
        issuer: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.NonEmptyAction<string, string>]>, undefined>;
        authServerMetadataUrl: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.NonEmptyAction<string, string>]>, undefined>;
        authorizationParams: v.OptionalSchema<v.SchemaWithPipe<readonly [v.CustomSchema<unknown, string>, v.RecordSchema<v.StringSchema<undefined>, v.SchemaWithPipe<readonly [v.UnionSchema<[v.StringSchema<undefined>, v.NumberSchema<undefined>, v.BooleanSchema<undefined>], string>, v.TransformAction<any, string>]>, string>]>, {}>;
        assumePkce: v.OptionalSchema<v.BooleanSchema<string>, false>;
        credentialKey: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.NonEmptyAction<string, string>]>, undefined>;
        store: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.TrimAction, v.ToLowerCaseAction, v.PicklistSchema<readonly ["auto", "keyring", "file"], string>]>, "auto">;
        storePath: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<string>, v.NonEmptyAction<string, string>]>, undefined>;
    }, string>, {}>;
}, string>;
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
