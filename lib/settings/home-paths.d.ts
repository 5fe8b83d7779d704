/** For `~/path`, `--option=~/path` and `NAME=~/path`. */
export declare function withHomeInCommand(words: readonly string[]): string[];
/** `words` is the command line that gets the variables. A password stays exact. */
export declare function withHomeInVariable(name: string, value: string, words: readonly string[]): string;
