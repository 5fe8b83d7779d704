import { type Json } from './json.ts';
/** The index after the string that starts at `start`. */
export declare function endOfString(text: string, start: number): number;
/** Whether `text` is an integer that a JavaScript number cannot hold for certain. A decimal type may end it with `.00`. */
export declare function isLongInteger(text: string): boolean;
/** A valid JSON text with each long integer in quotes, except where the text just before it matches `exceptAfter`. */
export declare function quoteLongIntegers(text: string, exceptAfter?: RegExp): string;
/** Whether this is a number so large that other integers parse to it too. 1e20 may have been 100000000000000000001. */
export declare function mayBeRounded(value: unknown): value is number;
/** Whether this stands for a large number from `parseToSend`. */
export declare function isExactNumber(value: unknown): boolean;
/** Like `parseJson`, but `JSON.stringify` writes each number that may be rounded as `text` has it. */
export declare function parseToSend(text: string): Json | undefined;
/** A valid JSON text with one member on each line. Only white space changes. */
export declare function indentJson(text: string): string;
