import { Fault } from '../../../fault/fault.ts';
import { type Text, type Words } from '../../../language/text.ts';
import type { OAuthClient, Tokens } from '../store/grant.ts';
import { type TokenClient } from './client-auth.ts';
import { type OAuthContext, type AuthServerReply } from './provider.ts';
export type FormParams = Record<string, string | undefined>;
/** @see https://www.rfc-editor.org/rfc/rfc6749#section-5.2 */
export interface OAuthErrorResponse {
    readonly error: string;
    /** The code and its description, safe to quote. */
    readonly summary: Words;
    /** The request was first refused for lack of a DPoP proof. That refusal may have used up its code. */
    readonly lackedProof?: boolean;
}
/** `client` records the authentication method that the provider accepted, and must be saved with the tokens. */
export interface IssuedTokens {
    readonly client: OAuthClient;
    readonly tokens: Tokens;
}
export declare function toErrorResponse(error: string, description: string | null): OAuthErrorResponse;
/** The error in a reply, whatever its status: some providers send errors with 200, and some with no code. */
export declare function readErrorResponse(reply: AuthServerReply): OAuthErrorResponse | undefined;
interface ClientReply {
    readonly reply: AuthServerReply;
    readonly client: OAuthClient;
}
/**
 * Posts a form as the client, and once more if the provider wants its nonce in the DPoP proof.
 * @see https://www.rfc-editor.org/rfc/rfc9449#section-8
 */
export declare function postAsClient(context: OAuthContext, step: Words, url: string, tokenClient: TokenClient, params: FormParams, signal: AbortSignal): Promise<ClientReply>;
export declare function mentionsDpop({ summary }: OAuthErrorResponse): boolean;
/**
 * Tokens, or the provider's error. Throws `auth-server-unavailable` for a reply that is neither.
 * If the provider refuses a request for lack of a DPoP proof, it is sent again with a new key.
 */
export declare function requestTokens(context: OAuthContext, tokenClient: TokenClient, params: FormParams, signal: AbortSignal): Promise<IssuedTokens | OAuthErrorResponse>;
/** The setting that fixes an error, if there is one. */
export declare function fixFor({ target, isIdentityProvider }: OAuthContext, errorResponse: OAuthErrorResponse): Text | undefined;
/** The fault for a refused proof, which says nothing against the grant. Undefined for any other error. */
export declare function proofRejected(context: OAuthContext, errorResponse: OAuthErrorResponse): Fault | undefined;
export {};
