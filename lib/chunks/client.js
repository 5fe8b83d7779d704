import { Fault, excerpt, joined, stringOr, stringsIn, t } from "./plugin-file-cli-edit-run-connect.js";
import { shellCommand } from "./plugin-cli-edit-run.js";
import { PACKAGE } from "./plugin-cli-edit-run-connect.js";
import { NoSignOfOAuth, authServerRequest, isOutage, sameIssuer, signInFailed, unavailable } from "./provider.js";
import { keepsClientsApart, stillValid } from "./revoke2.js";
import { OFFLINE_ACCESS, withoutScopes } from "./scope.js";
// src/connection/auth/oauth/client.ts
const DEVICE_GRANT = "urn:ietf:params:oauth:grant-type:device_code";
function reusableClient(earlier, { server }, scope) {
	const registration = earlier?.client.registration;
	if (!registration || registration.doubted || !sameIssuer(earlier.server.issuer, server.issuer)) return void 0;
	return (registration.secretExpiresAt ?? 1e400) < Date.now() || registration.scope !== scope ? void 0 : earlier.client;
}
function clientMetadata({ metadata, server }, { redirectUri, scope }) {
	const grants = stringsIn(metadata.grant_types_supported);
	const refreshes = grants.length === 0 || grants.includes("refresh_token");
	const methods = [
		"none",
		"client_secret_post",
		"client_secret_basic"
	];
	return {
		client_name: PACKAGE.name,
		software_version: PACKAGE.version,
		application_type: "native",
		grant_types: [redirectUri ? "authorization_code" : DEVICE_GRANT, ...refreshes ? ["refresh_token"] : []],
		response_types: redirectUri ? ["code"] : [],
		redirect_uris: redirectUri ? [redirectUri] : [],
		token_endpoint_auth_method: methods.find((method) => server.authMethods.includes(method)) ?? "none",
		scope
	};
}
async function requestRegistration(context, endpoint, discovery, request, signal) {
	const step = t`registering with the authorization server`;
	const fewer = [
		withoutScopes(request.scope, "openid"),
		withoutScopes(request.scope, "openid", OFFLINE_ACCESS),
		void 0
	];
	let reply;
	for (const scope of new Set([request.scope, ...fewer])) {
		const body = JSON.stringify(clientMetadata(discovery, {
			...request,
			scope
		}));
		reply = await authServerRequest(context, step, endpoint, signal, {
			headers: { "content-type": "application/json" },
			body
		});
		if (isOutage(reply)) throw unavailable(step, reply.summary, reply.retryAfterMs);
		if (reply.ok || !/scope|invalid_client_metadata/i.test(reply.summary.english)) break;
	}
	return reply;
}
function noSignOfOAuth({ challenged }, evidence) {
	const message = t`the server ${challenged ? t`wants credentials, but` : t`asks for no credentials, and`} shows no sign of OAuth (${evidence})`;
	const fix = challenged ? t`set tokenEnv, or headerEnv, to the variable that holds its key; if its key is part of url, put a valid one there` : t`remove auth: oauth, if it is set`;
	return new NoSignOfOAuth("registration-refused", message, fix);
}
async function register(context, discovery, request, signal) {
	const { metadata, server } = discovery;
	const fix = joined([
		metadata.client_id_metadata_document_supported === true ? t`publish a client metadata document and set oauth.clientMetadataUrl to its https address, or ` : "",
		t`register an app with the provider and set oauth.clientId (and oauth.clientSecretEnv, oauth.callbackPort), `,
		t`or use an API token with tokenEnv, or the vendor's local server`
	]);
	const endpoint = stringOr(metadata.registration_endpoint, void 0);
	if (!endpoint) throw new Fault("registration-refused", t`${server.issuer} does not let clients register themselves`, fix);
	const { redirectUri, scope } = request;
	const reply = await requestRegistration(context, endpoint, discovery, request, signal);
	const { client_id, client_secret, client_secret_expires_at, token_endpoint_auth_method } = reply.fields ?? {};
	if (!reply.ok || typeof client_id !== "string" || client_id === "") {
		if (discovery.guessed) throw noSignOfOAuth(discovery, t`registering gave ${reply.summary}`);
		const closed = reply.status === 401 || reply.status === 403;
		const message = t`${server.issuer} ${closed ? t`admits approved clients only` : t`refused to register this client`}`;
		throw new Fault("registration-refused", t`${message} (${reply.summary})`, closed ? fix : t`check oauth.scopes and oauth.callbackHost; or ${fix}`);
	}
	const secret = stringOr(client_secret, void 0);
	context.target.secrets.register("client", secret);
	return {
		id: client_id,
		registration: {
			secret,
			secretExpiresAt: Number(client_secret_expires_at) * 1e3 || void 0,
			authMethod: stringOr(token_endpoint_auth_method, void 0),
			redirectUri,
			scope
		}
	};
}
function configuredClient(context, id, { server }, earlier) {
	if (earlier?.client.id !== id) return { id };
	const { issuer, authServerMetadataUrl } = context.target.oauth;
	if (!sameIssuer(earlier.server.issuer, server.issuer)) {
		if (issuer) return { id };
		const message = t`oauth.clientId belongs to ${earlier.server.issuer}, but the server now names ${server.issuer}`;
		throw signInFailed(context, message, t`if you trust the new one, set oauth.issuer to it`);
	}
	const [before, now] = [earlier.server, server].map(({ tokenEndpoint }) => URL.parse(tokenEndpoint)?.origin);
	if (before !== now && !authServerMetadataUrl) {
		const message = t`oauth.clientId was used at ${before}, but the token endpoint is now ${excerpt(server.tokenEndpoint)}`;
		const logout = shellCommand(context.host, `logout ${context.name}`);
		throw signInFailed(context, message, t`if you trust the new address, run ${logout} and sign in again`);
	}
	return {
		id,
		fallbackAuthMethod: earlier.client.fallbackAuthMethod
	};
}
function documentClient(id) {
	const { protocol, pathname, username, password } = new URL(id);
	if (protocol === "https:" && pathname !== "/" && !username && !password && !id.includes("#")) return { id };
	const message = t`oauth.clientMetadataUrl must be an https URL with a path, and with no fragment, user name or password`;
	throw new Fault("invalid-config", message, t`set it to an address such as https://example.com/client.json`);
}
function namedClient(context, discovery, earlier) {
	const { clientId, clientMetadataUrl } = context.target.oauth;
	if (clientId) return configuredClient(context, clientId, discovery, earlier);
	const takesDocument = discovery.metadata.client_id_metadata_document_supported === true;
	return clientMetadataUrl && takesDocument ? documentClient(clientMetadataUrl) : void 0;
}
async function chooseClient({ context, discovery, earlier, registered, signal }, request) {
	const named = namedClient(context, discovery, earlier);
	if (named) return named;
	const { server } = discovery;
	const client = reusableClient(registered, discovery, request.scope);
	if (!client || client.registration?.redirectUri !== request.redirectUri) return register(context, discovery, request, signal);
	if (!stillValid(earlier).some((grant) => grant.client.id === client.id) || !server.revocationEndpoint || !keepsClientsApart(context, server)) return client;
	return register(context, discovery, request, signal).catch(() => client);
}
export { DEVICE_GRANT, chooseClient, namedClient, noSignOfOAuth, reusableClient };
