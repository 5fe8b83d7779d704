// The Bearer challenge of a WWW-Authenticate header.
/** A scheme, or a parameter with a quoted or bare value. Bare values are read loosely: servers leave URLs unquoted. */
const ITEM = /([\w!#$%&'*+.^`|~-]+)(?:\s*=\s*(?:"((?:[^"\\]|\\.)*)"?|([^\s,]*)))?/g;
/**
 * The Bearer challenge of a response. Gateways rename its header, as AWS does to `x-amzn-remapped-www-authenticate`,
 * and some then add a bare challenge of their own. So a challenge that says what to do comes first.
 */
export function readChallenge(headers) {
    const renamed = [...headers.keys()].filter(name => name.endsWith('-www-authenticate'));
    const challenges = ['www-authenticate', ...renamed].flatMap(name => parseChallenge(headers.get(name)) ?? []);
    return challenges.find(({ resourceMetadata, error, scope }) => resourceMetadata ?? error ?? scope) ?? challenges[0];
}
/**
 * Undefined when the header holds no Bearer challenge.
 * @see https://www.rfc-editor.org/rfc/rfc9110#section-11.6.1
 */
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
