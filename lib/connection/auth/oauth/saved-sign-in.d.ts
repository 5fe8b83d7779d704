import { TokenStore } from '../store/token-store.ts';
import type { LastChallenge } from './fetch-challenge.ts';
import type { OAuthContext } from './provider.ts';
import { SignIn } from './sign-in.ts';
import { TokenSource } from './token-source.ts';
export type LogoutOutcome = 'revoked' | 'not-revoked' | 'not-signed-in';
export interface SavedSignInOptions {
    readonly context: OAuthContext;
    /** Absent for an identity provider. */
    readonly challenge?: LastChallenge;
    readonly closed: AbortSignal;
    /** Called at each sign-in and logout, in this process or another. `account` is undefined after a logout. */
    readonly onAccountChange: (account: string | undefined) => void;
    /** Given only for a credential that no row names any more. */
    readonly path?: string;
}
export declare class SavedSignIn {
    #private;
    readonly store: TokenStore;
    readonly tokens: TokenSource;
    constructor(options: SavedSignInOptions);
    /** Of the last sign-in that was begun here, else of the registered client. */
    get redirectUri(): string | undefined;
    /** The id of the current sign-in. Undefined if there is none. */
    account(): Promise<string | undefined>;
    /** The sign-in that is pending, else a new one. */
    signIn(device: boolean): SignIn;
    /** A browser opens by itself only once for a sign-in's file. True for the first caller, among all processes. */
    claimBrowser(): Promise<boolean>;
    setAsideIfUnreadable(): Promise<void>;
    /** If `signal` aborts before the provider has answered, the sign-in is kept, so that it can still be revoked. */
    logout(signal: AbortSignal): Promise<LogoutOutcome>;
    /** Waits for a refresh that is under way, so that the new refresh token is saved. */
    close(): Promise<void>;
}
