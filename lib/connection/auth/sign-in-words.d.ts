import { Fault } from '../../fault/fault.ts';
import type { Host, Question } from '../../platform/host.ts';
export declare const SIGNED_IN: import("../../language/text.ts").Text;
declare const WHY_AGAIN: {
    'wrong-address': import("../../language/text.ts").Text;
    'scope-refused': import("../../language/text.ts").Text;
};
export type AskedAgain = keyof typeof WHY_AGAIN | undefined;
export interface SignInLink {
    readonly url: string;
    /** The code to confirm there, in a device sign-in. */
    readonly userCode?: string;
}
/** `refusal` is what the provider said of the code in the address that was pasted last. */
export declare function signInQuestion(name: string, { url, ...signIn }: SignInLink & Question['signIn'], refusal?: string): Question;
/** The line for stderr. */
export declare function signInLine(host: Host, name: string, link?: SignInLink): string;
export declare const CANCELLED_BY_USER = "the sign-in was cancelled by the user";
export declare function fixAfterRefusal(host: Host, name: string): string;
export declare function notFinishedWithin(ms: number): string;
/** `ending` is how the wait for the server ended, if it has. The link is not for the model, so it is not in the fault. */
export declare function ownSignInRequired(host: Host, name: string, ending?: string): Fault;
export {};
