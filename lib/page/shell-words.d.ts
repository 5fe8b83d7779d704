/** As in a shell, a `~` outside quotes at the start of a path stands for `home`. */
export declare function wordsOfCommandLine(line: string, home: string): string[];
