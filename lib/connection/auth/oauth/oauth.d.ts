import { Fault } from '../../../fault/fault.ts';
import type { Authorizer, AuthFailure } from '../authorizer.ts';
import type { Challenge } from '../challenge.ts';
import type { Grant } from '../store/grant.ts';
import { type OAuthContext } from './provider.ts';
import { SignIn } from './sign-in.ts';
export interface OAuthView {
    readonly grant: Grant | undefined;
    readonly encrypted: boolean;
    readonly redirectUri: string | undefined;
    /** What we do differently for this provider, in sentences for the user. */
    readonly notes: string[];
}
export type LogoutOutcome = 'revoked' | 'not-revoked' | 'not-signed-in';
export declare class OAuth implements Authorizer {
    #private;
    /** `path` is given only for a credential that no row names any more. */
    constructor(context: OAuthContext, onAccountChange: () => void, path?: string);
    get usesClientCredentials(): boolean;
    /** Undefined while a row with no `auth` has shown no sign of needing OAuth. */
    get view(): OAuthView | undefined;
    /** The id of the current sign-in. Undefined if there has been none. */
    account(): Promise<string | undefined>;
    /** Reads the saved sign-in. This may wait for a keyring, so it is outside the server's time limit. */
    load(): Promise<void>;
    /** For the client credentials grant: drops the token, so that the next request fetches a new one. */
    dropToken(): Promise<void>;
    headers(): Promise<Record<string, string>>;
    /** A row with `auth: oauth` needs a grant even if the server lists its tools without a token. */
    assertSignedIn(): Promise<void>;
    signInRequired(): Fault;
    unauthorized({ sent, challenge, reply, repeats }: AuthFailure): Promise<void>;
    /** @see https://modelcontextprotocol.io/specification/2025-11-25/basic/authorization#scope-challenge-handling */
    forbidden({ challenge, sent }: AuthFailure): Promise<void>;
    /** The last challenge. If there was none, the server is asked without a token. */
    challenge(signal: AbortSignal): Promise<Challenge | undefined>;
    /** The sign-in that is pending, else a new one. */
    signIn({ device }?: {
        device?: boolean | undefined;
    }): SignIn;
    /** A browser opens by itself only once for a server. True for the first caller, among all processes. */
    claimBrowser(): Promise<boolean>;
    logout(): Promise<LogoutOutcome>;
    /** Waits for a refresh that is under way, so that the new refresh token is saved. */
    close(): Promise<void>;
}
