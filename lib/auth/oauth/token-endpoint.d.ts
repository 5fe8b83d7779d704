import type { Client, Tokens } from '../store/grant.ts';
import { type Party } from './client-auth.ts';
import { type Context, type Reply } from './provider.ts';
export type Params = Record<string, string | undefined>;
/** @see https://www.rfc-editor.org/rfc/rfc6749#section-5.2 */
export interface Denial {
    readonly error: string;
    /** The code and its description, safe to quote. */
    readonly summary: string;
}
/** `client` records the authentication method that the provider accepted, and must be saved with the tokens. */
export interface IssuedTokens {
    readonly client: Client;
    readonly tokens: Tokens;
}
export declare function denial(error: string, description: string | null): Denial;
/** The error in a reply, whatever its status: some providers send errors with 200, and some with no code. */
export declare function denialIn(reply: Reply): Denial | undefined;
/** Posts a form as the client. Each request authenticates in one way, and a refused way is followed by the next. */
export declare function postAsClient(context: Context, step: string, url: string, party: Party, params: Params, signal: AbortSignal): Promise<{
    reply: Reply;
    client: Client;
}>;
/**
 * Tokens, or the provider's error. Throws `auth-server-unavailable` for a reply that is neither.
 * @see https://www.rfc-editor.org/rfc/rfc6749#section-5.1
 */
export declare function requestTokens(context: Context, party: Party, params: Params, signal: AbortSignal): Promise<IssuedTokens | Denial>;
/** The setting that fixes an error, if there is one. */
export declare function fixFor({ target }: Context, { error, summary }: Denial): string | undefined;
