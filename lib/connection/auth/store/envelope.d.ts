import * as v from 'valibot';
import { Grant } from './grant.ts';
import type { EncryptionKey } from './keyring.ts';
export declare const Sealed: v.ObjectSchema<{
    readonly keyId: v.StringSchema<undefined>;
    readonly iv: v.StringSchema<undefined>;
    readonly tag: v.StringSchema<undefined>;
    readonly data: v.StringSchema<undefined>;
}, undefined>;
declare const Envelope: v.UnionSchema<[v.ObjectSchema<{
    readonly version: v.LiteralSchema<1, undefined>;
    readonly credentialKey: v.StringSchema<undefined>;
    readonly url: v.StringSchema<undefined>;
    readonly account: v.StringSchema<undefined>;
    readonly grant: v.ObjectSchema<{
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
    }, undefined>;
}, undefined>, v.ObjectSchema<{
    readonly version: v.LiteralSchema<1, undefined>;
    readonly credentialKey: v.StringSchema<undefined>;
    readonly url: v.StringSchema<undefined>;
    readonly account: v.StringSchema<undefined>;
    readonly sealed: v.ObjectSchema<{
        readonly keyId: v.StringSchema<undefined>;
        readonly iv: v.StringSchema<undefined>;
        readonly tag: v.StringSchema<undefined>;
        readonly data: v.StringSchema<undefined>;
    }, undefined>;
}, undefined>], undefined>;
export type Sealed = v.InferOutput<typeof Sealed>;
export type Envelope = v.InferOutput<typeof Envelope>;
export type EnvelopeLabel = Pick<Envelope, 'credentialKey' | 'url' | 'account'>;
/** Throws an error whose message says what is wrong with the file. */
export declare function parseEnvelope(text: string): Envelope;
export declare function encrypt(text: string, key: EncryptionKey): Sealed;
export declare function decrypt({ iv, tag, data }: Sealed, key: EncryptionKey): string;
export declare function formatEnvelope(given: EnvelopeLabel, grant: Grant, key: EncryptionKey | undefined): string;
export declare function unseal(sealed: Sealed, key: EncryptionKey): Grant;
export {};
