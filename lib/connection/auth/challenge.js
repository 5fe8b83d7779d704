// The Bearer and DPoP challenges of a WWW-Authenticate header.
/** A scheme, or a parameter with a quoted or bare value. Bare values are read loosely: servers leave URLs unquoted. */
const ITEM = /([\w!#$%&'*+.^`|~-]+)(?:\s*=\s*(?:"((?:[^"\\]|\\.)*)"?|([^\s,]*)))?/g;
/**
 * The challenge of a response. Gateways rename its header, as AWS does to `x-amzn-remapped-www-authenticate`,
 * and some then add a bare challenge of their own. So a challenge that says what to do comes first.
 */
export function readChallenge(headers) {
    const renamed = [...headers.keys()].filter(name => name.endsWith('-www-authenticate'));
    const challenges = ['www-authenticate', ...renamed].flatMap(name => parseChallenge(headers.get(name)) ?? []);
    return challenges.find(({ resourceMetadata, error, scope }) => resourceMetadata ?? error ?? scope) ?? challenges[0];
}
/** @see https://www.rfc-editor.org/rfc/rfc9110#section-11.6.1 */
function parametersOf(scheme, header) {
    let params;
    for (const [, name, quoted, bare] of header.matchAll(ITEM)) {
        const value = quoted?.replace(/\\(.)/g, '$1') ?? bare;
        if (value !== undefined)
            params?.set(name.toLowerCase(), value);
        else if (params)
            break;
        else if (name.toLowerCase() === scheme)
            params = new Map();
    }
    return params;
}
/** Undefined when the header holds neither a Bearer nor a DPoP challenge. If it holds both, they are read as one. */
export function parseChallenge(header) {
    const [bearer, dpop] = ['bearer', 'dpop'].map(scheme => parametersOf(scheme, header ?? ''));
    if (!bearer && !dpop)
        return undefined;
    // A server puts its error in the challenge of the scheme that the request used.
    const [first, second] = dpop?.has('error') ? [dpop, bearer] : [bearer, dpop];
    const param = (name) => first?.get(name) ?? second?.get(name);
    return {
        error: param('error'),
        description: param('error_description'),
        scope: param('scope'),
        resourceMetadata: param('resource_metadata'),
        dpop: dpop && { algs: dpop.get('algs')?.match(/[\w-]+/g) ?? [], isAlone: !bearer },
    };
}
