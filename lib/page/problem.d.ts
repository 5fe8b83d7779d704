import { type FaultView } from '../fault/fault.ts';
import { type Dictionary, type Words } from '../language/text.ts';
import type { Problem, Refusal, TerminalLines } from './protocol.ts';
/** A reason for which the page has its own words. */
export declare class Refused extends Error {
    readonly refusal: Refusal;
    readonly terminal: TerminalLines | undefined;
    constructor(refusal: Refusal, terminal?: TerminalLines);
}
export declare function faultForUser({ cause, message, fix }: FaultView<Words>, dictionary: Dictionary): FaultView;
export declare function problemOf(error: unknown, dictionary: Dictionary): Problem;
