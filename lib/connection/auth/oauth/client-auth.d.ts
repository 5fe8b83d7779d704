import type { OAuthTarget } from '../../../settings/target.ts';
import type { Grant, Tokens } from '../store/grant.ts';
/** The parts of a grant that a token request needs. */
export type TokenClient = Pick<Grant, 'server' | 'client' | 'resource'> & Pick<Tokens, 'dpopKey'>;
export interface ClientProof {
    /** A `token_endpoint_auth_method`, or our name for a variant of one. */
    readonly method: string;
    readonly authorization?: string;
    readonly params?: Record<string, string>;
}
/** The proofs to try, in order. Providers often advertise more methods than a given client may use. */
export declare function clientProofs(settings: OAuthTarget, tokenClient: TokenClient): ClientProof[];
