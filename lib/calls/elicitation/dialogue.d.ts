import { type Text, type Words } from '../../language/text.ts';
import type { Answer, Question, UserPrompter } from '../../platform/host.ts';
/**
 * `decline` says that the user said no, and `cancel` that there was no answer.
 * @see https://modelcontextprotocol.io/specification/2025-11-25/client/elicitation#response-actions
 */
export type NotAccepted = {
    action: 'decline' | 'cancel';
};
/** The question again, with why. The new card's text box is empty, so what was typed is shown for copying. */
export declare function withTypedText(question: Question, why: Words, { typed }: Answer): Question;
/** As after the Skip button of dsh's own card. */
export declare function isSilent({ selected, typed }: Answer): boolean;
/** A word such as "done" stands for the first option. */
export declare function optionIn({ selected, typed }: Answer, options: readonly Words[]): Words | undefined;
export declare const notAnOption: (question: Question, answer: Answer) => Question;
export declare class Dialogue {
    #private;
    readonly title: Text;
    /** What the server wrote. */
    readonly message: string;
    constructor(server: string, message: string, prompter: UserPrompter, signal: AbortSignal);
    ask(question: Question): Promise<Answer | NotAccepted>;
    /** Asks until the user accepts, by the question's one option, or does not. */
    confirm(question: Question & {
        options: readonly [Words];
    }): Promise<NotAccepted | {
        action: 'accept';
    }>;
    /** Tells the user why the request cannot be answered. */
    cannotAnswer(why: Words): Promise<NotAccepted>;
}
