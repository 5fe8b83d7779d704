import { type Text } from '../../../language/text.ts';
import type { TokenStore } from '../store/token-store.ts';
import type { LastChallenge } from './fetch-challenge.ts';
import type { Flow } from './flow.ts';
import { type OAuthContext } from './provider.ts';
export interface SignInSetup {
    readonly device: boolean;
    readonly challenge: LastChallenge | undefined;
    readonly onSaved: () => Promise<void>;
}
export declare class SignIn {
    #private;
    readonly device: boolean;
    /** Resolves once there is a link to show. */
    readonly started: Promise<Flow>;
    /** Resolves once the grant is saved. */
    readonly done: Promise<void>;
    constructor(context: OAuthContext, store: TokenStore, options: SignInSetup);
    get pending(): boolean;
    get redirectUri(): string | undefined;
    /** Whether a user asked for it. If not, it ends when a sign-in of another process needs its port. */
    get asked(): boolean;
    /**
     * As `started`, for a user who has asked. If the last of them stops waiting, the sign-in ends, so that the next one
     * does not wait for the same request to a provider that hangs.
     */
    startedFor(signal: AbortSignal): Promise<Flow>;
    /** Restarts the time limit, when the link is shown to the user. */
    extend(): void;
    finishedElsewhere(): void;
    cancel(reason: Text, fix?: Text): void;
    /** Counts the user's cards for this sign-in, until `signal` aborts. */
    shownUntil(signal: AbortSignal): void;
    /** The user has closed one card. Rejects for that card's caller, and ends the sign-in unless another card shows it. */
    dismiss(): Promise<void>;
}
