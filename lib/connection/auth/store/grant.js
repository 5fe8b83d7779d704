// What is stored of a sign-in.
import * as v from 'valibot';
const optionalText = v.optional(v.string());
/** Discovery is kept with the grant, so that a refresh token only ever goes to the endpoint that issued it. */
const AuthServer = v.object({
    issuer: v.string(),
    /** The issuer as the resource's metadata spells it. */
    listedAs: v.string(),
    /** The address of that metadata. */
    resourceMetadataUrl: optionalText,
    tokenEndpoint: v.string(),
    revocationEndpoint: optionalText,
    authMethods: v.array(v.string()),
    /** Present if it offers DPoP. */
    dpopAlgs: v.optional(v.array(v.string())),
});
const OAuthClient = v.object({
    id: v.string(),
    /** The way of sending the secret that worked after the provider refused the advertised one. */
    fallbackAuthMethod: optionalText,
    /** Only a dynamic registration has these; a configured client's secret is never stored. */
    registration: v.optional(v.object({
        secret: optionalText,
        secretExpiresAt: v.optional(v.number()),
        authMethod: optionalText,
        redirectUri: optionalText,
        scope: optionalText,
        /** A sign-in with it began and did not finish, so the provider may have forgotten it. */
        doubted: v.optional(v.boolean()),
    })),
});
const DpopKey = v.object({ alg: v.string(), thumbprint: v.string(), privateJwk: v.record(v.string(), v.string()) });
const Tokens = v.object({
    access: v.string(),
    /** Absent for a bearer token. */
    type: v.optional(v.literal('DPoP')),
    /** The key that they were asked for with. A provider may bind only the refresh token to it. */
    dpopKey: v.optional(DpopKey),
    refresh: optionalText,
    /** Kept only for a company's identity provider. The times below are then those of this ID token. */
    id: optionalText,
    /** As the provider reported it. */
    scope: optionalText,
    obtainedAt: v.number(),
    expiresAt: v.optional(v.number()),
});
/** What it takes to revoke a sign-in. */
const Revocable = v.object({ server: AuthServer, client: OAuthClient, tokens: Tokens });
export const Grant = v.object({
    server: AuthServer,
    client: OAuthClient,
    resource: optionalText,
    requestedScope: optionalText,
    /** What the resource has since said that it needs. The next sign-in asks for it. */
    challengedScope: optionalText,
    /** Challenged scopes that a later sign-in asked for, and that the provider or the user refused. */
    refusedScope: optionalText,
    /** The sign-in worked only without `offline_access`, so later ones do not ask for it. */
    offlineAccessRefused: v.optional(v.boolean()),
    /** Absent once the provider has ended the grant; `endedBy` is then its reason. */
    tokens: v.optional(Tokens),
    endedBy: optionalText,
    /** Earlier sign-ins that are not revoked yet. */
    replaced: v.optional(v.array(Revocable)),
});
