// Under which key a server's sign-in is stored, as the edits need to know it. All pure.
import { sharedCredentialKey } from '../../connection/auth/oauth/identity-provider.ts'
import { valueOf, withChanges } from '../../inventory/edit/setting-changes.ts'
import type { Listed } from '../../inventory/resolve.ts'
import { withSuffix } from '../../inventory/sources/server-names.ts'
import type { JsonObject } from '../../platform/json/json.ts'
import type { Spec } from '../../settings/schema.ts'
import { maySignIn } from '../../settings/spec.ts'

export function credentialKeyOf({ serverName, oauth }: Spec): string {
  return oauth.identityProvider ? sharedCredentialKey(oauth.identityProvider) : (oauth.credentialKey ?? serverName)
}

/** One sign-in serves one URL, or all servers of an identity provider. */
export function shareSignIn(one: Spec, other: Spec): boolean {
  const isSamePlace = one.oauth.identityProvider !== undefined || one.url === other.url
  return maySignIn(other) && isSamePlace && credentialKeyOf(one) === credentialKeyOf(other)
}

/** A renamed server keeps its old name as its key. A new server of that name must not get its account, or replace it. */
export function withOwnSignIn(name: string, settings: JsonObject, keysInUse: ReadonlySet<string>): JsonObject {
  if (!keysInUse.has(name) || !settings.url || valueOf(settings, 'oauth.credentialKey')) return settings
  let key = name
  while (keysInUse.has(key)) key = withSuffix(name, key)
  return withChanges(settings, { 'oauth.credentialKey': key })
}

export function writtenKeysIn(list: readonly Listed[]): Set<string> {
  return new Set(list.flatMap(({ spec }) => spec?.oauth.credentialKey ?? []))
}
