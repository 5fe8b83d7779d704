import { type FaultView } from '../fault/fault.ts';
import type { Problem, Refusal } from './protocol.ts';
/** A reason for which the page has its own words. */
export declare class Refused extends Error {
    readonly refusal: Refusal;
    constructor(refusal: Refusal);
}
export declare function faultForUser({ cause, message, fix }: FaultView): FaultView;
export declare function problemOf(error: unknown): Problem;
