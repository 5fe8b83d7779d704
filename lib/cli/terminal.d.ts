import type { Answer, UserPrompter, Question } from '../platform/host.ts';
/** `styleText` leaves text plain unless stdout is a terminal that wants colour. */
export declare function coloured(text: string): string;
/** JSON that is safe to print. `JSON.stringify` escapes the C0 controls, but a terminal also obeys C1 and bidirectional ones. */
export declare function inertJson(value: unknown): string;
export declare class Terminal implements UserPrompter {
    #private;
    say(text: string): void;
    ask({ title, problem, text, verbatim, link, options, multiple }: Question, signal: AbortSignal): Promise<Answer | 'absent'>;
    close(): void;
}
