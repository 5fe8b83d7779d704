/** Only what exists, and `.git/hooks`: Linux can refuse a new name only by putting something there. */
export declare function runLaterIn(root: string): string[];
