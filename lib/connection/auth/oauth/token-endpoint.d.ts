import type { OAuthClient, Tokens } from '../store/grant.ts';
import { type TokenClient } from './client-auth.ts';
import { type OAuthContext, type AuthServerReply } from './provider.ts';
export type FormParams = Record<string, string | undefined>;
/** @see https://www.rfc-editor.org/rfc/rfc6749#section-5.2 */
export interface OAuthErrorResponse {
    readonly error: string;
    /** The code and its description, safe to quote. */
    readonly summary: string;
}
/** `client` records the authentication method that the provider accepted, and must be saved with the tokens. */
export interface IssuedTokens {
    readonly client: OAuthClient;
    readonly tokens: Tokens;
}
export declare function toErrorResponse(error: string, description: string | null): OAuthErrorResponse;
/** The error in a reply, whatever its status: some providers send errors with 200, and some with no code. */
export declare function readErrorResponse(reply: AuthServerReply): OAuthErrorResponse | undefined;
/** Posts a form as the client. Each request authenticates in one way, and a refused way is followed by the next. */
export declare function postAsClient(context: OAuthContext, step: string, url: string, tokenClient: TokenClient, params: FormParams, signal: AbortSignal): Promise<{
    reply: AuthServerReply;
    client: OAuthClient;
}>;
/**
 * Tokens, or the provider's error. Throws `auth-server-unavailable` for a reply that is neither.
 * @see https://www.rfc-editor.org/rfc/rfc6749#section-5.1
 */
export declare function requestTokens(context: OAuthContext, tokenClient: TokenClient, params: FormParams, signal: AbortSignal): Promise<IssuedTokens | OAuthErrorResponse>;
/** The setting that fixes an error, if there is one. */
export declare function fixFor({ target }: OAuthContext, { error, summary }: OAuthErrorResponse): string | undefined;
