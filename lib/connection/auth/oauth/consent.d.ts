import type { Host, UserPrompter } from '../../../platform/host.ts';
import type { OAuth } from './oauth.ts';
import type { SignIn } from './sign-in.ts';
export interface ConsentOptions {
    readonly name: string;
    readonly host: Host;
    readonly prompter: UserPrompter;
    readonly browser: boolean;
    readonly signal: AbortSignal;
}
/** Shows the sign-in until it ends. False if there was no user to show it to. */
export declare function askConsent(signIn: SignIn, options: ConsentOptions): Promise<boolean>;
/** Starts the one sign-in that nobody asked for, and prints its link. `mayOpen` says if a browser is welcome. */
export declare function offerSignIn(oauth: OAuth, name: string, host: Host, mayOpen: () => boolean): Promise<SignIn>;
