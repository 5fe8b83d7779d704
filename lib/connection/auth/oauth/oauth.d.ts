import { Text } from '../../../language/text.ts';
import type { Authorizer, AuthFailure, Credentials } from '../authorizer.ts';
import type { Grant } from '../store/grant.ts';
import { type OAuthContext } from './provider.ts';
import { type LogoutOutcome } from './saved-sign-in.ts';
import type { SignIn } from './sign-in.ts';
import type { TokenSource } from './token-source.ts';
export interface OAuthView {
    /** The sign-in. Under the enterprise grant, it is the one at the identity provider. */
    readonly grant: Grant | undefined;
    /** The grant whose token goes to the server. It differs from `grant` only under the enterprise grant. */
    readonly serverGrant: Grant | undefined;
    readonly identityProvider: string | undefined;
    readonly store: 'keyring' | 'file' | 'memory';
    readonly redirectUri: string | undefined;
    /** What we do differently for this provider, in sentences for the user. */
    readonly notes: Text[];
}
export declare class OAuth implements Authorizer {
    #private;
    /** `path` is given only for a credential that no row names any more. */
    constructor(context: OAuthContext, onAccountChange: () => void, path?: string);
    get needsNoUser(): boolean;
    /** The sign-in at the company's identity provider, under the enterprise grant. */
    get identity(): TokenSource | undefined;
    /** Undefined while a row with no `auth` has shown no sign of needing OAuth. */
    get view(): OAuthView | undefined;
    /** The id of the current sign-in. Undefined if there has been none. */
    account(): Promise<string | undefined>;
    /** Reads the saved sign-in. This may wait for a keyring, so it is outside the server's time limit. */
    load(): Promise<void>;
    credentials(): Promise<Credentials>;
    /** A row with `auth: oauth` needs a grant even if the server lists its tools without a token. */
    assertSignedIn(): Promise<void>;
    unauthorized(failure: AuthFailure): Promise<void>;
    /** @see https://modelcontextprotocol.io/specification/2025-11-25/basic/authorization#scope-challenge-handling */
    forbidden({ challenge, sent, repeats }: AuthFailure): Promise<boolean>;
    /** The sign-in that is pending, else a new one. */
    signIn({ device }?: {
        device?: boolean | undefined;
    }): SignIn;
    claimBrowser(): Promise<boolean>;
    logout(signal: AbortSignal): Promise<LogoutOutcome>;
    /** For a grant that needs no user: revokes the token, so that the next request fetches a new one. */
    dropToken(signal: AbortSignal): Promise<void>;
    /** Waits for a refresh that is under way, so that the new refresh token is saved. */
    close(): Promise<void>;
}
