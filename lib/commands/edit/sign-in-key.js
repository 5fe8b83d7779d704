// Under which key a server's sign-in is stored, as the edits need to know it. All pure.
import { sharedCredentialKey } from '../../connection/auth/oauth/identity-provider.js';
import { valueOf, withChanges } from '../../inventory/edit/setting-changes.js';
import { withSuffix } from '../../inventory/sources/server-names.js';
import { maySignIn } from '../../settings/spec.js';
export function credentialKeyOf({ serverName, oauth }) {
    return oauth.identityProvider ? sharedCredentialKey(oauth.identityProvider) : (oauth.credentialKey ?? serverName);
}
/** One sign-in serves one URL, or all servers of an identity provider. */
export function shareSignIn(one, other) {
    const isSamePlace = one.oauth.identityProvider !== undefined || one.url === other.url;
    return maySignIn(other) && isSamePlace && credentialKeyOf(one) === credentialKeyOf(other);
}
/** A renamed server keeps its old name as its key. A new server of that name must not get its account, or replace it. */
export function withOwnSignIn(name, settings, keysInUse) {
    if (!keysInUse.has(name) || !settings.url || valueOf(settings, 'oauth.credentialKey'))
        return settings;
    let key = name;
    while (keysInUse.has(key))
        key = withSuffix(name, key);
    return withChanges(settings, { 'oauth.credentialKey': key });
}
export function writtenKeysIn(list) {
    return new Set(list.flatMap(({ spec }) => spec?.oauth.credentialKey ?? []));
}
