import { PROTOCOL_VERSION_META_KEY } from "@modelcontextprotocol/client";
import { Fault, connectionLost, t, toFault } from "./plugin-file-cli-edit-run-connect.js";
import { mediaType, readBytes, readErrorBody, readEvents } from "./body2.js";
import { describeReply, notMcp } from "./classify.js";
import { backoff, ignore, settlesWithin, sleep, withDeadline } from "./plugin-file-edit-run-connect.js";
import { askEndpoint, callEndpoint } from "./endpoint.js";
import { isRequest, parseMessage, serialize } from "./connect.js";
// src/connection/transport/streamable-http.ts
const MIN_RETRY_MS = 100;
const MAX_RESUME_FAILURES = 3;
const REPLY_AFTER_ENDPOINT_MS = 1e3;
const EVENT_ID = /^[ -~]{1,4096}$/;
function routingHeaders(message) {
	if (!("method" in message)) return {};
	const { _meta, name = message.params?.uri ?? message.params?.taskId } = message.params ?? {};
	const version = _meta?.[PROTOCOL_VERSION_META_KEY];
	if (typeof version !== "string") return {};
	const headers = {
		"mcp-protocol-version": version,
		"mcp-method": message.method
	};
	if (typeof name !== "string") return headers;
	const plain = /^[!-~]([ -~]*[!-~])?$/.test(name) && !name.startsWith("=?base64?");
	return {
		...headers,
		"mcp-name": plain ? name : `=?base64?${Buffer.from(name).toString("base64")}?=`
	};
}
var StreamableHttpTransport = class {
	kind = "streamable-http";
	protocolVersion;
	#spec;
	#access;
	#events;
	#closed = new AbortController();
	#session;
	#sessionLost = false;
	#listening;
	#stream;
	constructor(spec, access, events) {
		this.#spec = spec;
		this.#access = access;
		this.#events = events;
	}
	async open() {}
	async send(message, options) {
		const method = "method" in message ? message.method : void 0;
		if (method === "initialize") this.#session = void 0;
		const request = this.#inSession({
			method: "POST",
			headers: {
				...options.headers,
				...routingHeaders(message),
				"content-type": "application/json",
				accept: "application/json, text/event-stream"
			},
			body: serialize(message),
			signal: options.signal
		});
		if (isRequest(message)) return this.#ask({
			...request,
			rpc: message
		}, options);
		try {
			(await callEndpoint(this.#access, request)).discard();
		} finally {
			if (method === "notifications/initialized") this.#listening ??= this.#listen().catch(ignore);
		}
	}
	reopenStream() {
		this.#stream?.abort();
	}
	async close() {
		this.#closed.abort();
		this.#stream?.abort();
		await this.#listening;
		if (!this.#session || this.#sessionLost) return;
		await withDeadline(this.#spec.closeTimeoutMs, Error, void 0, async (signal) => {
			(await callEndpoint(this.#access, this.#inSession({
				method: "DELETE",
				headers: {},
				signal
			}))).discard();
		}).catch(ignore);
	}
	async #ask(request, options) {
		const { id, method } = request.rpc;
		const response = await askEndpoint(this.#access, request).catch((error) => {
			this.#sessionLost ||= toFault(error).details.fatal === true;
			throw error;
		});
		if ("answer" in response) return this.#events.message({ value: response.answer }, id);
		const { secrets } = this.#access.target;
		if (method === "initialize") this.#session = response.headers.get("mcp-session-id") ?? void 0;
		const mayComeLater = response.status === 202;
		const type = mediaType(response);
		if (type === "text/event-stream") {
			if (mayComeLater) return this.#read(response, {}, id);
			return this.protocolVersion ? this.#follow(response, id, options) : this.#followInHandshake(response, request, options);
		}
		const bytes = type.endsWith("json") || this.protocolVersion !== void 0 && !mayComeLater ? await readBytes(response, this.#spec.maxMessageBytes) : Buffer.from((await readErrorBody(response)).text);
		const incoming = parseMessage(bytes, secrets, this.#spec.maxMessageBytes);
		if (incoming) this.#events.message(incoming, id);
		if (options.settled || mayComeLater) return;
		const answer = t`${type || t`no content type`}, ${describeReply(response.status, secrets.maskFault(bytes.toString()))}`;
		throw notMcp(t`the answer to ${method} is not MCP: ${answer}`);
	}
	#inSession(request) {
		const headers = { ...request.headers };
		if (this.protocolVersion) headers["mcp-protocol-version"] ??= this.protocolVersion;
		if (this.#session) headers["mcp-session-id"] = this.#session;
		return {
			...request,
			headers,
			inSession: this.#session !== void 0
		};
	}
	async #openStream({ lastId }, signal) {
		const headers = {
			accept: "text/event-stream",
			...lastId && { "last-event-id": lastId }
		};
		const reply = await callEndpoint(this.#access, this.#inSession({
			method: "GET",
			headers,
			signal
		}));
		if (mediaType(reply) === "text/event-stream") return reply;
		reply.discard();
		throw notMcp(t`the server offers no event stream`, 405);
	}
	#read(response, position, inReplyTo, onEndpoint) {
		return readEvents(response, this.#spec.maxMessageBytes, {
			onId: (id) => position.lastId = EVENT_ID.test(id) ? id : void 0,
			onRetry: (ms) => position.retryMs = ms,
			onEvent: ({ type, data }) => {
				if (type === "endpoint") onEndpoint?.();
				const incoming = type === "message" && parseMessage(data, this.#access.target.secrets, this.#spec.maxMessageBytes);
				if (incoming) this.#events.message(incoming, inReplyTo);
			}
		});
	}
	async #follow(first, id, options, onEndpoint) {
		const position = {};
		let stream = first;
		for (let failures = 0;;) {
			let reason = t`the stream ended`;
			try {
				stream ??= await this.#openStream(position, options.signal);
				failures = 0;
				await this.#read(stream, position, id, onEndpoint);
			} catch (error) {
				if (options.signal.aborted || toFault(error).cause === "too-large") throw error;
				reason = toFault(error).words.message;
				failures++;
			}
			if (options.settled) return;
			if (!(position.lastId && this.protocolVersion !== "2026-07-28") || failures > MAX_RESUME_FAILURES) throw connectionLost(t`no answer came: ${reason}`);
			await sleep(Math.max(position.retryMs ?? 0, MIN_RETRY_MS * 2 ** failures), options.signal);
			stream = void 0;
		}
	}
	async #followInHandshake(response, { rpc }, options) {
		const endpoint = Promise.withResolvers();
		const following = this.#follow(response, rpc.id, options, endpoint.resolve);
		await Promise.race([following, endpoint.promise]);
		await settlesWithin(REPLY_AFTER_ENDPOINT_MS, following);
		if (options.settled) return following;
		const fix = t`set transport: sse, or check that url is the MCP endpoint`;
		throw new Fault("not-mcp", t`the server answered ${rpc.method} with a stream of the older SSE transport`, fix);
	}
	async #listen() {
		const { signal } = this.#closed;
		const { reconnect } = this.#spec;
		const position = {};
		let everOpened = false;
		for (let failures = 1;; failures++) {
			const startedAt = performance.now();
			signal.throwIfAborted();
			const current = this.#stream = new AbortController();
			try {
				const stream = await this.#openStream(position, current.signal);
				if (everOpened) this.#events.resumed();
				everOpened = true;
				await this.#read(stream, position);
			} catch (error) {
				signal.throwIfAborted();
				const { remedy, details: { status = 0, retryAfterMs } } = toFault(error);
				if ((remedy !== "time" || status >= 300 && status !== 429 && (status < 500 || status === 501)) && !everOpened) return;
				if (status) position.lastId = void 0;
				position.retryMs = retryAfterMs ?? position.retryMs;
				if (!current.signal.aborted) this.#events.healthCheckNeeded();
			}
			if (performance.now() - startedAt > reconnect.maxDelayMs) failures = 1;
			await sleep(Math.max(position.retryMs ?? 0, MIN_RETRY_MS, backoff(failures, reconnect, Math.random())), signal);
		}
	}
};
export { StreamableHttpTransport };
