// What a local server printed besides its messages. It is kept small, and outlives the process.
import { excerpt } from '../fault/redact.js';
import { Secrets } from '../fault/secrets.js';
const MAX_KEPT_CHARS = 16_384;
const MAX_SHOWN_LINES = 20;
export class Diagnostics {
    #stderr = '';
    #secrets = new Secrets();
    /** The first line on stdout that was not a message. */
    noise;
    /** How long the last attempt waited in vain for a process that had been sent the version probe. */
    hungAfterProbeMs;
    /** Called when a new process starts, with the secrets that it is given. */
    clear(secrets) {
        this.#stderr = '';
        this.#secrets = secrets;
        this.noise = undefined;
    }
    addStderr(text) {
        // A secret can arrive in two chunks, so the text is masked only when it must be cut, and when it is read.
        const all = this.#stderr + text.replaceAll('\r', '\n');
        this.#stderr = all.length > MAX_KEPT_CHARS ? this.#secrets.maskFault(all).slice(-MAX_KEPT_CHARS) : all;
    }
    addNoise(line) {
        if (this.noise !== undefined)
            return;
        const text = line.toString();
        if (text.trim())
            this.noise = excerpt(this.#secrets.maskFault(text));
    }
    get stderr() {
        return this.#secrets
            .maskFault(this.#stderr)
            .split('\n')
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
