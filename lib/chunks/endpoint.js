import { Fault, RPC_CODES, connectionLost, excerpt, isObject, mapText, parseJson, stringOr, t } from "./plugin-file-cli-edit-run-connect.js";
import { readChallenge } from "./challenge.js";
import { readErrorBody } from "./body2.js";
import { describeReply, statusFault } from "./classify.js";
import { abortable } from "./plugin-file-edit-run-connect.js";
import { parseExactly } from "./connect.js";
// src/connection/transport/endpoint.ts
const MAX_NONCE_REPEATS = 8;
const PING = JSON.stringify({
	jsonrpc: "2.0",
	id: "session-check",
	method: "ping"
});
const SESSION_GONE = /(invalid|unknown|expired|no valid|missing|no such|bad)[\w\s-]{0,16}session|session[\w\s'"-]{0,60}(not found|expired|invalid|unknown|terminated)|server not initialized/i;
const ONLY_READS = /^(initialize|ping|server\/discover|subscriptions\/listen|resources\/read|prompts\/get)$|\/list$/;
const ID_MEMBER = /"id"\s*:\s*"?([\w-]+)/g;
function isSessionGone(status, body) {
	return status === 404 || [
		400,
		410,
		503
	].includes(status) && SESSION_GONE.test(body);
}
function mayHaveRun({ rpc }, { text, isWhole }) {
	if (!rpc || ONLY_READS.test(rpc.method) || /^\s*</.test(text)) return false;
	if (!isWhole) return true;
	const json = parseJson(text);
	const ids = json === void 0 ? Array.from(text.matchAll(ID_MEMBER), ([, id]) => id) : [json].flat().map((message) => isObject(message) && message.id);
	return ids.includes(rpc.id) || ids.includes(String(rpc.id));
}
async function authorized(access, request) {
	const { target, network, authorizer } = access;
	const { method, body, signal } = request;
	let [repeats, nonceRepeats] = [0, 0];
	for (;;) {
		const sent = await abortable(authorizer.credentials(), signal).catch((error) => rethrow(error, { didNotRun: true }));
		const headers = {
			...target.headers,
			...sent.headers,
			...request.headers
		};
		const { signer } = sent;
		const response = await network.fetch(request.url ?? new URL(target.url), {
			method,
			headers,
			body,
			signal,
			signer
		});
		const { status } = response;
		if (status !== 401 && status !== 403) return response;
		const challenge = readChallenge(response.headers);
		if (signer && challenge?.error === "use_dpop_nonce" && nonceRepeats++ < MAX_NONCE_REPEATS) {
			response.discard();
			continue;
		}
		if (request.isGuess) return response;
		const errorBody = await readErrorBody(response);
		const { text } = errorBody;
		const reply = describeReply(status, target.secrets.maskFault(challenge?.description ?? text));
		const refusal = {
			sent,
			challenge,
			repeats: repeats++,
			reply
		};
		const didNotRun = challenge !== void 0 || !mayHaveRun(request, errorBody);
		const fail = (error) => rethrow(error, {
			didNotRun,
			hadNoChallenge: !challenge
		});
		const renewal = status === 401 ? authorizer.unauthorized(refusal).then(() => true) : authorizer.forbidden?.(refusal);
		if (!(renewal && await abortable(renewal, signal).catch(fail)) || !didNotRun) fail(statusFault(status, response.headers, target.secrets.maskFault(text)));
	}
}
function rethrow(error, details) {
	throw error instanceof Fault ? error.with({
		...details,
		fatal: false
	}) : error;
}
function failure({ target }, request, { status, headers }, body) {
	const { text } = body;
	const answered = mayHaveRun(request, body);
	const masked = target.secrets.maskFault(text);
	if (!request.inSession || !isSessionGone(status, text)) {
		const fault = statusFault(status, headers, masked);
		return answered ? fault.with({ didNotRun: false }) : fault;
	}
	const message = t`the server no longer knows the session (${describeReply(status, masked)})`;
	return connectionLost(message, {
		didNotRun: !answered,
		fatal: true,
		status
	});
}
async function callEndpoint(access, request) {
	const response = await authorized(access, request);
	if (response.ok) return response;
	throw failure(access, request, response, await readErrorBody(response));
}
async function sessionIsGone(access, request) {
	const response = await authorized(access, {
		...request,
		body: PING,
		rpc: void 0
	});
	const { text } = await readErrorBody(response);
	const reply = parseJson(text);
	return !(isObject(reply) && isObject(reply.error) && reply.error.code === RPC_CODES.methodNotFound) && isSessionGone(response.status, text);
}
function headersRefused(words) {
	return new Fault("protocol", t`the server refused the call's headers: ${mapText(words, excerpt)}`, t`check that no proxy or gateway drops or alters the Mcp-* headers, or set protocolVersion: legacy`, {
		didNotRun: true,
		retryOnNewConnection: true
	});
}
async function askEndpoint(access, request) {
	const { id, method } = request.rpc;
	const response = await authorized(access, request);
	if (response.ok) return response;
	const body = await readErrorBody(response);
	const { text } = body;
	const fault = failure(access, request, response, body);
	const answer = parseExactly(text);
	if (!isObject(answer) || !isObject(answer.error)) throw fault;
	const { code, message } = answer.error;
	if (code === RPC_CODES.headerMismatch && response.status === 400 && request.headers["mcp-method"]) {
		if (method === "server/discover") return { answer };
		throw headersRefused(access.target.secrets.maskFault(stringOr(message, "")));
	}
	if (answer.id !== id && code !== RPC_CODES.unsupportedProtocolVersion) throw fault;
	if (fault.details.fatal) {
		if (await sessionIsGone(access, request).catch(() => false)) throw fault.with({ didNotRun: true });
	} else if (response.status === 429 || response.status > 500) throw fault;
	return { answer };
}
export { askEndpoint, callEndpoint };
