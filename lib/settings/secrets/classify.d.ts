import { type Secret } from './in-text.ts';
export interface Findings {
    /** The literal ones. They may overlap, as a DSN and its password do. */
    readonly secrets: readonly Secret[];
    /** For each secret that placeholders fill in, their names. */
    readonly variables: readonly (readonly string[])[];
}
/** For the value of a variable or a header, or for a text that has no name. */
export declare function classifyValue(value: string, name?: string): Findings;
/** For a command line, or a list of one URL. Gives the findings of each word. */
export declare function classifyWords(words: readonly string[]): Findings[];
