export declare class Diagnostics {
    #private;
    /** The first line on stdout that was not a message. */
    noise: string | undefined;
    /** Called when a new process starts. */
    clear(): void;
    addStderr(text: string): void;
    addNoise(line: string): void;
    get stderr(): string[];
    /** The last words, as a clause. A stack trace ends in frames and a banner, so those are passed over. */
    get lastWords(): string;
}
