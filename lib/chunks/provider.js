import { Fault, excerpt, isObject, mapText, parseJson, stringsIn, t } from "./plugin-file-cli-edit-run-connect.js";
import { unsafeUrlReason } from "./plugin-run-connect.js";
import { describeReply, retryAfterMs } from "./classify.js";
import { abortable, detach, onAbort, settlesWithin } from "./plugin-file-edit-run-connect.js";
import { signInFix } from "./plugin-cli-edit-run.js";
// src/platform/awake.ts
const MAX_STEP_MS = 1e3;
const MIN_STEPS = 4;
async function settlesWhileAwake(ms, work) {
	const steps = Math.max(Math.ceil(ms / MAX_STEP_MS), MIN_STEPS);
	for (let step = 0; step < steps; step++) if (await settlesWithin(ms / steps, work)) return true;
	return false;
}
async function withAwakeDeadline(ms, late, parent, work) {
	parent.throwIfAborted();
	const controller = new AbortController();
	const unlisten = onAbort(parent, (reason) => controller.abort(reason));
	const result = abortable(work(controller.signal), controller.signal);
	detach(settlesWhileAwake(ms, result).then((settled) => settled || controller.abort(late())));
	return result.finally(unlisten);
}
// src/connection/auth/oauth/provider.ts
const MAX_REPLY_BYTES = 1 << 20;
const NO_OUTAGE = [
	"tls",
	"proxy",
	"invalid-config",
	"store-unavailable"
];
function signInFailed({ host, name, target }, message, fix) {
	const masked = mapText(message, (text) => target.secrets.maskFault(text));
	return new Fault("sign-in-failed", masked, fix ?? signInFix(host, name));
}
function unavailable(step, reason, retryAfter) {
	const fix = t`wait for the authorization server to recover; a saved sign-in is kept`;
	return new Fault("auth-server-unavailable", t`${step} failed: ${reason}`, fix, { retryAfterMs: retryAfter });
}
function noAnswer(step, ms) {
	return unavailable(step, t`no answer within ${ms} ms (oauth.requestTimeoutMs)`);
}
var NoSignOfOAuth = class extends Fault {};
function sameIssuer(a, b) {
	return a.replace(/\/$/, "") === b.replace(/\/$/, "");
}
function advertisesPkce(metadata) {
	return stringsIn(metadata.code_challenge_methods_supported).includes("S256");
}
function isOutage({ status }) {
	return status >= 500 || status === 429 || status === 408;
}
function assertSafeUrl(context, url) {
	const reason = unsafeUrlReason(url, context.target.url);
	if (reason === void 0) return new URL(url);
	const fix = t`use an https url, or tell the server's operator`;
	throw signInFailed(context, t`the sign-in would use ${excerpt(context.target.secrets.maskFault(url), 120)}, but ${reason}`, fix);
}
function fieldsOf(body) {
	const value = /^\w+=\S*$/.test(body.trim()) ? Object.fromEntries(new URLSearchParams(body.trim())) : parseJson(body);
	return isObject(value) ? Object.fromEntries(Object.entries(value).filter(([, field]) => field !== null)) : void 0;
}
async function authServerRequest(context, step, url, signal, post) {
	const address = assertSafeUrl(context, url);
	const { secrets } = context.target;
	const { readBody } = await import("./body.js");
	const { timeoutMs = context.target.oauth.requestTimeoutMs } = context;
	const late = () => noAnswer(step, timeoutMs);
	return withAwakeDeadline(timeoutMs, late, signal, async (bounded) => {
		try {
			const response = await context.network.fetch(address, {
				method: post ? "POST" : "GET",
				headers: {
					accept: "application/json",
					...post?.headers
				},
				body: post?.body,
				signal: bounded,
				signer: post?.signer,
				public: !post
			});
			const { status, ok, headers } = response;
			const body = await readBody(response, MAX_REPLY_BYTES);
			const fields = fieldsOf(body);
			if (typeof fields?.error_description === "string") fields.error_description = secrets.maskFault(fields.error_description);
			if (typeof fields?.error === "string") fields.error = secrets.mask(fields.error);
			return {
				status,
				ok,
				fields,
				summary: describeReply(status, ok && !/^\s*</.test(body) ? "" : secrets.maskFault(body)),
				retryAfterMs: retryAfterMs(headers.get("retry-after"), Date.now())
			};
		} catch (error) {
			if (!(error instanceof Fault) || NO_OUTAGE.includes(error.cause)) throw error;
			const { status } = error.details;
			if (status) return {
				status,
				ok: false,
				fields: void 0,
				summary: error.words.message,
				retryAfterMs: void 0
			};
			throw unavailable(step, error.words.message);
		}
	});
}
export { NoSignOfOAuth, advertisesPkce, assertSafeUrl, authServerRequest, isOutage, noAnswer, sameIssuer, settlesWhileAwake, signInFailed, unavailable };
