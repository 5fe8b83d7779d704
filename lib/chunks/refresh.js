import { Fault, excerpt, stringsIn, t } from "./plugin-file-cli-edit-run-connect.js";
import { loginFix, signInFix } from "./plugin-cli-edit-run.js";
import { NEVER_ABORTED, ignore, withDeadline } from "./plugin-file-edit-run-connect.js";
import { dpopDemand, readResourceMetadata } from "./discovery2.js";
import { chooseDpopKey } from "./dpop.js";
import { sameIssuer } from "./provider.js";
import { refreshScopes } from "./scope.js";
import { fixFor, proofRejected, requestTokens } from "./token-endpoint.js";
// src/connection/auth/oauth/refresh.ts
const METADATA_WAIT_MS = 2e3;
const MAX_REFRESH_MS = 9e5;
const GRANT_ENDED = /^(invalid_grant|access_denied|unauthorized_client|bad_refresh_token|invalid_refresh_token|token_(revoked|expired))$/;
async function currentMetadata(context, { server }, signal) {
	const url = server.resourceMetadataUrl;
	if (!url) return {};
	return await withDeadline(METADATA_WAIT_MS, Error, signal, (bounded) => readResourceMetadata(context, url, bounded)).catch(ignore) ?? {};
}
function checkIssuer(context, { server }, resourceMetadata) {
	const listed = stringsIn(resourceMetadata.authorization_servers);
	if (!listed[0] || listed.some((other) => sameIssuer(other, server.listedAs) || sameIssuer(other, server.issuer))) return;
	const message = t`the server has moved from the authorization server ${server.issuer} to ${excerpt(listed[0])}`;
	throw new Fault("sign-in-required", message, signInFix(context.host, context.name));
}
async function refresh(context, grant, challenge, signal) {
	const resourceMetadata = await currentMetadata(context, grant, signal);
	checkIssuer(context, grant, resourceMetadata);
	const demand = dpopDemand(challenge, resourceMetadata);
	const dpopKey = grant.tokens.dpopKey ?? (demand.level === "required" ? await chooseDpopKey(context, grant.server, demand) : void 0);
	signal.throwIfAborted();
	const { refresh: refresh_token, scope } = grant.tokens;
	const timeoutMs = Math.max(MAX_REFRESH_MS, context.target.oauth.requestTimeoutMs);
	let result;
	for (const choice of refreshScopes(grant)) {
		const params = {
			grant_type: "refresh_token",
			refresh_token,
			scope: choice
		};
		result = await requestTokens({
			...context,
			timeoutMs
		}, {
			...grant,
			dpopKey
		}, params, NEVER_ABORTED);
		if (!("error" in result) || !/^invalid_(scope|request)$/.test(result.error)) break;
	}
	if (!("error" in result)) {
		const { client, tokens } = result;
		return {
			...grant,
			client,
			tokens: {
				...tokens,
				refresh: tokens.refresh ?? refresh_token,
				scope: tokens.scope ?? scope
			}
		};
	}
	const refusedProof = proofRejected(context, result);
	if (refusedProof) throw refusedProof;
	const { registration } = grant.client;
	const { clientSecret, privateKey } = context.target.oauth;
	const login = signInFix(context.host, context.name);
	const message = t`the authorization server would not renew the token (${result.summary})`;
	if ((clientSecret ?? privateKey ?? context.isIdentityProvider) && /^(unauthorized_client|access_denied)$/.test(result.error)) {
		const keys = context.isIdentityProvider ? "oauth.identityProvider" : t`oauth.clientSecretEnv or oauth.privateKeyFile`;
		throw new Fault("token-rejected", message, t`check ${keys}; if that is right, ${login}`, { remedy: "sign-in" });
	}
	const clientIsUnknown = registration && result.error === "invalid_client";
	if (clientIsUnknown || GRANT_ENDED.test(result.error)) {
		const client = clientIsUnknown ? {
			...grant.client,
			registration: {
				...registration,
				doubted: true
			}
		} : grant.client;
		return {
			...grant,
			client,
			tokens: void 0,
			endedBy: String(result.summary)
		};
	}
	if (result.error === "invalid_client") throw new Fault("token-rejected", message, fixFor(context, result));
	throw new Fault("auth-server-unavailable", message, t`if it lasts, ${loginFix(context.host, context.name)}`);
}
export { refresh };
