// JWTs for stand-in issuers and servers, on Node's own crypto, so that no check shares code with what it checks.
import { constants, createPublicKey, generateKeyPairSync, randomUUID, sign, verify } from 'node:crypto'

export const RSA_KEY = generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey

const encode = value => Buffer.from(JSON.stringify(value)).toString('base64url')

/** It lasts five minutes, unless `claims` say otherwise. */
export function signJwt(claims, header) {
  const iat = Math.floor(Date.now() / 1000)
  const content = `${encode({ alg: 'RS256', ...header })}.${encode({ iat, exp: iat + 300, jti: randomUUID(), ...claims })}`
  return `${content}.${sign('sha256', Buffer.from(content), RSA_KEY).toString('base64url')}`
}

export function decodeJwt(jwt) {
  const [header, claims] = jwt.split('.', 2).map(part => JSON.parse(Buffer.from(part, 'base64url')))
  return { header, claims }
}

/** Undefined unless it is signed by `jwk`, else by the key in its own header, else by `RSA_KEY`, and has not expired. */
export function verifyJwt(jwt, jwk) {
  try {
    const { header, claims } = decodeJwt(jwt)
    jwk ??= header.jwk
    const key = {
      key: createPublicKey(jwk ? { key: jwk, format: 'jwk' } : RSA_KEY),
      dsaEncoding: 'ieee-p1363',
      ...(header.alg.startsWith('PS') && { padding: constants.RSA_PKCS1_PSS_PADDING }),
    }
    const end = jwt.lastIndexOf('.')
    const hash = header.alg === 'EdDSA' ? null : `sha${header.alg.slice(2)}`
    const isSigned = verify(hash, Buffer.from(jwt.slice(0, end)), key, Buffer.from(jwt.slice(end + 1), 'base64url'))
    return isSigned && (claims.exp ?? Infinity) * 1000 > Date.now() ? { header, claims } : undefined
  } catch {
    return undefined
  }
}
