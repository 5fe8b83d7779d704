import { t, timedOut } from "./plugin-file-cli-edit-run-connect.js";
import { PACKAGE } from "./plugin-cli-edit-run-connect.js";
import { withDeadline } from "./plugin-file-edit-run-connect.js";
import { readChallenge } from "./challenge.js";
// src/connection/auth/oauth/fetch-challenge.ts
const INITIALIZE = JSON.stringify({
	jsonrpc: "2.0",
	id: 0,
	method: "initialize",
	params: {
		protocolVersion: "2025-11-25",
		capabilities: {},
		clientInfo: PACKAGE
	}
});
async function fetchChallenge({ target, network }, key, ms, signal) {
	const url = new URL(target.url);
	const { authorization: _, ...others } = target.headers;
	const headers = {
		...others,
		"content-type": "application/json",
		accept: "application/json, text/event-stream"
	};
	const late = () => timedOut(t`${url.host} did not answer`, ms, key);
	const response = await withDeadline(ms, late, signal, (bounded) => network.fetch(url, {
		method: "POST",
		headers,
		body: INITIALIZE,
		signal: bounded
	}));
	response.discard();
	return response.status === 401 ? readChallenge(response.headers) ?? {} : void 0;
}
var LastChallenge = class {
	value;
	#context;
	constructor(context) {
		this.#context = context;
	}
	async get(signal) {
		const { requestTimeoutMs } = this.#context.target.oauth;
		return this.value ??= await fetchChallenge(this.#context, "oauth.requestTimeoutMs", requestTimeoutMs, signal);
	}
};
export { LastChallenge, fetchChallenge };
