// The Bearer challenge of a WWW-Authenticate header (RFC 9110, section 11.6.1; RFC 6750, section 3).
/** A scheme, or a parameter with a quoted or bare value. Bare values are read loosely: servers leave URLs unquoted. */
const ITEM = /([\w!#$%&'*+.^`|~-]+)(?:\s*=\s*(?:"((?:[^"\\]|\\.)*)"?|([^\s,]*)))?/g;
/** Undefined when the header holds no Bearer challenge. */
export function parseChallenge(header) {
    let params;
    for (const [, name, quoted, bare] of (header ?? '').matchAll(ITEM)) {
        const value = quoted?.replace(/\\(.)/g, '$1') ?? bare;
        if (value !== undefined)
            params?.set(name.toLowerCase(), value);
        else if (params)
            break;
        else if (name.toLowerCase() === 'bearer')
            params = new Map();
    }
    return (params && {
        error: params.get('error'),
        description: params.get('error_description'),
        scope: params.get('scope'),
        resourceMetadata: params.get('resource_metadata'),
    });
}
