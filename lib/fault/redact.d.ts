export declare const MASK = "[redacted]";
/** The characters that a reader cannot see, except the line break. */
export declare const INVISIBLE: RegExp;
/** Removes the password and the query of every URL. Chinese puts no space between a URL and the punctuation after it. */
export declare function redactUrls(text: string): string;
/** Text with nothing that a terminal would act on, or that reorders what the user reads. */
export declare function printable(text: string): string;
/** Every character as a JSON escape, such as `\u00e9`. */
export declare function unicodeEscapes(text: string): string;
/** JSON with every invisible character written as an escape, since that is where something could hide from the reader. */
export declare function visibleJson(value: unknown, indent?: number): string;
/** Text that is longer than `length` is cut there, and ends with an ellipsis. */
export declare function truncate(text: string, length: number): string;
/** One short, printable line of foreign text. */
export declare function excerpt(text: string, length?: number): string;
