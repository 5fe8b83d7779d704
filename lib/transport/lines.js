// Splits a child's output into lines without ever holding one that is over the limit.
/** How much of each end of an oversized line is kept, to find out which request it answers. */
const END_BYTES = 256;
const NEWLINE = 0x0a;
export class LineSplitter {
    #limit;
    #handlers;
    #pieces = [];
    #bytes = 0;
    #head;
    constructor(limit, handlers) {
        this.#limit = limit;
        this.#handlers = handlers;
    }
    push(chunk) {
        let start = 0;
        for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE, start)) {
            this.#add(chunk.subarray(start, end));
            this.#finish();
            start = end + 1;
        }
        if (start < chunk.length)
            this.#add(chunk.subarray(start));
        if (this.#head !== undefined)
            this.#handlers.oversized(this.#head, undefined, this.#bytes);
    }
    #add(piece) {
        this.#pieces.push(piece);
        this.#bytes += piece.length;
        if (this.#bytes <= this.#limit)
            return;
        this.#head ??= Buffer.concat(this.#pieces, Math.min(END_BYTES, this.#bytes)).toString();
        const ends = this.#pieces.slice(-END_BYTES).map(part => part.subarray(-END_BYTES));
        this.#pieces = [Buffer.concat(ends).subarray(-END_BYTES)];
    }
    #finish() {
        const [text, head, bytes] = [Buffer.concat(this.#pieces).toString(), this.#head, this.#bytes];
        this.#pieces = [];
        this.#bytes = 0;
        this.#head = undefined;
        if (head === undefined)
            this.#handlers.line(text);
        else
            this.#handlers.oversized(head, text, bytes);
    }
}
