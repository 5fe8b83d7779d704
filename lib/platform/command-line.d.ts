export interface Word {
    readonly text: string;
    /** As it stands in the line, with its quotes. */
    readonly written: string;
    /** It has a quote that is never closed, and so stays in `text`. */
    readonly hasOpenQuote: boolean;
}
export declare function splitCommandLine(line: string): Word[];
export declare function splitWords(line: string): string[];
/** Whether a shell runs the word after this one as a script. */
export declare function isScriptOption(word?: string): boolean;
