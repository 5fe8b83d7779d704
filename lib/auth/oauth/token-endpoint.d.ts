import type { Grant, Tokens } from '../store/grant.ts';
import { type Context, type Reply } from './provider.ts';
export type Party = Pick<Grant, 'server' | 'client' | 'resource'>;
export type Params = Record<string, string | undefined>;
/** An OAuth error response (RFC 6749, section 5.2). */
export interface Denial {
    readonly error: string;
    /** The code and its description, fit to quote. */
    readonly summary: string;
}
/** Posts a form as the client, proving who it is in exactly one way. */
export declare function postAsClient(context: Context, step: string, url: string, party: Party, params: Params, signal: AbortSignal): Promise<Reply>;
export declare function denial(error: string, description: string | null): Denial;
/** The error that a reply holds, whatever its status: some providers send theirs with 200, and some with no code. */
export declare function denialIn(reply: Reply): Denial | undefined;
/** Tokens, or a denial. Throws `auth-server-unavailable` for any reply that is neither. */
export declare function requestTokens(context: Context, party: Party, params: Params, signal: AbortSignal): Promise<Tokens | Denial>;
/** The setting that mends a denial, if one does. */
export declare function fixFor({ error, summary }: Denial): string | undefined;
