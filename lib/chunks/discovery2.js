import { buildDiscoveryUrls, checkResourceAllowed } from "@modelcontextprotocol/client";
import { Fault, excerpt, mapValues, stringOr, stringsIn, t } from "./plugin-file-cli-edit-run-connect.js";
import { resolveNamed, unsafeUrlReason } from "./plugin-run-connect.js";
import { advertisesPkce, assertSafeUrl, authServerRequest, isOutage, sameIssuer, signInFailed, unavailable } from "./provider.js";
// src/connection/auth/oauth/discovery.ts
const MAX_AUTHORIZATION_SERVERS = 5;
const IDENTITY_PROVIDER_FIX = t`correct the issuer in oauth.identityProvider`;
function withTls(named, base) {
	return /^http:\/\//i.test(named) && resolveNamed(named, new URL(base))?.protocol === "https:" ? named.replace(/^http:\/\/[^/?#]*/i, new URL(base).origin) : named;
}
async function search(context, urls, accepts, signal) {
	let failure;
	for (const url of new Set(urls)) {
		const step = t`reading ${context.target.secrets.maskFault(url)}`;
		try {
			const reply = await authServerRequest(context, step, url, signal);
			if (reply.ok && reply.fields && accepts(reply.fields)) return { found: {
				url,
				fields: reply.fields
			} };
			if (isOutage(reply)) failure ??= unavailable(step, reply.summary, reply.retryAfterMs);
		} catch (error) {
			if (signal.aborted || !(error instanceof Fault)) throw error;
			failure ??= error;
		}
	}
	return { failure };
}
const isResourceMetadata = (fields) => fields.authorization_servers !== void 0;
async function readResourceMetadata(context, url, signal) {
	return (await search(context, [url], isResourceMetadata, signal)).found?.fields;
}
function dpopDemand(challenge, resourceMetadata) {
	const { algs = [], isAlone } = challenge?.dpop ?? {};
	return {
		level: isAlone || resourceMetadata.dpop_bound_access_tokens_required === true ? "required" : challenge?.dpop ? "offered" : "none",
		algs: algs.length > 0 ? algs : stringsIn(resourceMetadata.dpop_signing_alg_values_supported)
	};
}
async function findResourceMetadata(context, named, signal) {
	const { url, oauth } = context.target;
	const { origin, pathname } = new URL(url);
	const wellKnown = `${origin}/.well-known/oauth-protected-resource`;
	const result = await search(context, [
		...named === void 0 || unsafeUrlReason(named, url) ? [] : [named],
		wellKnown + pathname.replace(/\/$/, ""),
		wellKnown
	], isResourceMetadata, signal);
	if (result.found || named === void 0) return result;
	if (result.failure) throw result.failure;
	if (!oauth.issuer && !oauth.authServerMetadataUrl) assertSafeUrl(context, named);
	return result;
}
function chooseResource(context, named) {
	const { url, oauth } = context.target;
	if (oauth.resource !== void 0) return oauth.resource || void 0;
	const own = url.split("?")[0];
	if (named === void 0) return own.replace(/^(\w+:\/\/[^/]+)\/$/, "$1");
	const configuredResource = URL.parse(withTls(named, url).replace(/\/$/, ""));
	if (configuredResource && checkResourceAllowed({
		requestedResource: own,
		configuredResource
	})) return named;
	const message = t`the server says that it is the resource ${excerpt(context.target.secrets.maskFault(named))}, which is not ${own}`;
	throw signInFailed(context, message, t`if you trust it, set oauth.resource to that value`);
}
async function findServerMetadata(context, named, signal) {
	const issuer = withTls(named, context.target.url);
	const { authServerMetadataUrl, issuer: configuredIssuer } = context.target.oauth;
	if (!authServerMetadataUrl && !URL.parse(issuer)?.host) {
		const message = t`the server names "${excerpt(issuer)}" as its authorization server, which is not a URL`;
		throw signInFailed(context, message, t`tell the server's operator`);
	}
	const urls = authServerMetadataUrl ? [authServerMetadataUrl] : buildDiscoveryUrls(issuer).map(({ url }) => url.href);
	const anyIssuer = authServerMetadataUrl !== void 0 && configuredIssuer === void 0;
	let otherIssuer;
	const accepts = (fields) => {
		if (fields.token_endpoint === void 0) return false;
		const claimed = stringOr(fields.issuer, "");
		if (anyIssuer || sameIssuer(withTls(claimed, urls[0]), withTls(issuer, urls[0]))) return true;
		otherIssuer ??= claimed;
		return false;
	};
	const { found, failure } = await search(context, urls, accepts, signal);
	if (found) return mapValues(found.fields, (value, key) => key.endsWith("_endpoint") && typeof value === "string" ? withTls(value, found.url) : value);
	if (otherIssuer !== void 0) {
		const message = t`the authorization server calls itself "${excerpt(otherIssuer)}", but "${excerpt(issuer)}" was expected`;
		if (context.isIdentityProvider) throw signInFailed(context, message, IDENTITY_PROVIDER_FIX);
		const fix = authServerMetadataUrl ? t`correct oauth.issuer or oauth.authServerMetadataUrl` : t`if you trust it, set oauth.issuer to the first of these, or oauth.authServerMetadataUrl to the metadata address in the provider's documentation`;
		throw signInFailed(context, message, fix);
	}
	if (failure) throw failure;
}
function noMetadata(context, issuer) {
	const fix = context.isIdentityProvider ? IDENTITY_PROVIDER_FIX : t`set oauth.authServerMetadataUrl`;
	return signInFailed(context, t`no metadata was found for ${excerpt(issuer)}`, fix);
}
function admitsNewClient({ target }, metadata, device) {
	const takesDocument = target.oauth.clientMetadataUrl && metadata.client_id_metadata_document_supported === true;
	const offersGrant = device ? metadata.device_authorization_endpoint : target.oauth.assumePkce || advertisesPkce(metadata);
	return Boolean(offersGrant && (takesDocument || metadata.registration_endpoint));
}
async function chooseListedServer(context, listed, { previous, device }, signal) {
	const known = previous && listed.find((issuer) => sameIssuer(issuer, previous.issuer));
	const issuers = [...new Set([known ?? [], listed].flat())].slice(0, MAX_AUTHORIZATION_SERVERS);
	const faults = [];
	let closedToNewClients;
	for (const listedAs of issuers) {
		const bound = context.target.oauth.clientId !== void 0 || listedAs === known;
		try {
			const metadata = await findServerMetadata(context, listedAs, signal);
			if (!metadata) throw noMetadata(context, listedAs);
			const chosen = {
				listedAs,
				metadata,
				guessed: false
			};
			if (bound || admitsNewClient(context, metadata, device)) return chosen;
			closedToNewClients ??= chosen;
		} catch (error) {
			if (signal.aborted || !(error instanceof Fault) || bound && error.remedy === "time") throw error;
			faults.push(error);
		}
	}
	const outage = faults.find(({ remedy }) => remedy === "time");
	if (closedToNewClients && !outage) return closedToNewClients;
	throw outage ?? faults[0];
}
function defaultMetadata(origin) {
	return {
		issuer: origin,
		authorization_endpoint: `${origin}/authorize`,
		token_endpoint: `${origin}/token`,
		registration_endpoint: `${origin}/register`,
		code_challenge_methods_supported: ["S256"]
	};
}
async function chooseServer(context, { found, failure }, hints, signal) {
	const { url, oauth } = context.target;
	const { origin } = new URL(url);
	const listed = stringsIn(found?.fields.authorization_servers);
	const configured = oauth.issuer ?? oauth.authServerMetadataUrl;
	if (!configured && listed.length > 0) return chooseListedServer(context, listed, hints, signal);
	const issuer = oauth.issuer ?? origin;
	const listedAs = listed.find((entry) => sameIssuer(entry, issuer)) ?? listed[0] ?? issuer;
	const metadata = await findServerMetadata(context, issuer, signal);
	if (metadata) return {
		listedAs,
		metadata,
		guessed: false
	};
	if (configured || found) throw noMetadata(context, oauth.issuer ?? listedAs);
	if (failure) throw failure;
	return {
		listedAs,
		metadata: defaultMetadata(origin),
		guessed: true
	};
}
async function discover(context, challenge, signal, hints = {}) {
	const named = challenge?.resourceMetadata;
	const result = context.isIdentityProvider ? {} : await findResourceMetadata(context, named && withTls(named, context.target.url), signal);
	const described = result.found?.fields ?? {};
	const resource = chooseResource(context, stringOr(described.resource, void 0));
	const { listedAs, metadata, guessed } = await chooseServer(context, result, hints, signal);
	const dpopAlgs = stringsIn(metadata.dpop_signing_alg_values_supported);
	return {
		server: {
			issuer: stringOr(metadata.issuer, ""),
			listedAs,
			resourceMetadataUrl: stringsIn(described.authorization_servers).length > 0 ? result.found?.url : void 0,
			tokenEndpoint: stringOr(metadata.token_endpoint, ""),
			revocationEndpoint: stringOr(metadata.revocation_endpoint, void 0),
			authMethods: stringsIn(metadata.token_endpoint_auth_methods_supported),
			dpopAlgs: dpopAlgs.length > 0 ? dpopAlgs : void 0
		},
		metadata,
		guessed,
		challenged: challenge !== void 0,
		dpop: dpopDemand(challenge, described),
		resource,
		resourceScopes: stringsIn(described.scopes_supported)
	};
}
export { discover, dpopDemand, readResourceMetadata };
