import { Fault } from '../../../fault/fault.ts';
import type { Challenge } from '../challenge.ts';
import type { StoredGrant } from '../store/credential-file.ts';
import type { Tokens } from '../store/grant.ts';
import type { TokenStore } from '../store/token-store.ts';
import { type OAuthContext } from './provider.ts';
export declare function isExpired({ expiresAt }: Tokens, now: number): boolean;
/** In the last quarter of its life, or its last minute if that is shorter. */
export declare function isDue({ obtainedAt, expiresAt }: Tokens, now: number): boolean;
export declare class TokenSource {
    #private;
    constructor(context: OAuthContext, store: TokenStore, challenge: (signal: AbortSignal) => Promise<Challenge | undefined>, closed: AbortSignal);
    /** With the client credentials grant, no user has to sign in. */
    get usesClientCredentials(): boolean;
    /** Undefined when nobody is signed in. */
    current(): Promise<Tokens | undefined>;
    /** Tokens that replace `staleToken`. Undefined, or the same token again, if only a sign-in can give new ones. */
    renew(staleToken: string | undefined): Promise<Tokens | undefined>;
    /** The stored tokens, unless the settings now name another issuer or client, or more scopes for client credentials. */
    usable(stored: StoredGrant | undefined): Tokens | undefined;
    signInRequired(): Fault;
}
