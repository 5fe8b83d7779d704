// What a server printed or logged besides its replies. The end of it is kept here, for faults, and outlives the process.
import { excerpt } from '../fault/redact.js';
import { Secrets } from '../fault/secrets.js';
const MAX_KEPT_CHARS = 32_768;
/** A cut may have gone through a secret, which then cannot be recognized. So this much after a cut is never shown. */
const UNSAFE_CHARS = 8192;
const MAX_SHOWN_LINES = 20;
export class Diagnostics {
    #log;
    #stderr = '';
    #secrets = new Secrets();
    #probeHangMs;
    /** The first line on stdout that was not a message. */
    noise;
    constructor(log) {
        this.#log = log;
    }
    /** Called when a new process or connection starts, with the secrets that it is given. */
    clear(secrets) {
        this.#stderr = '';
        this.#secrets = secrets;
        this.noise = undefined;
    }
    /** An attempt waited this long, with no answer, for a process that had been sent the version probe. */
    addProbeHang(ms) {
        this.#probeHangMs = ms;
    }
    /** Only the next attempt is told of a hang. */
    takeProbeHang() {
        const ms = this.#probeHangMs;
        this.#probeHangMs = undefined;
        return ms;
    }
    addStderr(text) {
        // A secret can arrive in two chunks, so the text is masked only when it is read. That also keeps a flood cheap.
        this.#stderr = (this.#stderr + text).slice(-MAX_KEPT_CHARS);
        this.#log?.addStderr(text, this.#secrets);
    }
    addLogMessage(params) {
        this.#log?.addMessage(params, this.#secrets);
    }
    addNoise(line) {
        this.#log?.addStdout(line, this.#secrets);
        if (this.noise !== undefined)
            return;
        const text = line.toString();
        if (text.trim())
            this.noise = excerpt(this.#secrets.maskFault(text));
    }
    get stderr() {
        return this.#secrets
            .maskFault(this.#stderr.replaceAll('\r', '\n'))
            .slice(this.#stderr.length === MAX_KEPT_CHARS ? UNSAFE_CHARS : 0)
            .split('\n')
            .filter(line => line.trim())
            .slice(-MAX_SHOWN_LINES)
            .map(line => excerpt(line, 300));
    }
    /** The end of the output, to append to a message. The frames and the banner that end a stack trace are left out. */
    get quotedOutput() {
        const useful = this.stderr.filter(line => !/^(at |Node\.js v|[\^{}[\]]*$)/.test(line));
        const words = useful.slice(-3).join(' | ') || this.noise;
        if (!words)
            return '';
        const note = words.includes('\uFFFD') ? ' (this output is not UTF-8)' : '';
        return `, "${words.length > 400 ? '…' : ''}${words.slice(-400)}"${note}`;
    }
}
