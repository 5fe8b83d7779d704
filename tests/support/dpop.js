// A stand-in for an MCP server's check of DPoP proofs, which no official server SDK has.
// @see https://www.rfc-editor.org/rfc/rfc9449#section-4.3
import { hash } from 'node:crypto'
import { verifyJwt } from './jwt.js'

const MAX_SKEW_SECONDS = 300
const seen = new Set()

/** @see https://www.rfc-editor.org/rfc/rfc7638#section-3.2 */
const thumbprintOf = jwk => hash('sha256', JSON.stringify(jwk, ['crv', 'e', 'kty', 'n', 'x', 'y']), 'base64url')

/** The error code for a request whose token is bound to `thumbprint`. Undefined if all is well. */
export function proofError(req, thumbprint, nonce) {
  const [scheme, token] = req.headers.authorization.split(' ')
  if (scheme !== 'DPoP') return 'invalid_token'
  const { header, claims } = verifyJwt(req.headers.dpop) ?? {}
  const isValid =
    header?.typ === 'dpop+jwt' &&
    header.jwk?.d === undefined &&
    claims.htm === req.method &&
    claims.htu === `http://${req.headers.host}${req.url.split('?')[0]}` &&
    claims.ath === hash('sha256', token, 'base64url') &&
    Math.abs(claims.iat - Date.now() / 1000) <= MAX_SKEW_SECONDS &&
    thumbprintOf(header.jwk) === thumbprint &&
    !seen.has(claims.jti)
  if (!isValid) return 'invalid_dpop_proof'
  seen.add(claims.jti)
  return nonce !== undefined && claims.nonce !== nonce ? 'use_dpop_nonce' : undefined
}
