export interface LineHandlers {
    /** Is not called for an empty line. */
    line(bytes: Buffer): void;
    /** A line passed the limit. Called with `tail` undefined at each chunk while it goes on, then once with its end. */
    oversized(head: string, tail: string | undefined, bytes: number): void;
}
export declare class LineSplitter {
    #private;
    constructor(limit: number, handlers: LineHandlers);
    push(chunk: Buffer): void;
}
