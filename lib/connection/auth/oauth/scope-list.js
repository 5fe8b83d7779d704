// Scopes as OAuth writes them: in one string, with spaces between. Status needs this without the rest of OAuth.
// @see https://www.rfc-editor.org/rfc/rfc6749#section-3.3
export function scopeList(...scopes) {
    return [...new Set(scopes.flatMap(scope => scope?.split(/\s+/) ?? []).filter(Boolean))];
}
