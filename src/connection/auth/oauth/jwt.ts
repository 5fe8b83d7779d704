// The claims of a JWT that we only pass on. Its recipient checks the signature, so they decide nothing about trust.
import { isObject, type JsonObject, parseJson } from '../../../platform/json/json.ts'

/** Empty if the token is no JWT. */
export function claimsOf(token: string): JsonObject {
  const claims = parseJson(Buffer.from(token.split('.')[1] ?? '', 'base64url').toString())
  return isObject(claims) ? claims : {}
}
