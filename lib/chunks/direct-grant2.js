import { Fault, t } from "./plugin-file-cli-edit-run-connect.js";
import { namedClient } from "./client.js";
import { discover } from "./discovery2.js";
import { chooseDpopKey } from "./dpop.js";
import { chooseScopes, remainingScopes } from "./scope.js";
import { fixFor, proofRejected, requestTokens } from "./token-endpoint.js";
// src/connection/auth/oauth/direct-grant.ts
const JWT_BEARER = "urn:ietf:params:oauth:grant-type:jwt-bearer";
async function planGrant({ context, earlier, challenge, signal }) {
	const discovery = await discover(context, challenge, signal, { previous: earlier?.server });
	const { server, resource } = discovery;
	const client = namedClient(context, discovery, earlier) ?? { id: "" };
	const settings = {
		...context.target.oauth,
		offlineAccess: false
	};
	return {
		discovery,
		tokenClient: {
			server,
			client,
			resource,
			dpopKey: await chooseDpopKey(context, server, discovery.dpop)
		},
		scopes: chooseScopes(settings, discovery, challenge?.scope, earlier)
	};
}
async function requestGrant({ context, signal }, { tokenClient, scopes }, params) {
	const { server, resource } = tokenClient;
	for (;;) {
		const [scope] = scopes;
		const result = await requestTokens(context, tokenClient, {
			scope,
			...params
		}, signal);
		if (!("error" in result)) return {
			server,
			resource,
			...result,
			requestedScope: scope
		};
		scopes = remainingScopes(scopes, result);
		if (scopes.length === 0) return result;
	}
}
function grantRefused(context, what, refusal, fix) {
	const message = t`the authorization server refused ${what} (${refusal.summary})`;
	return proofRejected(context, refusal) ?? new Fault("token-rejected", message, fixFor(context, refusal) ?? fix);
}
async function clientCredentialsGrant(request) {
	const { context } = request;
	const params = {
		...context.target.oauth.authorizationParams,
		grant_type: "client_credentials"
	};
	const result = await requestGrant(request, await planGrant(request), params);
	if ("error" in result) throw grantRefused(context, t`the client`, result, t`check oauth.clientId and oauth.scopes`);
	return result;
}
export { JWT_BEARER, clientCredentialsGrant, grantRefused, planGrant, requestGrant };
