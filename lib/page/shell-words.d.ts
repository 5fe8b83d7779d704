/**
 * A backslash stays, as in a Windows path. It goes only before a space or an inner double quote, and where it stands
 * alone, as it did at the end of a line. As in a shell, a `~` outside quotes at the start of a path stands for `home`.
 */
export declare function wordsOfCommandLine(line: string, home: string): string[];
