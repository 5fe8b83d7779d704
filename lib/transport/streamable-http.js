// Streamable HTTP, in both eras: a POST for each message, answered by JSON or by an event stream.
import { PROTOCOL_VERSION_META_KEY } from '@modelcontextprotocol/client';
import { connectionLost, toFault } from '../fault/fault.js';
import { mediaType, readBody, readErrorBody, readEvents } from '../net/body.js';
import { describeReply, notMcp } from '../net/classify.js';
import { backoff, ignore, sleep, withDeadline } from '../platform/time.js';
import { askEndpoint, callEndpoint, carriesMessage } from './endpoint.js';
/** The least wait before a stream is opened again, whatever `retry` says. */
const RETRY_FLOOR_MS = 100;
const RESUME_TRIES = 3;
/** The headers by which revision 2026-07-28 lets a gateway route a request without reading it. */
function routingHeaders(message) {
    if (!('method' in message))
        return {};
    const { _meta, name = message.params?.uri } = message.params ?? {};
    const version = _meta?.[PROTOCOL_VERSION_META_KEY];
    if (typeof version !== 'string')
        return {};
    const headers = { 'mcp-protocol-version': version, 'mcp-method': message.method };
    if (typeof name !== 'string')
        return headers;
    const plain = /^[!-~]([ -~]*[!-~])?$/.test(name) && !name.startsWith('=?base64?');
    return { ...headers, 'mcp-name': plain ? name : `=?base64?${Buffer.from(name).toString('base64')}?=` };
}
export class StreamableHttpTransport {
    kind = 'streamable-http';
    protocolVersion;
    #spec;
    #access;
    #events;
    #closed = new AbortController();
    #session;
    /** There is nothing left to say goodbye to. The id stays, so that each later request learns of the loss too. */
    #sessionLost = false;
    #listening;
    /** Ends the current GET stream. */
    #stream;
    constructor(spec, access, events) {
        this.#spec = spec;
        this.#access = access;
        this.#events = events;
    }
    async open() { }
    async send(message, exchange) {
        const method = 'method' in message ? message.method : undefined;
        const id = method && 'id' in message ? message.id : undefined;
        const request = this.#inSession({
            method: 'POST',
            headers: {
                ...exchange.headers,
                ...routingHeaders(message),
                'content-type': 'application/json',
                accept: 'application/json, text/event-stream',
            },
            body: JSON.stringify(message),
            signal: exchange.signal,
        });
        const reply = await (id === undefined ? callEndpoint(this.#access, request) : askEndpoint(this.#access, request, id)).catch((error) => {
            this.#sessionLost ||= toFault(error).details.fatal === true;
            throw error;
        });
        if ('answer' in reply)
            return this.#events.message(reply.answer, id);
        const { response } = reply;
        if (method === 'initialize')
            this.#session = response.headers.get('mcp-session-id') ?? undefined;
        if (method === 'notifications/initialized')
            this.#listening ??= this.#listen().catch(ignore);
        if (id === undefined || response.status === 202)
            return response.body?.cancel().catch(ignore);
        const type = mediaType(response);
        if (type === 'text/event-stream')
            return this.#follow(reply, id, exchange);
        const text = await (type.endsWith('json')
            ? readBody(response, this.#spec.maxMessageBytes)
            : readErrorBody(response));
        const value = reply.parse(text);
        if (value !== undefined)
            this.#events.message(value, id);
        if (!exchange.settled) {
            throw notMcp(`the answer to ${method} is not MCP: ${type || 'no content type'}, ${describeReply(response.status, text)}`);
        }
    }
    reopenStream() {
        this.#stream?.abort();
    }
    async close() {
        this.#closed.abort();
        this.#stream?.abort();
        await this.#listening;
        if (!this.#session || this.#sessionLost)
            return;
        await withDeadline(this.#spec.closeTimeoutMs, Error, undefined, async (signal) => {
            const { response } = await callEndpoint(this.#access, this.#inSession({ method: 'DELETE', headers: {}, signal }));
            await response.body?.cancel();
        }).catch(ignore);
    }
    #inSession(request) {
        const headers = { ...request.headers };
        if (this.protocolVersion)
            headers['mcp-protocol-version'] ??= this.protocolVersion;
        if (this.#session)
            headers['mcp-session-id'] = this.#session;
        return { ...request, headers, inSession: this.#session !== undefined };
    }
    async #openStream({ lastId }, signal) {
        const headers = { accept: 'text/event-stream', ...(lastId && { 'last-event-id': lastId }) };
        const reply = await callEndpoint(this.#access, this.#inSession({ method: 'GET', headers, signal }));
        if (mediaType(reply.response) === 'text/event-stream')
            return reply;
        await reply.response.body?.cancel();
        throw notMcp('the server offers no event stream', 405);
    }
    #read({ response, parse }, position, inReplyTo) {
        return readEvents(response, this.#spec.maxMessageBytes, {
            onId: id => (position.lastId = /^[ -~]+$/.test(id) ? id : undefined),
            onRetry: ms => (position.retryMs = ms),
            onEvent: event => {
                const value = carriesMessage(event) ? parse(event.data) : undefined;
                if (value !== undefined)
                    this.#events.message(value, inReplyTo);
            },
        });
    }
    /** Reads a request's stream to its reply, resuming where the server allows. The request has run: it is never repeated. */
    async #follow(first, id, exchange) {
        const position = {};
        let stream = first;
        for (let failures = 0;;) {
            let reason = 'the stream ended';
            try {
                stream ??= await this.#openStream(position, exchange.signal);
                failures = 0;
                await this.#read(stream, position, id);
            }
            catch (error) {
                if (exchange.signal.aborted || toFault(error).cause === 'too-large')
                    throw error;
                reason = toFault(error).message;
                failures++;
            }
            if (exchange.settled)
                return;
            if (!position.lastId || failures > RESUME_TRIES)
                throw connectionLost(`no answer came: ${reason}`);
            await sleep(Math.max(position.retryMs ?? 0, RETRY_FLOOR_MS * 2 ** failures), exchange.signal);
            stream = undefined;
        }
    }
    /** Keeps the stream of a legacy server's own messages open for as long as the transport is. */
    async #listen() {
        const { signal } = this.#closed;
        const { reconnect } = this.#spec;
        const position = {};
        let everOpened = false;
        for (let failures = 1;; failures++) {
            const startedAt = performance.now();
            signal.throwIfAborted();
            const current = (this.#stream = new AbortController());
            try {
                const stream = await this.#openStream(position, current.signal);
                if (everOpened)
                    this.#events.resumed();
                everOpened = true;
                await this.#read(stream, position);
            }
            catch (error) {
                signal.throwIfAborted();
                const { remedy, details: { status = 0, retryAfterMs }, } = toFault(error);
                // The stream is optional, and servers decline it with all sorts of statuses.
                const declined = remedy !== 'time' || (status >= 300 && status !== 429 && (status < 500 || status === 501));
                if (declined && !everOpened)
                    return;
                if (status)
                    position.lastId = undefined;
                position.retryMs = retryAfterMs ?? position.retryMs;
                if (!current.signal.aborted)
                    this.#events.healthCheckNeeded();
            }
            if (performance.now() - startedAt > reconnect.maxDelayMs)
                failures = 1;
            await sleep(Math.max(position.retryMs ?? 0, RETRY_FLOOR_MS, backoff(failures, reconnect, Math.random())), signal);
        }
    }
}
