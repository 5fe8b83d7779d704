import type { Answer } from './host.ts';
/** Leaves out those that are empty or absent. */
export declare function paragraphs(...texts: (string | false | undefined)[]): string;
/** The option that the user chose, if they chose exactly one and typed nothing. Only such an answer is consent. */
export declare function soleChoice(answer: Answer | 'dismissed' | 'absent'): string | undefined;
