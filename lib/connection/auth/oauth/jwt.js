// The claims of a JWT that we only pass on. Its recipient checks the signature, so they decide nothing about trust.
import { isObject, parseJson } from '../../../platform/json/json.js';
/** Empty if the token is no JWT. */
export function claimsOf(token) {
    const claims = parseJson(Buffer.from(token.split('.')[1] ?? '', 'base64url').toString());
    return isObject(claims) ? claims : {};
}
