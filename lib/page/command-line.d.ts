/** A backslash stays, as in a Windows path, unless it comes before a space, a line break or an inner double quote. */
export declare function wordsOfCommandLine(line: string): string[];
