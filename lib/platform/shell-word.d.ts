export declare function shellWord(word: string, onWindows: boolean): string;
