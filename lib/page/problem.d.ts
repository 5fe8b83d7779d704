import type { Problem, Refusal } from './protocol.ts';
/** A reason for which the page has its own words. */
export declare class Refused extends Error {
    readonly refusal: Refusal;
    constructor(refusal: Refusal);
}
export declare function problemOf(error: unknown): Problem;
