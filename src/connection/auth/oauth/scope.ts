// Which scopes to ask for. No function here has side effects.
// @see https://modelcontextprotocol.io/specification/2025-11-25/basic/authorization#scope-selection-strategy
import type { OAuthTarget } from '../../../settings/target.ts'
import { stringsIn } from '../../../platform/json/json.ts'
import type { Grant } from '../store/grant.ts'
import type { Discovery } from './discovery.ts'
import { sameIssuer } from './provider.ts'
import { scopeList } from './scope-list.ts'
import type { OAuthErrorResponse } from './token-endpoint.ts'

/** @see https://openid.net/specs/openid-connect-core-1_0.html#OfflineAccess */
export const OFFLINE_ACCESS = 'offline_access'

/** Values for the `scope` parameter: the one that we want, then those to try if the provider refuses it. */
export type ScopeChoices = readonly (string | undefined)[]

export function joinScopes(...scopes: (string | undefined)[]): string | undefined {
  return scopeList(...scopes).join(' ') || undefined
}

export function withoutScopes(scope: string | undefined, ...unwanted: (string | undefined)[]): string | undefined {
  const removed = new Set(scopeList(...unwanted))
  return joinScopes(...scopeList(scope).filter(name => !removed.has(name)))
}

export function coversScope(scope: string | undefined, needed: string | undefined): boolean {
  return withoutScopes(needed, scope) === undefined
}

/** Whether this provider has already refused `offline_access` to this client. */
export function refusedOfflineAccess(
  settings: OAuthTarget,
  { server }: Discovery,
  earlier: Grant | undefined,
): boolean {
  if (!earlier?.offlineAccessRefused) return false
  const { clientId = earlier.client.id } = settings
  return sameIssuer(earlier.server.issuer, server.issuer) && clientId === earlier.client.id
}

/**
 * Every choice has the configured scopes (else the challenge's, else the resource's), and those of a step-up challenge.
 * We add `offline_access` and the scopes of the earlier sign-in, so later choices do without them.
 */
export function chooseScopes(
  settings: OAuthTarget,
  discovery: Discovery,
  challenged: string | undefined,
  earlier: Grant | undefined,
): ScopeChoices {
  const configured = settings.scopes?.join(' ')
  const named = joinScopes(challenged || discovery.resourceScopes.join(' '))
  const base = configured ?? withoutScopes(named, OFFLINE_ACCESS)
  const needed = joinScopes(base, earlier?.challengedScope)

  // A user who shortens oauth.scopes wants the earlier scopes gone.
  const keepsEarlier =
    earlier &&
    sameIssuer(earlier.server.issuer, discovery.server.issuer) &&
    (configured === undefined || earlier.challengedScope !== undefined)
  const kept = keepsEarlier ? withoutScopes(earlier.requestedScope, OFFLINE_ACCESS) : undefined

  const serverWantsOffline = configured === undefined && coversScope(named, OFFLINE_ACCESS)
  const providerOffersOffline =
    settings.offlineAccess && stringsIn(discovery.metadata.scopes_supported).includes(OFFLINE_ACCESS)
  const refused = refusedOfflineAccess(settings, discovery, earlier)
  // Asking for offline_access alone would replace the provider's default scopes.
  const choices = [joinScopes(base, kept, needed), needed].flatMap(scope => {
    const addsOffline = !refused && (serverWantsOffline || (providerOffersOffline && scope !== undefined))
    return addsOffline ? [joinScopes(scope, OFFLINE_ACCESS), scope] : [scope]
  })
  return [...new Set(choices)]
}

/** The choices that are still worth trying after the first of them met this error. */
export function remainingScopes([tried, ...rest]: ScopeChoices, { error, summary }: OAuthErrorResponse): ScopeChoices {
  if (error === 'invalid_scope') return rest
  // Keycloak answers `not_allowed`, and only when the code is redeemed, if the user lacks the role for offline tokens.
  if (/offline/i.test(String(summary)) && coversScope(tried, OFFLINE_ACCESS)) {
    return rest.filter(scope => !coversScope(scope, OFFLINE_ACCESS))
  }
  return error !== 'access_denied' && /\bscopes?\b/i.test(String(summary)) ? rest : []
}

/**
 * Values for the `scope` parameter of a refresh. Entra ID needs it, and Salesforce refuses it.
 * It also narrows the grant, and Keycloak leaves some granted scopes out of its reply. So it comes first only if the
 * reply listed all that was asked for.
 * @see https://www.rfc-editor.org/rfc/rfc6749#section-6
 */
export function refreshScopes({ tokens, requestedScope }: Grant): ScopeChoices {
  const granted = tokens?.scope ?? requestedScope
  const complete = requestedScope && coversScope(joinScopes(granted, 'openid', OFFLINE_ACCESS), requestedScope)
  return [...new Set(complete ? [tokens?.scope, undefined, granted] : [undefined, requestedScope ?? granted])]
}
