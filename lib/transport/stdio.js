import { connectionLost, Fault, tooLarge } from '../fault/fault.js';
import { Child } from '../platform/child.js';
import { isObject, parseJson } from '../platform/json.js';
import { abortable, detach, settlesWithin } from '../platform/time.js';
import { LineSplitter } from './lines.js';
/** How long an exit may lag behind the closing of a pipe. */
const EXIT_LAG_MS = 500;
/** A line that is still going at this many bytes past the limit is taken to have no end. */
const ENDLESS_BYTES = 1 << 29;
const MESSAGE_START = /\{\s*"(jsonrpc|id|result|error|method|params)"/;
const ID_FIRST = /^[^{]*\{\s*(?:"jsonrpc"\s*:\s*"2.0"\s*,\s*)?"id"\s*:\s*"?(\d+)"?\s*,\s*(?:"jsonrpc"|"result"|"error")/;
const ID_LAST = /"id"\s*:\s*"?(\d+)"?\s*(?:,\s*"jsonrpc"\s*:\s*"2.0"\s*)?\}\s*$/;
/** A child does not inherit dsh's own variables, or those named like credentials, as the built-in bridge has it. */
const WITHHELD = /^DSH_|KEY|PASSWORD|SECRET|TOKEN/i;
function exitFix(withheld, stderr) {
    const words = stderr.flatMap(line => line.split(/\W+/));
    const missed = withheld.find(name => words.includes(name));
    return missed
        ? `${missed} is set, but a server gets such a variable only by name: add env: { ${missed}: "\${${missed}}" }`
        : 'run the command in a terminal to see why, and check its args and env';
}
export class StdioTransport {
    kind = 'stdio';
    #spec;
    #events;
    #diagnostics;
    #child;
    #gone;
    /** Set while an oversized line is being discarded. A reply that the server wrote into it would be lost too. */
    #discarding;
    constructor(spec, target, host, diagnostics, events) {
        this.#spec = spec;
        this.#events = events;
        this.#diagnostics = diagnostics;
        const parent = Object.entries(host.environment());
        const env = { ...Object.fromEntries(parent.filter(([name]) => !WITHHELD.test(name))), ...target.env };
        const withheld = parent.flatMap(([name, value]) => (value && !(name in env) ? name : []));
        this.#child = new Child({ ...target, env }, 'command');
        const { stdout, stderr } = this.#child.process;
        const lines = new LineSplitter(spec.maxMessageBytes, {
            line: text => this.#line(text),
            oversized: (head, tail, bytes) => this.#oversized(head, tail, bytes),
        });
        stdout.on('data', (chunk) => lines.push(chunk));
        stdout.once('end', () => detach(this.#pipeClosed('output').then(fault => this.#report(fault))));
        stderr.setEncoding('utf8').on('data', (text) => diagnostics.addStderr(text));
        this.#gone = this.#child.ended.then(ending => {
            if (ending instanceof Fault)
                return ending;
            const fix = exitFix(withheld, diagnostics.stderr);
            return new Fault('exited', `${ending.how}${diagnostics.lastWords}`, fix, { fatal: true });
        });
        detach(this.#gone.then(fault => this.#report(fault)));
    }
    async open() {
        if (this.#child.process.pid === undefined)
            throw await this.#gone;
    }
    async send(message, { signal }) {
        if (this.#discarding)
            await abortable(this.#discarding.promise, signal);
        const failed = await new Promise(resolve => this.#child.process.stdin.write(`${JSON.stringify(message)}\n`, resolve));
        // A line that lacks its end cannot have been acted on.
        if (failed)
            throw (await this.#pipeClosed('input')).with({ didNotRun: true });
    }
    close() {
        return this.#child.stop(this.#spec.closeTimeoutMs);
    }
    /** A turn later, so that a write that failed is first to tell its own request that it did not run. */
    #report(fault) {
        setImmediate(() => this.#events.lost(fault));
    }
    async #pipeClosed(pipe) {
        if (await settlesWithin(EXIT_LAG_MS, this.#gone))
            return this.#gone;
        return connectionLost(`the server closed its ${pipe}${this.#diagnostics.lastWords}`, { fatal: true });
    }
    #line(text) {
        // A banner with no line break of its own stands in front of the next message.
        const start = text.search(MESSAGE_START);
        const value = start === -1 ? undefined : (parseJson(text) ?? parseJson(text.slice(start)));
        if (Array.isArray(value) || (isObject(value) && 'jsonrpc' in value))
            this.#events.message(value);
        else
            this.#diagnostics.addNoise(text);
    }
    /** Only the request that the line answers fails, where that can be told. */
    #oversized(head, tail, bytes) {
        const limit = this.#spec.maxMessageBytes;
        if (tail !== undefined)
            this.#discarding?.resolve();
        this.#discarding = tail === undefined ? (this.#discarding ?? Promise.withResolvers()) : undefined;
        const id = ID_FIRST.exec(head)?.[1] ?? ID_LAST.exec(tail ?? '')?.[1];
        if (id !== undefined && !head.includes('"method"'))
            this.#events.refused(id, tooLarge(limit));
        const untraceable = id === undefined && tail !== undefined && head.includes('"result"');
        if (untraceable || bytes > limit + ENDLESS_BYTES)
            this.#events.lost(tooLarge(limit));
    }
}
