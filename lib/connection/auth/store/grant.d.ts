import * as v from 'valibot';
/** Discovery is kept with the grant, so that a refresh token only ever goes to the endpoint that issued it. */
declare const AuthServer: v.ObjectSchema<{
    readonly issuer: v.StringSchema<undefined>;
    /** The issuer as the resource's metadata spells it. */
    readonly listedAs: v.StringSchema<undefined>;
    /** The address of that metadata. */
    readonly resourceMetadataUrl: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
    readonly tokenEndpoint: v.StringSchema<undefined>;
    readonly revocationEndpoint: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
    readonly authMethods: v.ArraySchema<v.StringSchema<undefined>, undefined>;
    /** Present if it offers DPoP. */
    readonly dpopAlgs: v.OptionalSchema<v.ArraySchema<v.StringSchema<undefined>, undefined>, undefined>;
}, undefined>;
declare const OAuthClient: v.ObjectSchema<{
    readonly id: v.StringSchema<undefined>;
    /** The way of sending the secret that worked after the provider refused the advertised one. */
    readonly fallbackAuthMethod: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
    /** Only a dynamic registration has these; a configured client's secret is never stored. */
    readonly registration: v.OptionalSchema<v.ObjectSchema<{
        readonly secret: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
        readonly secretExpiresAt: v.OptionalSchema<v.NumberSchema<undefined>, undefined>;
        readonly authMethod: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
        readonly redirectUri: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
        readonly scope: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
        /** A sign-in with it began and did not finish, so the provider may have forgotten it. */
        readonly doubted: v.OptionalSchema<v.BooleanSchema<undefined>, undefined>;
    }, undefined>, undefined>;
}, undefined>;
declare const DpopKey: v.ObjectSchema<{
    readonly alg: v.StringSchema<undefined>;
    readonly thumbprint: v.StringSchema<undefined>;
    readonly privateJwk: v.RecordSchema<v.StringSchema<undefined>, v.StringSchema<undefined>, undefined>;
}, undefined>;
declare const Tokens: v.ObjectSchema<{
    readonly access: v.StringSchema<undefined>;
    /** Absent for a bearer token. */
    readonly type: v.OptionalSchema<v.LiteralSchema<"DPoP", undefined>, undefined>;
    /** The key that they were asked for with. A provider may bind only the refresh token to it. */
    readonly dpopKey: v.OptionalSchema<v.ObjectSchema<{
        readonly alg: v.StringSchema<undefined>;
        readonly thumbprint: v.StringSchema<undefined>;
        readonly privateJwk: v.RecordSchema<v.StringSchema<undefined>, v.StringSchema<undefined>, undefined>;
    }, undefined>, undefined>;
    readonly refresh: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
    /** Kept only for a company's identity provider. The times below are then those of this ID token. */
    readonly id: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
    /** As the provider reported it. */
    readonly scope: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
    readonly obtainedAt: v.NumberSchema<undefined>;
    readonly expiresAt: v.OptionalSchema<v.NumberSchema<undefined>, undefined>;
}, undefined>;
/** What it takes to revoke a sign-in. */
declare const Revocable: v.ObjectSchema<{
    readonly server: v.ObjectSchema<{
        readonly issuer: v.StringSchema<undefined>;
        /** The issuer as the resource's metadata spells it. */
        readonly listedAs: v.StringSchema<undefined>;
        /** The address of that metadata. */
        readonly resourceMetadataUrl: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
        readonly tokenEndpoint: v.StringSchema<undefined>;
        readonly revocationEndpoint: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
        readonly authMethods: v.ArraySchema<v.StringSchema<undefined>, undefined>;
        /** Present if it offers DPoP. */
        readonly dpopAlgs: v.OptionalSchema<v.ArraySchema<v.StringSchema<undefined>, undefined>, undefined>;
    }, undefined>;
    readonly client: v.ObjectSchema<{
        readonly id: v.StringSchema<undefined>;
        /** The way of sending the secret that worked after the provider refused the advertised one. */
        readonly fallbackAuthMethod: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
        /** Only a dynamic registration has these; a configured client's secret is never stored. */
        readonly registration: v.OptionalSchema<v.ObjectSchema<{
            readonly secret: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
            readonly secretExpiresAt: v.OptionalSchema<v.NumberSchema<undefined>, undefined>;
            readonly authMethod: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
            readonly redirectUri: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
            readonly scope: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
            /** A sign-in with it began and did not finish, so the provider may have forgotten it. */
            readonly doubted: v.OptionalSchema<v.BooleanSchema<undefined>, undefined>;
        }, undefined>, undefined>;
    }, undefined>;
    readonly tokens: v.ObjectSchema<{
        readonly access: v.StringSchema<undefined>;
        /** Absent for a bearer token. */
        readonly type: v.OptionalSchema<v.LiteralSchema<"DPoP", undefined>, undefined>;
        /** The key that they were asked for with. A provider may bind only the refresh token to it. */
        readonly dpopKey: v.OptionalSchema<v.ObjectSchema<{
            readonly alg: v.StringSchema<undefined>;
            readonly thumbprint: v.StringSchema<undefined>;
            readonly privateJwk: v.RecordSchema<v.StringSchema<undefined>, v.StringSchema<undefined>, undefined>;
        }, undefined>, undefined>;
        readonly refresh: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
        /** Kept only for a company's identity provider. The times below are then those of this ID token. */
        readonly id: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
        /** As the provider reported it. */
        readonly scope: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
        readonly obtainedAt: v.NumberSchema<undefined>;
        readonly expiresAt: v.OptionalSchema<v.NumberSchema<undefined>, undefined>;
    }, undefined>;
}, undefined>;
export declare const Grant: v.ObjectSchema<{
    readonly server: v.ObjectSchema<{
        readonly issuer: v.StringSchema<undefined>;
        /** The issuer as the resource's metadata spells it. */
        readonly listedAs: v.StringSchema<undefined>;
        /** The address of that metadata. */
        readonly resourceMetadataUrl: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
        readonly tokenEndpoint: v.StringSchema<undefined>;
        readonly revocationEndpoint: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
        readonly authMethods: v.ArraySchema<v.StringSchema<undefined>, undefined>;
        /** Present if it offers DPoP. */
        readonly dpopAlgs: v.OptionalSchema<v.ArraySchema<v.StringSchema<undefined>, undefined>, undefined>;
    }, undefined>;
    readonly client: v.ObjectSchema<{
        readonly id: v.StringSchema<undefined>;
        /** The way of sending the secret that worked after the provider refused the advertised one. */
        readonly fallbackAuthMethod: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
        /** Only a dynamic registration has these; a configured client's secret is never stored. */
        readonly registration: v.OptionalSchema<v.ObjectSchema<{
            readonly secret: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
            readonly secretExpiresAt: v.OptionalSchema<v.NumberSchema<undefined>, undefined>;
            readonly authMethod: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
            readonly redirectUri: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
            readonly scope: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
            /** A sign-in with it began and did not finish, so the provider may have forgotten it. */
            readonly doubted: v.OptionalSchema<v.BooleanSchema<undefined>, undefined>;
        }, undefined>, undefined>;
    }, undefined>;
    readonly resource: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
    readonly requestedScope: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
    /** What the resource has since said that it needs. The next sign-in asks for it. */
    readonly challengedScope: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
    /** Challenged scopes that a later sign-in asked for, and that the provider or the user refused. */
    readonly refusedScope: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
    /** The sign-in worked only without `offline_access`, so later ones do not ask for it. */
    readonly offlineAccessRefused: v.OptionalSchema<v.BooleanSchema<undefined>, undefined>;
    /** Absent once the provider has ended the grant; `endedBy` is then its reason. */
    readonly tokens: v.OptionalSchema<v.ObjectSchema<{
        readonly access: v.StringSchema<undefined>;
        /** Absent for a bearer token. */
        readonly type: v.OptionalSchema<v.LiteralSchema<"DPoP", undefined>, undefined>;
        /** The key that they were asked for with. A provider may bind only the refresh token to it. */
        readonly dpopKey: v.OptionalSchema<v.ObjectSchema<{
            readonly alg: v.StringSchema<undefined>;
            readonly thumbprint: v.StringSchema<undefined>;
            readonly privateJwk: v.RecordSchema<v.StringSchema<undefined>, v.StringSchema<undefined>, undefined>;
        }, undefined>, undefined>;
        readonly refresh: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
        /** Kept only for a company's identity provider. The times below are then those of this ID token. */
        readonly id: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
        /** As the provider reported it. */
        readonly scope: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
        readonly obtainedAt: v.NumberSchema<undefined>;
        readonly expiresAt: v.OptionalSchema<v.NumberSchema<undefined>, undefined>;
    }, undefined>, undefined>;
    readonly endedBy: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
    /** Earlier sign-ins that are not revoked yet. */
    readonly replaced: v.OptionalSchema<v.ArraySchema<v.ObjectSchema<{
        readonly server: v.ObjectSchema<{
            readonly issuer: v.StringSchema<undefined>;
            /** The issuer as the resource's metadata spells it. */
            readonly listedAs: v.StringSchema<undefined>;
            /** The address of that metadata. */
            readonly resourceMetadataUrl: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
            readonly tokenEndpoint: v.StringSchema<undefined>;
            readonly revocationEndpoint: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
            readonly authMethods: v.ArraySchema<v.StringSchema<undefined>, undefined>;
            /** Present if it offers DPoP. */
            readonly dpopAlgs: v.OptionalSchema<v.ArraySchema<v.StringSchema<undefined>, undefined>, undefined>;
        }, undefined>;
        readonly client: v.ObjectSchema<{
            readonly id: v.StringSchema<undefined>;
            /** The way of sending the secret that worked after the provider refused the advertised one. */
            readonly fallbackAuthMethod: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
            /** Only a dynamic registration has these; a configured client's secret is never stored. */
            readonly registration: v.OptionalSchema<v.ObjectSchema<{
                readonly secret: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
                readonly secretExpiresAt: v.OptionalSchema<v.NumberSchema<undefined>, undefined>;
                readonly authMethod: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
                readonly redirectUri: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
                readonly scope: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
                /** A sign-in with it began and did not finish, so the provider may have forgotten it. */
                readonly doubted: v.OptionalSchema<v.BooleanSchema<undefined>, undefined>;
            }, undefined>, undefined>;
        }, undefined>;
        readonly tokens: v.ObjectSchema<{
            readonly access: v.StringSchema<undefined>;
            /** Absent for a bearer token. */
            readonly type: v.OptionalSchema<v.LiteralSchema<"DPoP", undefined>, undefined>;
            /** The key that they were asked for with. A provider may bind only the refresh token to it. */
            readonly dpopKey: v.OptionalSchema<v.ObjectSchema<{
                readonly alg: v.StringSchema<undefined>;
                readonly thumbprint: v.StringSchema<undefined>;
                readonly privateJwk: v.RecordSchema<v.StringSchema<undefined>, v.StringSchema<undefined>, undefined>;
            }, undefined>, undefined>;
            readonly refresh: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
            /** Kept only for a company's identity provider. The times below are then those of this ID token. */
            readonly id: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
            /** As the provider reported it. */
            readonly scope: v.OptionalSchema<v.StringSchema<undefined>, undefined>;
            readonly obtainedAt: v.NumberSchema<undefined>;
            readonly expiresAt: v.OptionalSchema<v.NumberSchema<undefined>, undefined>;
        }, undefined>;
    }, undefined>, undefined>, undefined>;
}, undefined>;
export type AuthServer = v.InferOutput<typeof AuthServer>;
export type OAuthClient = v.InferOutput<typeof OAuthClient>;
export type Tokens = v.InferOutput<typeof Tokens>;
export type DpopKey = v.InferOutput<typeof DpopKey>;
export type Revocable = v.InferOutput<typeof Revocable>;
export type Grant = v.InferOutput<typeof Grant>;
export {};
