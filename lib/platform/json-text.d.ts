import { type Json } from './json.ts';
/** Whether `text` is an integer that a JavaScript number cannot hold for certain. */
export declare function isLongInteger(text: string): boolean;
/** A valid JSON text with each long integer in quotes, except where the text just before it matches `exceptAfter`. */
export declare function quoteLongIntegers(text: string, exceptAfter?: RegExp): string;
/** Whether this stands for a long integer from `parseToSend`. */
export declare function isExactInteger(value: Json): boolean;
/** Like `parseJson`, but `JSON.stringify` writes each long integer of the value with its own digits. */
export declare function parseToSend(text: string): Json | undefined;
/** A valid JSON text with one member on each line. Only white space changes. */
export declare function indentJson(text: string): string;
