// What a local server printed besides its messages. It is kept small, and outlives the process.
import { excerpt } from '../fault/redact.js';
const MAX_KEPT_CHARS = 16_384;
const MAX_SHOWN_LINES = 20;
export class Diagnostics {
    #stderr = '';
    #cut = false;
    /** The first line on stdout that was not a message. */
    noise;
    /** How long the last attempt waited in vain for a process that had been sent the version probe. */
    hungAfterProbeMs;
    /** Called when a new process starts. */
    clear() {
        this.#stderr = '';
        this.#cut = false;
        this.noise = undefined;
    }
    addStderr(text) {
        this.#cut ||= this.#stderr.length + text.length > MAX_KEPT_CHARS;
        this.#stderr = (this.#stderr + text).slice(-MAX_KEPT_CHARS);
    }
    addNoise(line) {
        if (this.noise !== undefined)
            return;
        const text = line.toString();
        if (text.trim())
            this.noise = excerpt(text);
    }
    get stderr() {
        // A cut may have gone through a secret, which could then not be recognized.
        const whole = this.#cut ? this.#stderr.replace(/^\S*/, '') : this.#stderr;
        return whole
            .split(/[\r\n]+/)
            .filter(line => line.trim())
            .slice(-MAX_SHOWN_LINES)
            .map(line => excerpt(line, 300));
    }
    /** The end of the output, to append to a message. The frames and the banner that end a stack trace are left out. */
    get lastWords() {
        const useful = this.stderr.filter(line => !/^(at |Node\.js v|[\^{}[\]]*$)/.test(line));
        const words = useful.slice(-3).join(' | ') || this.noise;
        return words ? `, "${words.length > 400 ? '…' : ''}${words.slice(-400)}"` : '';
    }
}
