import type { Grant } from '../store/grant.ts';
import type { LastChallenge } from './fetch-challenge.ts';
import type { OAuthContext } from './provider.ts';
import { TokenSource } from './token-source.ts';
export interface AssertedTokensOptions {
    readonly context: OAuthContext;
    readonly challenge: LastChallenge;
    /** The sign-in at the identity provider. Absent for a workload. */
    readonly identity: TokenSource | undefined;
    readonly closed: AbortSignal;
}
export declare class AssertedTokens {
    #private;
    constructor(options: AssertedTokensOptions);
    get source(): TokenSource;
    /** Forgets the tokens, also those that are still being asked for. Gives their grant. */
    drop(): Grant | undefined;
    /** Replaces `staleToken` with one that also has `scope`. False if that was asked for before. A refusal leaves the old one in use. */
    addScope(scope: string, staleToken: string | undefined): Promise<boolean>;
}
