import { type Span } from './spans.ts';
export interface Needle {
    readonly head: string;
    readonly tail: string;
    readonly length: number;
    /** A run of letters and digits in it. Escaping leaves those alone, so text without this run cannot hold the secret. */
    readonly anchor: string;
    readonly isWordOrNumber: boolean;
}
export interface SearchOptions {
    /** Whether a secret that is a word or a number counts only right after a label such as `password=`. */
    readonly wordsNeedLabel: boolean;
    /** The name of the field that holds the text, which may be such a label. */
    readonly field?: string;
}
/** A secret may itself hold what looks like an escape, which is then undone along with those around it. */
export declare function needlesFor(secret: string): Needle[];
/** Where the secrets are, in order. Those that overlap make one span. */
export declare function findSecrets(text: string, needles: readonly Needle[], options: SearchOptions): Span[];
