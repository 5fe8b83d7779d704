import { stringsIn } from '../../platform/json.js';
export function scopeList(...scopes) {
    return [...new Set(scopes.flatMap(scope => scope?.split(/\s+/) ?? []).filter(Boolean))];
}
/**
 * The configured scopes, else the challenge's, else the resource's: never the authorization server's whole list.
 * After a step-up challenge, the earlier scopes and the challenged ones come on top.
 */
export function chooseScope(settings, { metadata, resourceScopes }, challenged, earlier) {
    const base = settings.scopes?.join(' ') ?? (challenged || resourceScopes.join(' '));
    const scopes = scopeList(base, earlier?.challengedScope && earlier.requestedScope, earlier?.challengedScope);
    // Asking for offline_access alone would replace the provider's default scopes.
    const offline = scopes.length > 0 &&
        settings.offlineAccess &&
        settings.grant !== 'client_credentials' &&
        stringsIn(metadata.scopes_supported).includes('offline_access');
    return scopeList(...scopes, offline ? 'offline_access' : '').join(' ') || undefined;
}
