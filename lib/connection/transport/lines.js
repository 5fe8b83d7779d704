// Splits a child's output into lines without ever holding one that is over the limit.
import { ENVELOPE_LENGTH } from './messages.js';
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
            if (end > start)
                this.#add(chunk.subarray(start, end));
            if (this.#bytes > 0)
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
        this.#head ??= Buffer.concat(this.#pieces, Math.min(ENVELOPE_LENGTH, this.#bytes)).toString();
        const ends = this.#pieces.slice(-ENVELOPE_LENGTH).map(part => part.subarray(-ENVELOPE_LENGTH));
        this.#pieces = [Buffer.concat(ends).subarray(-ENVELOPE_LENGTH)];
    }
    #finish() {
        const line = this.#pieces.length === 1 ? this.#pieces[0] : Buffer.concat(this.#pieces);
        const [head, bytes] = [this.#head, this.#bytes];
        this.#pieces = [];
        this.#bytes = 0;
        this.#head = undefined;
        if (head === undefined)
            this.#handlers.line(line);
        else
            this.#handlers.oversized(head, line.toString(), bytes);
    }
}
