import { Fault, stringOr, t } from "./plugin-file-cli-edit-run-connect.js";
import { signInFix } from "./plugin-cli-edit-run.js";
import { JWT_BEARER, grantRefused, planGrant, requestGrant } from "./direct-grant2.js";
import { claimsOf, proofRejected } from "./token-endpoint.js";
// src/connection/auth/oauth/enterprise.ts
const TOKEN_TYPE = "urn:ietf:params:oauth:token-type:";
async function exchangeOnce(identity, { discovery, scopes }, signal) {
	const send = (signIn) => {
		const { id, refresh, dpopKey } = signIn?.tokens ?? {};
		if (!signIn || !(id ?? refresh)) throw identity.signInRequired();
		const { server, client } = signIn;
		const tokenClient = {
			server,
			client,
			dpopKey,
			resource: discovery.resource
		};
		return requestGrant({
			context: identity.context,
			signal
		}, {
			tokenClient,
			scopes
		}, {
			grant_type: "urn:ietf:params:oauth:grant-type:token-exchange",
			requested_token_type: `${TOKEN_TYPE}id-jag`,
			audience: discovery.server.issuer,
			subject_token: id ?? refresh,
			subject_token_type: TOKEN_TYPE + (id ? "id_token" : "refresh_token")
		});
	};
	const { latest } = identity.store;
	if (latest?.grant.tokens?.id) return send(latest.grant);
	let result;
	await identity.store.update(async (read) => {
		const stored = await read();
		result = await send(stored?.grant);
		return stored;
	});
	return result;
}
function exchangeRefused(context, { discovery }, refusal) {
	const { error, summary } = refusal;
	const { host, name, target } = context;
	const provider = t`the identity provider ${target.url}`;
	if (error === "invalid_client") return new Fault("token-rejected", t`${provider} refused the client (${summary})`, t`check oauth.identityProvider`);
	if (/^unsupported_(grant|token)_type$/.test(error)) {
		const fix = t`ask its administrator to switch on cross-app access (ID-JAG) for this client, or remove oauth.grant and oauth.identityProvider`;
		return new Fault("refused-by-policy", t`${provider} gives no grants for other services (${summary})`, fix);
	}
	if (/^(insufficient_user_authentication|(login|interaction)_required)$/.test(error)) return new Fault("sign-in-required", t`${provider} wants a new sign-in (${summary})`, signInFix(host, name));
	const scopes = error === "invalid_scope" ? t`set oauth.scopes to what it allows, or ` : "";
	const fix = t`${scopes}ask its administrator to let this account and the client ${target.oauth.clientId} use ${discovery.resource ?? name}, whose authorization server is ${discovery.server.issuer}`;
	return proofRejected(context, refusal) ?? new Fault("refused-by-policy", t`${provider} does not allow this access (${summary})`, fix);
}
async function requestIdJag(identity, plan, signal) {
	const startedAt = Date.now();
	const tokens = await identity.required();
	let result = await exchangeOnce(identity, plan, signal);
	if ("error" in result && /^invalid_(grant|request)$/.test(result.error) && tokens.refresh && tokens.obtainedAt < startedAt) {
		await identity.renew(tokens.access);
		result = await exchangeOnce(identity, plan, signal);
	}
	if ("error" in result) throw exchangeRefused(identity.context, plan, result);
	return result;
}
async function enterpriseGrant(request, identity) {
	const { context, signal } = request;
	const plan = await planGrant(request);
	const { tokens, requestedScope } = await requestIdJag(identity, plan, signal);
	const claims = claimsOf(tokens.access);
	const tokenClient = {
		...plan.tokenClient,
		client: plan.tokenClient.client.id ? plan.tokenClient.client : { id: stringOr(claims.client_id, "") },
		dpopKey: claims.cnf ? tokens.dpopKey : plan.tokenClient.dpopKey
	};
	const scopes = [tokens.scope ?? requestedScope];
	const result = await requestGrant(request, {
		tokenClient,
		scopes
	}, {
		grant_type: JWT_BEARER,
		assertion: tokens.access
	});
	if (!("error" in result)) return {
		...result,
		requestedScope,
		tokens: {
			...result.tokens,
			scope: result.tokens.scope ?? scopes[0]
		}
	};
	const fix = t`check oauth.clientId, and ask the server's operator whether it trusts ${identity.context.target.url}`;
	throw grantRefused(context, t`the identity provider's grant`, result, fix);
}
export { enterpriseGrant, requestIdJag };
