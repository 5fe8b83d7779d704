import { connectionLost, toFault } from '../fault/fault.js';
import { mediaType, readEvents } from '../net/body.js';
import { notMcp } from '../net/classify.js';
import { abortable, ignore } from '../platform/time.js';
import { callEndpoint, carriesMessage } from './endpoint.js';
export class SseTransport {
    kind = 'sse';
    protocolVersion;
    #spec;
    #access;
    #events;
    #closed = new AbortController();
    #postTo = Promise.withResolvers();
    #reading;
    constructor(spec, access, events) {
        this.#spec = spec;
        this.#access = access;
        this.#events = events;
    }
    async open(signal) {
        this.#reading = this.#read().catch((error) => {
            const fault = toFault(error);
            this.#postTo.reject(fault);
            // Replies come on this stream, so whatever was posted may have run.
            this.#events.lost(fault.with({ didNotRun: false }));
        });
        await abortable(this.#postTo.promise, signal);
    }
    async send(message, { signal }) {
        const headers = { 'content-type': 'application/json' };
        if (this.protocolVersion)
            headers['mcp-protocol-version'] = this.protocolVersion;
        const request = { method: 'POST', url: await this.#postTo.promise, headers, body: JSON.stringify(message) };
        const { response } = await callEndpoint(this.#access, { ...request, signal, inSession: true });
        await response.body?.cancel().catch(ignore);
    }
    async close() {
        this.#closed.abort();
        await this.#reading;
    }
    async #read() {
        const request = { method: 'GET', headers: { accept: 'text/event-stream' }, signal: this.#closed.signal };
        const { response, parse } = await callEndpoint(this.#access, { ...request, inSession: false });
        if (mediaType(response) !== 'text/event-stream')
            throw notMcp(`the server sent ${mediaType(response)}, not an event stream`);
        await readEvents(response, this.#spec.maxMessageBytes, {
            onEvent: event => {
                const value = carriesMessage(event) ? parse(event.data) : undefined;
                if (value !== undefined)
                    this.#events.message(value);
                if (event.event !== 'endpoint')
                    return;
                const url = URL.parse(event.data, response.url);
                // Our credentials would go along.
                if (url?.origin !== new URL(response.url).origin)
                    throw notMcp('the server names another origin for messages');
                this.#postTo.resolve(url);
            },
        });
        throw connectionLost('the server closed its event stream');
    }
}
