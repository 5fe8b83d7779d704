// The company's identity provider, as the target of an ordinary sign-in. All its servers share that sign-in.
import type { OAuthSettings } from '../../../settings/schema.ts'
import type { OAuthContext } from './provider.ts'

type NamedProvider = NonNullable<OAuthSettings['identityProvider']>

function issuerOf({ issuer }: NamedProvider): string {
  return (URL.parse(issuer)?.href ?? issuer).replace(/\/$/, '')
}

/** The same for all servers that share the sign-in. It has spaces, so it is never the name of a server. */
export function sharedCredentialKey(provider: NamedProvider): string {
  return `client ${provider.clientId} of ${issuerOf(provider)}`
}

/** Keeps the server's settings on the browser, the network and the store. Those on its own client and tokens do not apply. */
export function identityProviderContext(context: OAuthContext): OAuthContext {
  const { target } = context
  const provider = target.oauth.identityProvider!
  const oauth = {
    ...target.oauth,
    issuer: provider.issuer,
    clientId: provider.clientId,
    clientSecret: provider.clientSecret,
    credentialKey: sharedCredentialKey(provider),
    scopes: ['openid'],
    resource: false as const,
    privateKey: undefined,
    authServerMetadataUrl: undefined,
    dpop: undefined,
  }
  return { ...context, isIdentityProvider: true, target: { ...target, url: issuerOf(provider), oauth } }
}
