import type { Answer, Question, UserPrompter } from '../../platform/host.ts';
/**
 * `decline` says that the user said no, and `cancel` that there was no answer.
 * @see https://modelcontextprotocol.io/specification/2025-11-25/client/elicitation#response-actions
 */
export type NotAccepted = {
    action: 'decline' | 'cancel';
};
/** The question again, with why. The new card's text box is empty, so what was typed is shown for copying. */
export declare function withTypedText(question: Question, why: string, { typed }: Answer): Question;
export declare class Dialogue {
    #private;
    readonly title: string;
    /** What the server wrote. */
    readonly message: string;
    constructor(server: string, message: string, prompter: UserPrompter, signal: AbortSignal);
    ask(question: Question): Promise<Answer | NotAccepted>;
    /** Asks until one option is chosen or typed. A word such as "done" chooses the first. */
    choose(question: Question & {
        options: readonly string[];
    }, onSkip?: 'cancel' | 'ask-again'): Promise<string | NotAccepted>;
    /** Tells the user why the request cannot be answered. */
    cannotAnswer(why: string): Promise<NotAccepted>;
}
