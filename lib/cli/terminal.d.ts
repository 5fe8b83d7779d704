import { type Words } from '../language/text.ts';
import type { Answer, UserPrompter, Question } from '../platform/host.ts';
/** `styleText` leaves text plain unless stdout is a terminal that wants colour. */
export declare function coloured(text: string, dictionary?: Readonly<Record<string, string>>): string;
/** JSON that is safe to print. `JSON.stringify` escapes the C0 controls, but a terminal also obeys C1 and bidirectional ones. */
export declare function inertJson(value: unknown): string;
export declare class Terminal implements UserPrompter {
    #private;
    constructor(dictionary?: Readonly<Record<string, string>>);
    say(words: Words): void;
    ask({ title, problem, text, verbatim, link, options, multiple }: Question, signal: AbortSignal): Promise<Answer | 'absent'>;
    close(): void;
}
