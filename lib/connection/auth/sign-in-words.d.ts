import { Fault } from '../../fault/fault.ts';
import { type Text, type Words } from '../../language/text.ts';
import type { Host, Question } from '../../platform/host.ts';
export declare const SIGNED_IN: Text;
declare const WHY_AGAIN: {
    'wrong-address': Text;
    'scope-refused': Text;
};
export type AskedAgain = keyof typeof WHY_AGAIN | undefined;
export interface SignInLink {
    readonly url: string;
    /** The code to confirm there, in a device sign-in. */
    readonly userCode?: string;
}
/** `refusal` is what the provider said of the code in the address that was pasted last. */
export declare function signInQuestion(name: string, { url, ...signIn }: SignInLink & Question['signIn'], refusal?: Words): Question;
/** The line for stderr. */
export declare function signInLine(host: Host, name: string, link?: SignInLink): Text;
export declare const CANCELLED_BY_USER: Text;
export declare function fixAfterRefusal(host: Host, name: string): Text;
export declare function notFinishedWithin(ms: number): Text;
/** `ending` is how the wait for the server ended, if it has. The link is not for the model, so it is not in the fault. */
export declare function ownSignInRequired(host: Host, name: string, ending?: Text): Fault;
export {};
