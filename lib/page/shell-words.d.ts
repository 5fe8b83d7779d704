/**
 * A backslash stays, as in a Windows path. It goes only before a space or an inner double quote, and where it stands
 * alone, as it did at the end of a line.
 */
export declare function wordsOfCommandLine(line: string): string[];
