import type { SignInLink } from '../auth/sign-in-words.ts';
export interface FoundLink extends SignInLink {
    /** Its form shows it, and not only the words around it: it is an OAuth request, or it comes with a device code. */
    readonly isCertain: boolean;
}
/** The last request to sign in. One that is certain goes before any other. */
export declare function findSignInLink(output: string): FoundLink | undefined;
