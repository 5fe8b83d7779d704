export declare class OutputTail {
    #private;
    constructor(maxChars: number);
    get text(): string;
    /** Whether its start is missing. */
    get isCut(): boolean;
    add(text: string): void;
    clear(): void;
}
