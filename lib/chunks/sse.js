import { Fault, connectionLost, excerpt, t, toFault } from "./plugin-file-cli-edit-run-connect.js";
import { resolveNamed } from "./plugin-run-connect.js";
import { mediaType, readEvents } from "./body2.js";
import { notMcp } from "./classify.js";
import { abortable } from "./plugin-file-edit-run-connect.js";
import { callEndpoint } from "./endpoint.js";
import { isRequest, parseMessage, serialize } from "./connect.js";
// src/connection/transport/sse.ts
const ENDPOINT_FIX = t`set the server's public address (its base URL or root path) so that it includes any proxy's host and prefix`;
function endpointUrl(named, streamUrl) {
	const url = resolveNamed(named, new URL(streamUrl));
	if (url?.origin === new URL(streamUrl).origin) return url;
	throw new Fault("protocol", t`the server names another origin for messages: ${url ? excerpt(url.origin) : t`one that is not a URL`}`, ENDPOINT_FIX);
}
var SseTransport = class {
	kind = "sse";
	protocolVersion;
	#spec;
	#access;
	#events;
	#isGuess;
	#closed = new AbortController();
	#postTo = Promise.withResolvers();
	#reading;
	constructor(spec, access, events, isGuess) {
		this.#isGuess = isGuess;
		this.#spec = spec;
		this.#access = access;
		this.#events = events;
	}
	async open(signal) {
		this.#reading = this.#read().catch((error) => {
			const fault = toFault(error);
			this.#postTo.reject(fault);
			this.#events.lost(fault.with({ didNotRun: false }));
		});
		await abortable(this.#postTo.promise, signal);
	}
	async send(message, { signal }) {
		const headers = { "content-type": "application/json" };
		if (this.protocolVersion) headers["mcp-protocol-version"] = this.protocolVersion;
		const url = await this.#postTo.promise;
		const inSession = this.protocolVersion !== void 0;
		const rpc = isRequest(message) ? message : void 0;
		const request = {
			method: "POST",
			url,
			headers,
			body: serialize(message),
			signal,
			inSession,
			rpc
		};
		(await callEndpoint(this.#access, request).catch((error) => {
			if (!(error instanceof Fault) || error.cause !== "not-mcp") throw error;
			const text = t`the event stream names ${excerpt(this.#access.target.secrets.maskFault(url.origin + url.pathname))} for messages, but there ${error.words.message}`;
			throw new Fault("not-mcp", text, ENDPOINT_FIX, error.details);
		})).discard();
	}
	async close() {
		this.#closed.abort();
		await this.#reading;
	}
	async #read() {
		const request = {
			method: "GET",
			headers: { accept: "text/event-stream" },
			signal: this.#closed.signal
		};
		const response = await callEndpoint(this.#access, {
			...request,
			inSession: false,
			isGuess: this.#isGuess
		});
		if (mediaType(response) !== "text/event-stream") throw notMcp(t`the server sent ${mediaType(response)}, not an event stream`);
		const { secrets } = this.#access.target;
		await readEvents(response, this.#spec.maxMessageBytes, { onEvent: ({ type, data }) => {
			if (type === "endpoint") this.#postTo.resolve(endpointUrl(data.toString(), response.url.href));
			const incoming = type === "message" && parseMessage(data, secrets, this.#spec.maxMessageBytes);
			if (incoming) this.#events.message(incoming);
		} });
		throw connectionLost(t`the server closed its event stream`);
	}
};
export { SseTransport };
