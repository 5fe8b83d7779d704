import { ignore } from "./plugin-file-edit-run-connect.js";
import { sameIssuer } from "./provider.js";
import { postAsClient } from "./token-endpoint.js";
import { isExpired } from "./token-times.js";
// src/connection/auth/oauth/revoke.ts
function contextFor(context, { server, client }) {
	const { target } = context;
	const { clientId, issuer = server.issuer } = target.oauth;
	if (clientId === client.id && sameIssuer(issuer, server.issuer)) return context;
	return {
		...context,
		target: {
			...target,
			oauth: {
				...target.oauth,
				clientSecret: void 0,
				privateKey: void 0
			}
		}
	};
}
async function revoke(context, grant, signal) {
	const { tokens, server } = grant;
	if (!server.revocationEndpoint) return false;
	const confirmed = [];
	for (const [token_type_hint, token] of [["refresh_token", tokens.refresh], ["access_token", tokens.access]]) {
		if (!token) continue;
		const answer = await postAsClient(contextFor(context, grant), "revoking", server.revocationEndpoint, {
			...grant,
			dpopKey: tokens.dpopKey
		}, {
			token,
			token_type_hint
		}, signal).catch(ignore);
		if (!answer) break;
		confirmed.push(answer.reply.ok);
	}
	return confirmed[0] === true;
}
function withReplaced({ replaced = [], server, client, tokens }) {
	return tokens ? [...replaced, {
		server,
		client,
		tokens
	}] : replaced;
}
async function revokeAll(context, grant, signal) {
	return (await Promise.all(withReplaced(grant).map((each) => revoke(context, each, signal)))).every(Boolean);
}
function stillValid(earlier) {
	if (!earlier) return [];
	return withReplaced(earlier).filter(({ tokens }) => tokens.refresh ?? !isExpired(tokens, Date.now())).slice(-20);
}
function keepsClientsApart({ target }, server) {
	return URL.parse(server.tokenEndpoint)?.origin !== new URL(target.url).origin;
}
function mayShareGrant(context, a, b) {
	if (!sameIssuer(a.server.issuer, b.server.issuer)) return false;
	return a.client.id === b.client.id || !keepsClientsApart(context, a.server);
}
export { keepsClientsApart, mayShareGrant, revoke, revokeAll, stillValid };
