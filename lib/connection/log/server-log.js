// Writes a server's log. Output is only held as it arrives, and is masked and written in paced batches. So a flood
// costs a bounded amount of memory, disk and time, and what survives of it is its end, which tells of a crash.
import { printable, redactUrls, truncate } from '../../fault/redact.js';
import { clean } from '../../platform/json/json-clean.js';
import { stringOr } from '../../platform/json/json.js';
import { detach, ignore } from '../../platform/time.js';
import { appendLogEntries, logPath } from './log-file.js';
const MAX_BATCH_CHARS = 32_768;
const MAX_BATCH_LINES = 500;
/** Each call is one, and a program in Code Mode can make hundreds in a second. */
const MAX_BATCH_EVENTS = 2000;
const MAX_LINE_CHARS = 2000;
/** A longer line is left out whole. Cutting it before it is masked could leave half of a secret. */
const MAX_HELD_LINE_CHARS = 16_384;
const TOO_LONG = `(a line of more than ${MAX_HELD_LINE_CHARS} characters was left out)`;
const MIN_PAUSE_MS = 100;
const MAX_OUTPUT_BYTES_PER_SECOND = 16_000;
const LEVELS = ['debug', 'info', 'notice', 'warning', 'error', 'critical', 'alert', 'emergency'];
function entriesOf({ order, time, source, level, text, secrets }) {
    const at = new Date(time).toISOString();
    const broken = text.replaceAll('\r', '\n');
    return redactUrls(printable(secrets?.maskFault(broken) ?? broken))
        .split('\n')
        .filter(line => line.trim())
        .map(line => truncate(line, MAX_LINE_CHARS))
        .map(line => ({ order, at, source, level, text: line }));
}
const afterLastBreak = (text) => Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1;
export class ServerLog {
    static #byPath = new Map();
    path;
    /** Those of the latest connection. Our own events can name a tool, and even a name can hold a secret. */
    secrets;
    #output = [];
    #outputChars = 0;
    /** Our own events are kept apart, so that a flood cannot push them out. */
    #events = [];
    #hasLostOutput = false;
    #order = 0;
    #timer;
    #pausedUntil = 0;
    /** Never rejects: a log that cannot be written must not disturb its server. */
    #writing = Promise.resolve();
    constructor(path) {
        this.path = path;
    }
    /** All that write to one log in this process share it, so that their lines stay in order. */
    static of(home, { serverName, project }) {
        const path = logPath(home, serverName, project);
        if (!ServerLog.#byPath.has(path))
            ServerLog.#byPath.set(path, new ServerLog(path));
        return ServerLog.#byPath.get(path);
    }
    addEvent(text, level = 'info') {
        this.#events.push({ order: this.#order++, time: Date.now(), source: 'client', level, text, secrets: this.secrets });
        if (this.#events.length > MAX_BATCH_EVENTS)
            this.#events.shift();
        this.#schedule();
    }
    /** A function that takes one stream's chunks as they come. A secret can arrive in two of them, so only whole lines go on. */
    stderrWriter() {
        /** The start of a line. Undefined while the rest of a line that is too long is being skipped. */
        let unfinished = '';
        return (chunk, secrets) => {
            const end = afterLastBreak(chunk);
            if (end > 0) {
                const lines = chunk.slice(0, end);
                const text = unfinished === undefined ? lines.slice(lines.search(/[\r\n]/)) : unfinished + lines;
                this.#hold({ source: 'stderr', text, secrets });
                unfinished = '';
            }
            if (unfinished === undefined)
                return;
            unfinished += chunk.slice(end);
            if (unfinished.length <= MAX_HELD_LINE_CHARS)
                return;
            unfinished = undefined;
            this.#hold({ source: 'stderr', text: TOO_LONG });
        };
    }
    /** A line on stdout that is not a message. */
    addStdout(line, secrets) {
        this.#hold({ source: 'stdout', text: line.length > MAX_HELD_LINE_CHARS ? TOO_LONG : line.toString(), secrets });
    }
    /** @see https://modelcontextprotocol.io/specification/2025-11-25/server/utilities/logging#log-message-notifications */
    addMessage({ level, logger, data = null }, secrets) {
        const parts = [stringOr(logger, ''), typeof data === 'string' ? data : JSON.stringify(clean(data))];
        const text = parts.filter(Boolean).join(': ');
        const known = LEVELS.find(name => name === level);
        this.#hold({ source: 'server', level: known, text: text.length > MAX_HELD_LINE_CHARS ? TOO_LONG : text, secrets });
    }
    /** Resolves once all that was added so far is on the disk, or has failed to get there. */
    flush() {
        clearTimeout(this.#timer);
        return (this.#writing = this.#writing.then(async () => {
            const entries = this.#takeBatch();
            if (entries.length > 0)
                await appendLogEntries(this.path, entries).catch(ignore);
            const outputBytes = Buffer.byteLength(JSON.stringify(entries.filter(({ source }) => source !== 'client')));
            this.#pausedUntil = performance.now() + (1000 * outputBytes) / MAX_OUTPUT_BYTES_PER_SECOND;
            clearTimeout(this.#timer);
            this.#timer = undefined;
            if (this.#output.length + this.#events.length > 0)
                this.#schedule();
        }));
    }
    #hold(piece) {
        let { text } = piece;
        if (text.length > MAX_BATCH_CHARS) {
            const tail = text.slice(-MAX_BATCH_CHARS);
            text = tail.slice(tail.search(/[\r\n]/));
            this.#hasLostOutput = true;
        }
        this.#output.push({ ...piece, text, order: this.#order++, time: Date.now() });
        this.#outputChars += text.length;
        while (this.#outputChars > MAX_BATCH_CHARS || this.#output.length > MAX_BATCH_LINES) {
            this.#outputChars -= this.#output.shift().text.length;
            this.#hasLostOutput = true;
        }
        this.#schedule();
    }
    #schedule() {
        if (this.#timer)
            return;
        const delayMs = Math.max(MIN_PAUSE_MS, this.#pausedUntil - performance.now());
        this.#timer = setTimeout(() => detach(this.flush()), delayMs).unref();
    }
    #takeBatch() {
        const all = this.#output.flatMap(entriesOf);
        const kept = all.slice(-MAX_BATCH_LINES);
        if (this.#hasLostOutput || kept.length < all.length) {
            const { order, time } = this.#output[0];
            const text = 'the server wrote too much at once, and only the end of it is kept';
            kept.unshift(...entriesOf({ order, time, source: 'client', level: 'warning', text }));
        }
        const entries = [...kept, ...this.#events.flatMap(entriesOf)].sort((a, b) => a.order - b.order);
        this.#output = [];
        this.#events = [];
        this.#outputChars = 0;
        this.#hasLostOutput = false;
        return entries.map(({ order: _order, ...entry }) => entry);
    }
}
