/** `line` is the command line up to the cursor. Gives a line for each candidate, with a tab before what it does. */
export declare function complete(line?: string): Promise<string>;
