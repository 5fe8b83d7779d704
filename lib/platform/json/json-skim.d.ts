export interface Skimmed {
    /** The text with blanks for its comments and trailing commas. Every offset stays. */
    readonly plain: string;
    /** `plain`, with quotes around the numbers that must stay as they are written. */
    exact(): string;
    /** Where each long list or object ends, by where it starts. */
    readonly ends: ReadonlyMap<number, number>;
    lineAt(offset: number): number;
}
export declare class NestedTooDeeply extends Error {
    readonly line: number;
    constructor(line: number);
}
export declare function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null;
/** The numbers that must stay are those directly in a list or object under one of `exactKeys`. */
export declare function skim(text: string, exactKeys: readonly string[]): Skimmed;
