import { sharedCredentialKey } from "./identity-provider.js";
import { valueOf, withChanges } from "./edit.js";
import { withSuffix } from "./plugin-file-edit-run.js";
import { maySignIn } from "./plugin-edit-run.js";
// src/commands/edit/sign-in-key.ts
function credentialKeyOf({ serverName, oauth }) {
	return oauth.identityProvider ? sharedCredentialKey(oauth.identityProvider) : oauth.credentialKey ?? serverName;
}
function shareSignIn(one, other) {
	const isSamePlace = one.oauth.identityProvider !== void 0 || one.url === other.url;
	return maySignIn(other) && isSamePlace && credentialKeyOf(one) === credentialKeyOf(other);
}
function withOwnSignIn(name, settings, keysInUse) {
	if (!keysInUse.has(name) || !settings.url || valueOf(settings, "oauth.credentialKey")) return settings;
	let key = name;
	while (keysInUse.has(key)) key = withSuffix(name, key);
	return withChanges(settings, { "oauth.credentialKey": key });
}
function writtenKeysIn(list) {
	return new Set(list.flatMap(({ spec }) => spec?.oauth.credentialKey ?? []));
}
export { credentialKeyOf, shareSignIn, withOwnSignIn, writtenKeysIn };
