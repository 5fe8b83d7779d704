import { Fault, excerpt, isObject, parseJson, stringOr, t } from "./plugin-file-cli-edit-run-connect.js";
import { createPrivateKey, randomUUID, sign } from "node:crypto";
import { PROOF_FIX, createDpopKey, dpopSigner } from "./dpop.js";
import { authServerRequest, isOutage, unavailable } from "./provider.js";
// src/connection/auth/oauth/client-auth.ts
const ASSERTION_LIFETIME_S = 300;
const ALGORITHMS = {
	rsa: "RS256",
	prime256v1: "ES256",
	secp384r1: "ES384",
	secp521r1: "ES512"
};
function signAssertion(pem, { keyId, assertionAudience }, { server, client }) {
	const iat = Math.floor(Date.now() / 1e3);
	const aud = assertionAudience ?? server.issuer;
	const claims = {
		iss: client.id,
		sub: client.id,
		aud,
		iat,
		exp: iat + ASSERTION_LIFETIME_S,
		jti: randomUUID()
	};
	try {
		const key = createPrivateKey(pem);
		const alg = ALGORITHMS[key.asymmetricKeyDetails?.namedCurve ?? key.asymmetricKeyType];
		const content = [{
			alg,
			typ: "JWT",
			kid: keyId
		}, claims].map((part) => Buffer.from(JSON.stringify(part)).toString("base64url")).join(".");
		return `${content}.${sign(`sha${alg.slice(2)}`, Buffer.from(content), {
			key,
			dsaEncoding: "ieee-p1363"
		}).toString("base64url")}`;
	} catch {
		const fix = t`point oauth.privateKeyFile at an unencrypted RSA or EC private key`;
		throw new Fault("invalid-config", t`the private key cannot sign`, fix);
	}
}
function secretProofs(client_id, client_secret) {
	const basic = (encode) => `Basic ${Buffer.from(`${encode(client_id)}:${encode(client_secret)}`).toString("base64")}`;
	const [encoded, unencoded] = [basic(encodeURIComponent), basic(String)];
	return [
		{
			method: "client_secret_basic",
			authorization: encoded
		},
		{
			method: "client_secret_post",
			params: {
				client_id,
				client_secret
			}
		},
		...unencoded === encoded ? [] : [{
			method: "client_secret_basic (not percent-encoded)",
			authorization: unencoded
		}],
		{
			method: "client_secret_basic (with client_id)",
			authorization: encoded,
			params: { client_id }
		}
	];
}
function advertisedMethod({ server: { authMethods }, client }) {
	const standard = [
		"client_secret_basic",
		"client_secret_post",
		"none"
	];
	const registered = standard.filter((method) => method === client.registration?.authMethod);
	if (authMethods.length === 0) return registered[0] ?? "client_secret_basic";
	return [...registered, ...standard].find((method) => authMethods.includes(method)) ?? "client_secret_post";
}
function clientProofs(settings, tokenClient) {
	const { id: client_id, registration, fallbackAuthMethod } = tokenClient.client;
	if (settings.privateKey && !registration) return [{
		method: "private_key_jwt",
		params: {
			client_id,
			client_assertion: signAssertion(settings.privateKey, settings, tokenClient),
			client_assertion_type: "urn:ietf:params:oauth:client-assertion-type:jwt-bearer"
		}
	}];
	const none = {
		method: "none",
		params: { client_id }
	};
	const secret = registration ? registration.secret : settings.clientSecret;
	if (!secret) return [none];
	const advertised = advertisedMethod(tokenClient);
	const proofs = [...advertised === "none" ? [none] : [], ...secretProofs(client_id, secret)];
	const rank = ({ method }) => method === fallbackAuthMethod ? 0 : method === advertised ? 1 : 2;
	return proofs.toSorted((a, b) => rank(a) - rank(b));
}
// src/connection/auth/oauth/jwt.ts
function claimsOf(token) {
	const claims = parseJson(Buffer.from(token.split(".")[1] ?? "", "base64url").toString());
	return isObject(claims) ? claims : {};
}
// src/connection/auth/oauth/token-endpoint.ts
function toErrorResponse(error, description) {
	return {
		error,
		summary: excerpt(description ? `${error}, "${description}"` : error)
	};
}
function readErrorResponse(reply) {
	const { status, fields, summary } = reply;
	const error = stringOr(fields?.error, void 0);
	if (!error) return fields && (status === 400 || status === 401) ? {
		error: "",
		summary
	} : void 0;
	if (isOutage(reply) || error === "temporarily_unavailable" || error === "server_error") return void 0;
	return toErrorResponse(error, stringOr(fields?.error_description, null));
}
function refusesClient(reply) {
	const { error = "", summary = "" } = readErrorResponse(reply) ?? {};
	if (error === "invalid_grant") return false;
	return reply.status === 401 || /(invalid|unauthorized)_client|client.?(id|secret|credentials|auth)/i.test(String(summary));
}
function mayRefuseMethod(reply) {
	const error = readErrorResponse(reply)?.error;
	return error !== void 0 && [
		"invalid_grant",
		"invalid_request",
		"access_denied",
		""
	].includes(error);
}
async function postInEachWay(context, step, url, tokenClient, params, signal) {
	const signer = tokenClient.dpopKey && dpopSigner(context, tokenClient.dpopKey);
	const post = ({ authorization, params: proof }) => {
		const fields = Object.entries({
			...params,
			...proof
		}).filter((entry) => !!entry[1]);
		const headers = {
			"content-type": "application/x-www-form-urlencoded",
			...authorization && { authorization }
		};
		context.target.secrets.register("proofs", authorization, params.code, params.code_verifier, params.device_code, proof?.client_assertion);
		return authServerRequest(context, step, url, signal, {
			headers,
			body: new URLSearchParams(fields).toString(),
			signer
		});
	};
	const [preferred, ...others] = clientProofs(context.target.oauth, tokenClient);
	const first = await post(preferred);
	for (const proof of refusesClient(first) ? others : []) {
		const reply = await post(proof);
		if (!refusesClient(reply) && !mayRefuseMethod(reply)) return {
			reply,
			client: {
				...tokenClient.client,
				fallbackAuthMethod: proof.method
			}
		};
	}
	return {
		reply: first,
		client: tokenClient.client
	};
}
async function postAsClient(context, step, url, tokenClient, params, signal) {
	const first = await postInEachWay(context, step, url, tokenClient, params, signal);
	if (!tokenClient.dpopKey || first.reply.fields?.error !== "use_dpop_nonce") return first;
	return postInEachWay(context, step, url, {
		...tokenClient,
		client: first.client
	}, params, signal);
}
function tokenType(type, dpopKey) {
	if (!/^(dpop|pop|mac)$/i.test(type)) return void 0;
	if (dpopKey && /^dpop$/i.test(type)) return "DPoP";
	const message = t`the provider issues ${type} tokens, which are bound to a key that this client did not give it`;
	const fix = t`ask the server's operator to allow bearer tokens, or use an API token with tokenEnv`;
	throw new Fault("sign-in-failed", message, fix);
}
function readTokens(context, fields, dpopKey, obtainedAt) {
	const [access, refresh, idToken] = [
		fields.access_token,
		fields.refresh_token,
		fields.id_token
	].map((token) => stringOr(token, void 0));
	const id = context.isIdentityProvider ? idToken : void 0;
	context.target.secrets.register("tokens", access, refresh, id);
	const { exp, iat } = claimsOf(id ?? "");
	const lifetime = (Number(exp) - Number(iat) || Number(fields.expires_in)) * 1e3;
	return {
		access,
		type: tokenType(stringOr(fields.token_type, ""), dpopKey),
		dpopKey,
		refresh,
		id,
		scope: stringOr(fields.scope, void 0),
		obtainedAt,
		expiresAt: lifetime > 0 && lifetime < 1e14 ? obtainedAt + lifetime : void 0
	};
}
async function requestOnce(context, tokenClient, params, signal) {
	const step = t`the token request`;
	const obtainedAt = Date.now();
	const { server, resource, dpopKey } = tokenClient;
	const form = {
		...params,
		resource
	};
	const { reply, client } = await postAsClient(context, step, server.tokenEndpoint, tokenClient, form, signal);
	const outer = reply.fields ?? {};
	const fields = !outer.access_token && isObject(outer.authed_user) ? outer.authed_user : outer;
	if (reply.ok && /^[\x21-\x7e]+$/.test(stringOr(fields.access_token, ""))) {
		if (params.requested_token_type && fields.issued_token_type !== params.requested_token_type) return toErrorResponse("unsupported_token_type", "it issued another type of token");
		return {
			client,
			tokens: readTokens(context, fields, dpopKey, obtainedAt)
		};
	}
	const errorResponse = readErrorResponse(reply);
	if (errorResponse) return errorResponse;
	throw unavailable(step, reply.ok ? t`the reply had no token (${reply.summary})` : reply.summary, reply.retryAfterMs);
}
function mentionsDpop({ summary }) {
	return /dpop/i.test(String(summary));
}
function mayLackProof({ server }, params, { error }) {
	const presentsToken = params.refresh_token ?? params.assertion ?? params.subject_token;
	return error === "invalid_grant" && server.dpopAlgs !== void 0 && !presentsToken;
}
async function requestTokens(context, tokenClient, params, signal) {
	const { dpop } = context.target.oauth;
	const first = await requestOnce(context, tokenClient, params, signal);
	if (!("error" in first)) {
		if (!dpop || first.tokens.type || params.refresh_token) return first;
		const fix = t`have the provider switch DPoP on for this client, or remove oauth.dpop`;
		throw new Fault("token-rejected", t`oauth.dpop is true, but the provider issued a bearer token`, fix);
	}
	const lackedProof = mentionsDpop(first);
	if (tokenClient.dpopKey || dpop === false || !(lackedProof || mayLackProof(tokenClient, params, first))) return first;
	const dpopKey = await createDpopKey(context, tokenClient.server);
	const second = await requestOnce(context, {
		...tokenClient,
		dpopKey
	}, params, signal);
	if (!("error" in second) || second.error === "authorization_pending") return second;
	return lackedProof ? {
		...second,
		lackedProof
	} : first;
}
const FIX_FOR_ERROR = {
	invalid_scope: t`set oauth.scopes to what the provider allows`,
	invalid_target: t`set oauth.resource to what the provider expects, or to false`,
	invalid_resource: t`set oauth.resource to what the provider expects, or to false`,
	invalid_client: t`check oauth.clientId, and oauth.clientSecretEnv or oauth.privateKeyFile`,
	unauthorized_client: t`check oauth.clientId and oauth.grant`,
	unsupported_grant_type: t`check oauth.grant`,
	invalid_request: t`if the provider needs another parameter, such as audience, set oauth.authorizationParams`,
	redirect_uri_mismatch: t`make oauth.callbackHost, oauth.callbackPort and oauth.callbackPath match the registered URI`
};
function fixFor({ target, isIdentityProvider }, errorResponse) {
	const { error, summary } = errorResponse;
	if (mentionsDpop(errorResponse)) return target.oauth.dpop === false ? t`remove oauth.dpop: false` : PROOF_FIX;
	if (isIdentityProvider && error.endsWith("_client")) return t`check clientId and clientSecretEnv in oauth.identityProvider`;
	if (error === "invalid_client" && target.oauth.privateKey) return t`check oauth.clientId and oauth.privateKeyFile; the provider may also need oauth.keyId, or its token endpoint as oauth.assertionAudience`;
	const code = String(summary).includes("AADSTS9010010") ? "invalid_target" : error;
	return Object.hasOwn(FIX_FOR_ERROR, code) ? FIX_FOR_ERROR[code] : void 0;
}
function proofRejected(context, errorResponse) {
	if (!mentionsDpop(errorResponse)) return void 0;
	const message = t`the authorization server wants a valid DPoP proof (${errorResponse.summary})`;
	const remedy = context.target.oauth.dpop === false ? "user" : "time";
	return new Fault("proof-rejected", message, fixFor(context, errorResponse), { remedy });
}
export { claimsOf, fixFor, mentionsDpop, postAsClient, proofRejected, readErrorResponse, requestTokens, toErrorResponse };
