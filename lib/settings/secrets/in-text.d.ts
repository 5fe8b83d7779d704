import { type NameClass } from '../../fault/recognize.ts';
import { type Span } from './spans.ts';
/** Both are stored, and withheld from other servers. Only a credential is sure enough to be masked in a result. */
export type Certainty = 'credential' | 'possible-key';
export interface Secret extends Span {
    readonly certainty: Certainty;
}
/** Stands for each character of a placeholder, so that its name is not judged and all else keeps its place. */
export declare const BLANK = "\uFFFC";
/** What a shell fills in. */
export declare const SHELL_VARIABLE: RegExp;
/** A secret may hold `BLANK`s, or be made of them. */
export declare function secretsInText(text: string, name: NameClass, isScript: boolean): Secret[];
