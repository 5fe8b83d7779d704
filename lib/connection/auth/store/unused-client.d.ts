import * as v from 'valibot';
import type { CredentialFile } from './credential-file.ts';
declare const Registered: Omit<v.ObjectSchema<{
    readonly server: v.ObjectSchema<{
        readonly issuer: v.StringSchema<undefined>;
        readonly listedAs: v.StringSchema<undefined>;
        readonly resourceMetadataUrl: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
        readonly tokenEndpoint: v.StringSchema<undefined>;
        readonly revocationEndpoint: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
        readonly authMethods: v.ArraySchema<v.StringSchema<undefined>, undefined>;
        readonly dpopAlgs: v.OptionalSchema<v.ArraySchema<v.StringSchema<undefined>, undefined>, undefined>;
    }, undefined>;
    readonly client: v.ObjectSchema<{
        readonly id: v.StringSchema<undefined>;
        readonly fallbackAuthMethod: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
        readonly registration: v.OptionalSchema<v.ObjectSchema<{
            readonly secret: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
            readonly secretExpiresAt: v.OptionalSchema<v.NumberSchema<undefined>, undefined>;
            readonly authMethod: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
            readonly redirectUri: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
            readonly scope: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
            readonly doubted: v.OptionalSchema<v.BooleanSchema<undefined>, undefined>;
        }, undefined>, undefined>;
    }, undefined>;
    readonly resource: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
    readonly requestedScope: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
    readonly challengedScope: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
    readonly refusedScope: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
    readonly offlineAccessRefused: v.OptionalSchema<v.BooleanSchema<undefined>, undefined>;
    readonly tokens: v.OptionalSchema<v.ObjectSchema<{
        readonly access: v.StringSchema<undefined>;
        readonly type: v.OptionalSchema<v.LiteralSchema<"DPoP", undefined>, undefined>;
        readonly dpopKey: v.OptionalSchema<v.ObjectSchema<{
            readonly alg: v.StringSchema<undefined>;
            readonly thumbprint: v.StringSchema<undefined>;
            readonly privateJwk: v.RecordSchema<v.StringSchema<undefined>, v.StringSchema<undefined>, undefined>;
        }, undefined>, undefined>;
        readonly refresh: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
        readonly id: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
        readonly scope: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
        readonly obtainedAt: v.NumberSchema<undefined>;
        readonly expiresAt: v.OptionalSchema<v.NumberSchema<undefined>, undefined>;
    }, undefined>, undefined>;
    readonly endedBy: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
    readonly replaced: v.OptionalSchema<v.ArraySchema<v.ObjectSchema<{
        readonly server: v.ObjectSchema<{
            readonly issuer: v.StringSchema<undefined>;
            readonly listedAs: v.StringSchema<undefined>;
            readonly resourceMetadataUrl: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
            readonly tokenEndpoint: v.StringSchema<undefined>;
            readonly revocationEndpoint: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
            readonly authMethods: v.ArraySchema<v.StringSchema<undefined>, undefined>;
            readonly dpopAlgs: v.OptionalSchema<v.ArraySchema<v.StringSchema<undefined>, undefined>, undefined>;
        }, undefined>;
        readonly client: v.ObjectSchema<{
            readonly id: v.StringSchema<undefined>;
            readonly fallbackAuthMethod: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
            readonly registration: v.OptionalSchema<v.ObjectSchema<{
                readonly secret: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
                readonly secretExpiresAt: v.OptionalSchema<v.NumberSchema<undefined>, undefined>;
                readonly authMethod: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
                readonly redirectUri: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
                readonly scope: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
                readonly doubted: v.OptionalSchema<v.BooleanSchema<undefined>, undefined>;
            }, undefined>, undefined>;
        }, undefined>;
        readonly tokens: v.ObjectSchema<{
            readonly access: v.StringSchema<undefined>;
            readonly type: v.OptionalSchema<v.LiteralSchema<"DPoP", undefined>, undefined>;
            readonly dpopKey: v.OptionalSchema<v.ObjectSchema<{
                readonly alg: v.StringSchema<undefined>;
                readonly thumbprint: v.StringSchema<undefined>;
                readonly privateJwk: v.RecordSchema<v.StringSchema<undefined>, v.StringSchema<undefined>, undefined>;
            }, undefined>, undefined>;
            readonly refresh: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
            readonly id: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
            readonly scope: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
            readonly obtainedAt: v.NumberSchema<undefined>;
            readonly expiresAt: v.OptionalSchema<v.NumberSchema<undefined>, undefined>;
        }, undefined>;
    }, undefined>, undefined>, undefined>;
}, undefined>, "entries" | "~run" | "~standard" | "~types"> & {
    readonly entries: Pick<{
        readonly server: v.ObjectSchema<{
            readonly issuer: v.StringSchema<undefined>;
            readonly listedAs: v.StringSchema<undefined>;
            readonly resourceMetadataUrl: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
            readonly tokenEndpoint: v.StringSchema<undefined>;
            readonly revocationEndpoint: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
            readonly authMethods: v.ArraySchema<v.StringSchema<undefined>, undefined>;
            readonly dpopAlgs: v.OptionalSchema<v.ArraySchema<v.StringSchema<undefined>, undefined>, undefined>;
        }, undefined>;
        readonly client: v.ObjectSchema<{
            readonly id: v.StringSchema<undefined>;
            readonly fallbackAuthMethod: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
            readonly registration: v.OptionalSchema<v.ObjectSchema<{
                readonly secret: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
                readonly secretExpiresAt: v.OptionalSchema<v.NumberSchema<undefined>, undefined>;
                readonly authMethod: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
                readonly redirectUri: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
                readonly scope: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
                readonly doubted: v.OptionalSchema<v.BooleanSchema<undefined>, undefined>;
            }, undefined>, undefined>;
        }, undefined>;
        readonly resource: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
        readonly requestedScope: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
        readonly challengedScope: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
        readonly refusedScope: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
        readonly offlineAccessRefused: v.OptionalSchema<v.BooleanSchema<undefined>, undefined>;
        readonly tokens: v.OptionalSchema<v.ObjectSchema<{
            readonly access: v.StringSchema<undefined>;
            readonly type: v.OptionalSchema<v.LiteralSchema<"DPoP", undefined>, undefined>;
            readonly dpopKey: v.OptionalSchema<v.ObjectSchema<{
                readonly alg: v.StringSchema<undefined>;
                readonly thumbprint: v.StringSchema<undefined>;
                readonly privateJwk: v.RecordSchema<v.StringSchema<undefined>, v.StringSchema<undefined>, undefined>;
            }, undefined>, undefined>;
            readonly refresh: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
            readonly id: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
            readonly scope: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
            readonly obtainedAt: v.NumberSchema<undefined>;
            readonly expiresAt: v.OptionalSchema<v.NumberSchema<undefined>, undefined>;
        }, undefined>, undefined>;
        readonly endedBy: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
        readonly replaced: v.OptionalSchema<v.ArraySchema<v.ObjectSchema<{
            readonly server: v.ObjectSchema<{
                readonly issuer: v.StringSchema<undefined>;
                readonly listedAs: v.StringSchema<undefined>;
                readonly resourceMetadataUrl: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
                readonly tokenEndpoint: v.StringSchema<undefined>;
                readonly revocationEndpoint: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
                readonly authMethods: v.ArraySchema<v.StringSchema<undefined>, undefined>;
                readonly dpopAlgs: v.OptionalSchema<v.ArraySchema<v.StringSchema<undefined>, undefined>, undefined>;
            }, undefined>;
            readonly client: v.ObjectSchema<{
                readonly id: v.StringSchema<undefined>;
                readonly fallbackAuthMethod: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
                readonly registration: v.OptionalSchema<v.ObjectSchema<{
                    readonly secret: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
                    readonly secretExpiresAt: v.OptionalSchema<v.NumberSchema<undefined>, undefined>;
                    readonly authMethod: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
                    readonly redirectUri: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
                    readonly scope: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
                    readonly doubted: v.OptionalSchema<v.BooleanSchema<undefined>, undefined>;
                }, undefined>, undefined>;
            }, undefined>;
            readonly tokens: v.ObjectSchema<{
                readonly access: v.StringSchema<undefined>;
                readonly type: v.OptionalSchema<v.LiteralSchema<"DPoP", undefined>, undefined>;
                readonly dpopKey: v.OptionalSchema<v.ObjectSchema<{
                    readonly alg: v.StringSchema<undefined>;
                    readonly thumbprint: v.StringSchema<undefined>;
                    readonly privateJwk: v.RecordSchema<v.StringSchema<undefined>, v.StringSchema<undefined>, undefined>;
                }, undefined>, undefined>;
                readonly refresh: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
                readonly id: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
                readonly scope: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
                readonly obtainedAt: v.NumberSchema<undefined>;
                readonly expiresAt: v.OptionalSchema<v.NumberSchema<undefined>, undefined>;
            }, undefined>;
        }, undefined>, undefined>, undefined>;
    }, "client" | "server">;
    readonly "~standard": v.StandardProps<{
        server: {
            issuer: string;
            listedAs: string;
            resourceMetadataUrl?: string | undefined;
            tokenEndpoint: string;
            revocationEndpoint?: string | undefined;
            authMethods: string[];
            dpopAlgs?: string[] | undefined;
        };
        client: {
            id: string;
            fallbackAuthMethod?: string | undefined;
            registration?: {
                secret?: string | undefined;
                secretExpiresAt?: number | undefined;
                authMethod?: string | undefined;
                redirectUri?: string | undefined;
                scope?: string | undefined;
                doubted?: boolean | undefined;
            } | undefined;
        };
    }, {
        server: {
            issuer: string;
            listedAs: string;
            resourceMetadataUrl?: string | undefined;
            tokenEndpoint: string;
            revocationEndpoint?: string | undefined;
            authMethods: string[];
            dpopAlgs?: string[] | undefined;
        };
        client: {
            id: string;
            fallbackAuthMethod?: string | undefined;
            registration?: {
                secret?: string | undefined;
                secretExpiresAt?: number | undefined;
                authMethod?: string | undefined;
                redirectUri?: string | undefined;
                scope?: string | undefined;
                doubted?: boolean | undefined;
            } | undefined;
        };
    }>;
    readonly "~run": (dataset: v.UnknownDataset, config: v.Config<v.BaseIssue<unknown>>) => v.OutputDataset<{
        server: {
            issuer: string;
            listedAs: string;
            resourceMetadataUrl?: string | undefined;
            tokenEndpoint: string;
            revocationEndpoint?: string | undefined;
            authMethods: string[];
            dpopAlgs?: string[] | undefined;
        };
        client: {
            id: string;
            fallbackAuthMethod?: string | undefined;
            registration?: {
                secret?: string | undefined;
                secretExpiresAt?: number | undefined;
                authMethod?: string | undefined;
                redirectUri?: string | undefined;
                scope?: string | undefined;
                doubted?: boolean | undefined;
            } | undefined;
        };
    }, v.ArrayIssue | v.BooleanIssue | v.NumberIssue | v.ObjectIssue | v.StringIssue>;
    readonly "~types"?: {
        readonly input: {
            server: {
                issuer: string;
                listedAs: string;
                resourceMetadataUrl?: string | undefined;
                tokenEndpoint: string;
                revocationEndpoint?: string | undefined;
                authMethods: string[];
                dpopAlgs?: string[] | undefined;
            };
            client: {
                id: string;
                fallbackAuthMethod?: string | undefined;
                registration?: {
                    secret?: string | undefined;
                    secretExpiresAt?: number | undefined;
                    authMethod?: string | undefined;
                    redirectUri?: string | undefined;
                    scope?: string | undefined;
                    doubted?: boolean | undefined;
                } | undefined;
            };
        };
        readonly output: {
            server: {
                issuer: string;
                listedAs: string;
                resourceMetadataUrl?: string | undefined;
                tokenEndpoint: string;
                revocationEndpoint?: string | undefined;
                authMethods: string[];
                dpopAlgs?: string[] | undefined;
            };
            client: {
                id: string;
                fallbackAuthMethod?: string | undefined;
                registration?: {
                    secret?: string | undefined;
                    secretExpiresAt?: number | undefined;
                    authMethod?: string | undefined;
                    redirectUri?: string | undefined;
                    scope?: string | undefined;
                    doubted?: boolean | undefined;
                } | undefined;
            };
        };
        readonly issue: v.ArrayIssue | v.BooleanIssue | v.NumberIssue | v.ObjectIssue | v.StringIssue;
    } | undefined;
};
/** A client, with the authorization server that knows it. */
export type Registered = v.InferOutput<typeof Registered>;
export declare function readUnusedClient(file: CredentialFile): Promise<Registered | undefined>;
export declare function saveUnusedClient(file: CredentialFile, registered: Registered): Promise<void>;
export declare function removeUnusedClient(file: CredentialFile): Promise<void>;
export {};
