import type { Challenge } from '../challenge.ts';
import type { Vault } from '../store/vault.ts';
import type { Flow } from './flow.ts';
import { type Context } from './provider.ts';
export interface SignInOptions {
    readonly device: boolean;
    readonly challenge: (signal: AbortSignal) => Promise<Challenge | undefined>;
    readonly onSaved: () => Promise<void>;
}
export declare class SignIn {
    #private;
    readonly device: boolean;
    /** Until somebody has asked for it, it gives way to a sign-in of another process that needs its port. */
    asked: boolean;
    /** Resolves once there is a link to show. */
    readonly started: Promise<Flow>;
    /** Resolves once the grant is saved. */
    readonly done: Promise<void>;
    constructor(context: Context, vault: Vault, options: SignInOptions);
    get pending(): boolean;
    get redirectUri(): string | undefined;
    /** Gives the user who has only now seen the link the whole of the time. */
    extend(): void;
    finishedElsewhere(): void;
    cancel(reason: string): void;
}
