// The Bearer and DPoP challenges of a WWW-Authenticate header.

/** @see https://www.rfc-editor.org/rfc/rfc6750#section-3 */
export interface Challenge {
  readonly error?: string
  readonly description?: string
  readonly scope?: string
  readonly resourceMetadata?: string
  /**
   * Present if there is a DPoP challenge. `isAlone`: no Bearer challenge stands beside it.
   * @see https://www.rfc-editor.org/rfc/rfc9449#section-7.1
   */
  readonly dpop?: { readonly algs: readonly string[]; readonly isAlone: boolean }
}

/** A scheme, or a parameter with a quoted or bare value. Bare values are read loosely: servers leave URLs unquoted. */
const ITEM = /([\w!#$%&'*+.^`|~-]+)(?:\s*=\s*(?:"((?:[^"\\]|\\.)*)"?|([^\s,]*)))?/g

/**
 * The challenge of a response. Gateways rename its header, as AWS does to `x-amzn-remapped-www-authenticate`,
 * and some then add a bare challenge of their own. So a challenge that says what to do comes first.
 */
export function readChallenge(headers: Headers): Challenge | undefined {
  const renamed = [...headers.keys()].filter(name => name.endsWith('-www-authenticate'))
  const challenges = ['www-authenticate', ...renamed].flatMap(name => parseChallenge(headers.get(name)) ?? [])
  return challenges.find(({ resourceMetadata, error, scope }) => resourceMetadata ?? error ?? scope) ?? challenges[0]
}

/** @see https://www.rfc-editor.org/rfc/rfc9110#section-11.6.1 */
function parametersOf(scheme: string, header: string): Map<string, string> | undefined {
  let params: Map<string, string> | undefined
  for (const [, name, quoted, bare] of header.matchAll(ITEM)) {
    const value = quoted?.replace(/\\(.)/g, '$1') ?? bare
    if (value !== undefined) params?.set(name!.toLowerCase(), value)
    else if (params) break
    else if (name!.toLowerCase() === scheme) params = new Map()
  }
  return params
}

/** Undefined when the header holds neither a Bearer nor a DPoP challenge. If it holds both, they are read as one. */
export function parseChallenge(header: string | null): Challenge | undefined {
  const [bearer, dpop] = ['bearer', 'dpop'].map(scheme => parametersOf(scheme, header ?? ''))
  if (!bearer && !dpop) return undefined
  // A server puts its error in the challenge of the scheme that the request used.
  const [first, second] = dpop?.has('error') ? [dpop, bearer] : [bearer, dpop]
  const param = (name: string): string | undefined => first?.get(name) ?? second?.get(name)
  return {
    error: param('error'),
    description: param('error_description'),
    scope: param('scope'),
    resourceMetadata: param('resource_metadata'),
    dpop: dpop && { algs: dpop.get('algs')?.match(/[\w-]+/g) ?? [], isAlone: !bearer },
  }
}
