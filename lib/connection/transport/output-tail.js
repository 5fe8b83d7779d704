// The end of what a process has printed.
export class OutputTail {
    #maxChars;
    #text = '';
    constructor(maxChars) {
        this.#maxChars = maxChars;
    }
    get text() {
        return this.#text.slice(-this.#maxChars);
    }
    /** Whether its start is missing. */
    get isCut() {
        return this.#text.length >= this.#maxChars;
    }
    add(text) {
        this.#text += text;
        // Cutting copies the text, so a flood of short lines must not cause it each time.
        if (this.#text.length > 2 * this.#maxChars)
            this.#text = this.text;
    }
    clear() {
        this.#text = '';
    }
}
