import { Fault } from '../../fault/fault.ts';
import type { Authorizer, Refusal } from '../authorizer.ts';
import type { Challenge } from '../challenge.ts';
import type { Grant } from '../store/grant.ts';
import { type Context } from './provider.ts';
import { SignIn } from './sign-in.ts';
export interface OAuthView {
    readonly grant: Grant | undefined;
    readonly encrypted: boolean;
    readonly redirectUri: string | undefined;
    /** What we do differently for this provider, in sentences for the user. */
    readonly notes: string[];
}
export type Logout = 'revoked' | 'not-revoked' | 'not-signed-in';
export declare class OAuth implements Authorizer {
    #private;
    /** `path` is given only for a credential that no row names any more. */
    constructor(context: Context, onAccountChange: () => void, path?: string);
    get unattended(): boolean;
    /** Undefined while a row with no `auth` has shown no sign of needing OAuth. */
    get view(): OAuthView | undefined;
    /** Names the sign-in in force; undefined if there has been none. */
    account(): Promise<string | undefined>;
    /** Reads the saved sign-in. That may wait for a keyring, which is no fault of the server's. */
    load(): Promise<void>;
    /** For a client that is its own user: drops its token, so that the next request fetches another. */
    startAfresh(): Promise<void>;
    headers(): Promise<Record<string, string>>;
    /** A row with `auth: oauth` needs a grant even where the server lets strangers list its tools. */
    assertSignedIn(): Promise<void>;
    signInRequired(): Fault;
    unauthorized({ sent, challenge, reply, repeats }: Refusal): Promise<void>;
    /** @see https://modelcontextprotocol.io/specification/2025-11-25/basic/authorization#scope-challenge-handling */
    forbidden({ challenge, sent }: Refusal): Promise<void>;
    /** The last challenge, else the one that a request with no token draws. */
    challenge(signal: AbortSignal): Promise<Challenge | undefined>;
    /** The sign-in that is pending, else a new one. */
    signIn({ device }?: {
        device?: boolean | undefined;
    }): SignIn;
    /** True for the first caller only, in any process, ever. */
    claimBrowser(): Promise<boolean>;
    logout(): Promise<Logout>;
    /** Waits for a refresh token that is being redeemed, so that its successor is saved. */
    close(): Promise<void>;
}
