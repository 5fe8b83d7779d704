export declare const MASK = "[redacted]";
/** Removes the password and the query of every URL. */
export declare function redactUrls(text: string): string;
/** Text with nothing that a terminal would act on, or that reorders what the user reads. */
export declare function printable(text: string): string;
/** One short, printable line of foreign text. */
export declare function excerpt(text: string, length?: number): string;
