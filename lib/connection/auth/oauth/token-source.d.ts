import { Fault } from '../../../fault/fault.ts';
import type { StoredGrant } from '../store/credential-file.ts';
import type { GrantStore } from '../store/grant-store.ts';
import type { Tokens } from '../store/grant.ts';
import type { LastChallenge } from './fetch-challenge.ts';
import { type OAuthContext } from './provider.ts';
export interface TokenSourceOptions {
    readonly context: OAuthContext;
    readonly store: GrantStore;
    /** Absent for an identity provider. */
    readonly challenge?: LastChallenge;
    /** For a grant that needs no user each time: makes it anew, in the place of a refresh. */
    readonly obtain?: (earlier: StoredGrant | undefined) => Promise<StoredGrant>;
    /** No caller's signal reaches a renewal, which others may be waiting for. */
    readonly closed: AbortSignal;
}
export declare class TokenSource {
    #private;
    readonly context: OAuthContext;
    readonly store: GrantStore;
    constructor(options: TokenSourceOptions);
    canRenew(tokens: Tokens | undefined): boolean;
    /** Undefined when nobody is signed in. */
    current(): Promise<Tokens | undefined>;
    required(): Promise<Tokens>;
    /** Tokens that replace `staleToken`. Undefined, or the same token again, if only a sign-in can give new ones. */
    renew(staleToken: string | undefined): Promise<Tokens | undefined>;
    /** The stored tokens, unless the settings now name another issuer, client or type of token, or more scopes for client credentials. */
    usable(stored: StoredGrant | undefined): Tokens | undefined;
    signInRequired(): Fault;
}
