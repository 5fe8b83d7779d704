// What the two grants that need a user have in common.
import { createHash, randomBytes } from 'node:crypto';
/** @see https://www.rfc-editor.org/rfc/rfc7636#section-4.1 */
export function createPkce() {
    const verifier = randomBytes(32).toString('base64url');
    const code_challenge = createHash('sha256').update(verifier).digest('base64url');
    return { verifier, params: { code_challenge, code_challenge_method: 'S256' } };
}
