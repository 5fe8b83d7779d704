import { type NameClass } from '../../fault/recognize.ts';
export interface Label {
    readonly name: NameClass;
    /** Where the name starts. */
    readonly at: number;
    /** Where its value starts, after any quote. */
    readonly start: number;
    /** Where its value ends. It is a function because, called for every label, it would read the text over and over. */
    readonly end: () => number;
}
/** In order. A script is known to be made of words, so there a space ends a value. */
export declare function labelsIn(text: string, isScript?: boolean): Label[];
