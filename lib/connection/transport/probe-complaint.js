// Version 1 of the Python SDK refuses the version probe, as it should, but also prints why the request is none of those
// that it knows: 94 lines, or 240 with `rich`. They would bury the rest of a healthy server's log.
const START = 'Failed to validate request:';
/** An indented line that begins no record of its own, or the name of a field such as `PingRequest.method`. */
const FURTHER_LINE = /^(?:\s{2}(?!.*\b(?:DEBUG|INFO|WARNING|ERROR)\b)|\w+Request\b[\w.]*\s*$)/;
/** It is written at once, but may be read in several chunks. */
const MAX_DURATION_MS = 200;
/** Takes one such complaint out of a stream of text. */
export class ProbeComplaint {
    #onFound;
    #foundAt;
    /** Present inside the complaint: the start of a line that may belong to it. */
    #unfinished;
    constructor(onFound) {
        this.#onFound = onFound;
    }
    /** The part of `chunk` that is not the complaint. */
    filter(chunk) {
        if (this.#foundAt !== undefined)
            return this.#skip(chunk, performance.now() - this.#foundAt > MAX_DURATION_MS);
        const start = chunk.indexOf(START);
        if (start === -1 || !chunk.includes('server/discover', start))
            return chunk;
        this.#foundAt = performance.now();
        this.#unfinished = '  ';
        this.#onFound();
        return chunk.slice(0, chunk.lastIndexOf('\n', start) + 1) + this.#skip(chunk.slice(start), false);
    }
    #skip(chunk, isOver) {
        if (this.#unfinished === undefined)
            return chunk;
        const lines = (this.#unfinished + chunk).split('\n');
        const end = isOver ? 0 : lines.slice(0, -1).findIndex(line => !FURTHER_LINE.test(line));
        this.#unfinished = end === -1 ? lines.at(-1) : undefined;
        return end === -1 ? '' : lines.slice(end).join('\n');
    }
}
