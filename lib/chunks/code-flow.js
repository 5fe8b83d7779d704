import { randomBytes } from "node:crypto";
import { ENGLISH, Fault, codeOf, stringOr, stringsIn, t, translate, wordsOf } from "./plugin-file-cli-edit-run-connect.js";
import { SerialQueue, pastedResponses } from "./plugin-run.js";
import { abortable, detach, ignore, onAbort, sleep } from "./plugin-file-edit-run-connect.js";
import { chooseClient, reusableClient } from "./client.js";
import { createPkce } from "./flow.js";
import { createDpopKey } from "./dpop.js";
import { once } from "node:events";
import { createServer } from "node:http";
import { advertisesPkce, assertSafeUrl, signInFailed } from "./provider.js";
import { coversScope, remainingScopes } from "./scope.js";
import { mentionsDpop, requestTokens, toErrorResponse } from "./token-endpoint.js";
// src/connection/auth/oauth/callback-page.ts
const escapeHtml = (text) => text.replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
const PAGE_HEADERS = {
	"content-type": "text/html; charset=utf-8",
	"content-security-policy": "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'",
	"referrer-policy": "no-referrer",
	"cache-control": "no-store",
	connection: "close"
};
function page(title, text, dictionary = ENGLISH) {
	const html = (words) => escapeHtml(translate(words, dictionary));
	return `<!doctype html>
<html lang="${dictionary === ENGLISH ? "en" : "zh-CN"}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="light dark">
<title>${html(title)}</title>
<style>body { font: 16px/1.5 system-ui, sans-serif; max-width: 34rem; margin: 20vh auto 0; padding: 0 1rem }</style>
<h1>${html(title)}</h1>
<p>${html(text)}</p>
`;
}
// src/connection/auth/oauth/callback-listener.ts
const CLOSE_GRACE_MS = 200;
const STRAY = {
	status: 400,
	title: t`Not part of this sign-in`,
	text: t`This page belongs to no sign-in that is waiting. Use the latest link that dsh showed you.`
};
async function listen({ callbackHost, callbackPath }, port, frontEnd) {
	let answered = Promise.resolve();
	const server = createServer((request, response) => {
		const url = URL.parse(request.url ?? "", "http://localhost");
		const answer = request.method === "GET" && url?.pathname === callbackPath && listener.onCallback(url.searchParams) || Promise.resolve(STRAY);
		const written = Promise.all([answer, frontEnd.dictionary?.()]).then(([outcome, dictionary]) => "location" in outcome ? response.writeHead(303, {
			...PAGE_HEADERS,
			location: outcome.location
		}).end() : response.writeHead(outcome.status, PAGE_HEADERS).end(page(outcome.title, outcome.text, dictionary))).catch(() => response.destroy());
		answered = Promise.all([answered, written]).then(ignore);
	});
	await once(server.listen(port, callbackHost === "::1" ? "::1" : "127.0.0.1"), "listening");
	const listener = {
		redirectUri: `http://${callbackHost === "::1" ? "[::1]" : callbackHost}:${server.address().port}${callbackPath}`,
		onCallback: () => void 0,
		close() {
			server.close();
			detach(answered.then(() => setTimeout(() => server.closeAllConnections(), CLOSE_GRACE_MS).unref()));
		}
	};
	return listener;
}
// src/connection/auth/oauth/code-flow.ts
const MAX_LISTEN_TRIES = 15;
const NOT_ABOUT_CODE = /^(invalid_(client|scope|target|resource|dpop_proof)|unauthorized_client|redirect_uri_mismatch)$/;
async function bind({ context, discovery, registered, scopes, signal, claimPort }) {
	const { oauth } = context.target;
	const redirectUri = reusableClient(registered, discovery, scopes[0])?.registration?.redirectUri;
	const port = oauth.callbackPort || Number(URL.parse(redirectUri ?? "")?.port ?? 0);
	for (let tries = 1;; tries++) {
		try {
			return await listen(oauth, tries === 1 ? port : oauth.callbackPort, context.host);
		} catch (error) {
			if (tries === MAX_LISTEN_TRIES) {
				const message = t`the sign-in cannot listen on ${oauth.callbackHost} port ${port} (${codeOf(error)})`;
				throw signInFailed(context, message, t`stop the process that uses that port, or change oauth.callbackPort`);
			}
		}
		if (!oauth.callbackPort) continue;
		await claimPort();
		await sleep(100, signal);
	}
}
function needsConsentPrompt({ discovery, earlier }, scope) {
	const advertised = stringsIn(discovery.metadata.prompt_values_supported).includes("consent");
	const gaveNoRefreshToken = earlier?.tokens !== void 0 && !earlier.tokens.refresh;
	return coversScope(scope, "offline_access") && (advertised || gaveNoRefreshToken);
}
function wrongIssuer({ context, discovery }, response) {
	const { issuer } = discovery.server;
	const iss = response.get("iss");
	if (iss === null ? discovery.metadata.authorization_response_iss_parameter_supported !== true : iss === issuer) return void 0;
	const message = iss === null ? t`the answer to the sign-in did not come from ${issuer} (iss is missing)` : t`the answer to the sign-in did not come from ${issuer} (iss is different)`;
	return signInFailed(context, message);
}
function codeIn(response) {
	return response.has("error") ? null : response.get("code");
}
function outageAsRefusal(error) {
	if (error instanceof Fault && error.remedy === "time") return {
		error: "",
		summary: error.words.message
	};
	throw error;
}
var AuthorizationRequest = class AuthorizationRequest {
	authorizationUrl;
	hasFewerScopes;
	result;
	#setup;
	#state = randomBytes(24).toString("base64url");
	#pkce = createPkce();
	#scopes;
	#responses = new SerialQueue();
	#outcome = Promise.withResolvers();
	#next = Promise.withResolvers();
	next = this.#next.promise;
	#following;
	#isAnswered = false;
	constructor(setup, scopes) {
		const { context, discovery, client, redirectUri, endpoint } = setup;
		const url = new URL(endpoint);
		const params = {
			response_type: "code",
			client_id: client.id,
			...this.#pkce.params,
			redirect_uri: redirectUri,
			state: this.#state,
			scope: scopes[0],
			prompt: needsConsentPrompt(setup, scopes[0]) ? "consent" : void 0,
			resource: discovery.resource,
			dpop_jkt: setup.dpopKey?.thumbprint,
			...context.target.oauth.authorizationParams
		};
		for (const [name, value] of Object.entries(params)) if (value !== void 0) url.searchParams.set(name, value);
		this.authorizationUrl = url.href;
		this.#setup = setup;
		this.#scopes = scopes;
		this.hasFewerScopes = scopes !== setup.scopes;
		this.result = abortable(this.#outcome.promise, setup.signal);
		detach(this.result);
	}
	deliver(response) {
		if (response.get("state") !== this.#state) return this.#following?.deliver(response);
		const redeem = async () => {
			if (this.#isAnswered) return;
			const fault = wrongIssuer(this.#setup, response);
			if (fault) throw fault;
			await this.#conclude(response, await this.#redeem(response));
		};
		this.#responses.run(redeem).catch(this.#outcome.reject);
		return this;
	}
	async paste(readings) {
		const own = readings.filter((reading) => reading.get("state") === this.#state && !wrongIssuer(this.#setup, reading));
		if (own.length === 0) return this.#following ? this.#following.paste(readings) : {};
		return this.#responses.run(() => this.#tryReadings(own)).catch((error) => {
			this.#outcome.reject(error);
		});
	}
	async done() {
		await (await this.result)?.done();
	}
	async #tryReadings(readings) {
		if (this.#isAnswered) return this.#following && {};
		let refusal;
		for (const response of readings) {
			const result = await this.#redeem(response).catch(outageAsRefusal);
			if ("error" in result && codeIn(response) && this.#mayBeAboutCode(result)) {
				refusal ??= result.summary;
				continue;
			}
			await this.#conclude(response, result);
			if (this.#following) this.#next.resolve(this.#following);
			return;
		}
		return { refusal };
	}
	#mayBeAboutCode(refusal) {
		return !(this.#lacksKey(refusal) || remainingScopes(this.#scopes, refusal).length > 0) && !NOT_ABOUT_CODE.test(refusal.error);
	}
	#lacksKey(refusal) {
		const { dpopKey, context } = this.#setup;
		return !dpopKey && context.target.oauth.dpop !== false && (refusal.lackedProof ?? mentionsDpop(refusal));
	}
	async #redeem(response) {
		const { context, discovery, client, dpopKey, redirectUri: redirect_uri, signal } = this.#setup;
		const code = codeIn(response);
		if (!code) {
			const description = context.target.secrets.maskFault(response.get("error_description") ?? "");
			return toErrorResponse(response.get("error") ?? "no code", description);
		}
		const params = {
			grant_type: "authorization_code",
			code,
			code_verifier: this.#pkce.verifier,
			redirect_uri
		};
		return requestTokens(context, {
			server: discovery.server,
			client,
			resource: discovery.resource,
			dpopKey
		}, params, signal);
	}
	async #conclude(response, result) {
		const { context, discovery, save, refused } = this.#setup;
		this.#isAnswered = true;
		if (!("error" in result)) await save(result, this.#scopes[0]);
		else if (this.#lacksKey(result)) {
			const dpopKey = await createDpopKey(context, discovery.server);
			this.#following = new AuthorizationRequest({
				...this.#setup,
				dpopKey
			}, this.#scopes);
		} else {
			const remaining = remainingScopes(this.#scopes, result);
			if (remaining.length === 0) await refused(codeIn(response) ? t`the provider refused the code` : t`the sign-in was refused`, result);
			this.#following = new AuthorizationRequest(this.#setup, remaining);
		}
		this.#outcome.resolve(this.#following);
	}
};
async function outcomeOf({ result }, name) {
	try {
		const following = await result;
		if (following) return { location: following.authorizationUrl };
		return {
			status: 200,
			title: t`Signed in to ${name}`,
			text: t`You can close this tab and go back to dsh.`
		};
	} catch (error) {
		return {
			status: 400,
			title: t`Not signed in to ${name}`,
			text: wordsOf(error)
		};
	}
}
async function startCodeFlow(options) {
	const { context, discovery, scopes, signal } = options;
	const { server, metadata } = discovery;
	if (!context.target.oauth.assumePkce && !advertisesPkce(metadata)) {
		const fix = t`if the provider does support it, set oauth.assumePkce: true`;
		throw signInFailed(context, t`${server.issuer} does not say that it supports PKCE with S256`, fix);
	}
	const endpoint = assertSafeUrl(context, stringOr(metadata.authorization_endpoint, ""));
	assertSafeUrl(context, server.tokenEndpoint);
	const listener = await bind(options);
	onAbort(signal, () => listener.close());
	const { redirectUri } = listener;
	const client = await chooseClient(options, {
		scope: scopes[0],
		redirectUri
	});
	const first = new AuthorizationRequest({
		...options,
		endpoint,
		client,
		redirectUri
	}, scopes);
	listener.onCallback = (response) => {
		const request = first.deliver(response);
		return request && outcomeOf(request, context.name);
	};
	const done = first.done();
	detach(done);
	return {
		client,
		instructions: first,
		redirectUri,
		paste: (text) => first.paste(pastedResponses(text)),
		done
	};
}
export { startCodeFlow };
