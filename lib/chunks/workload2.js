import { readFile, stat } from "node:fs/promises";
import { Fault, codeOf, excerpt, outOfResources, stringOr, stringsIn, t } from "./plugin-file-cli-edit-run-connect.js";
import { requiredVariable } from "./plugin-edit-run.js";
import { JWT_BEARER, grantRefused, planGrant, requestGrant } from "./direct-grant2.js";
import { claimsOf } from "./token-endpoint.js";
// src/connection/auth/oauth/workload.ts
const MAX_ASSERTION_BYTES = 65536;
function notAToken(source) {
	const fix = t`it must hold the JWT alone, with no JSON around it; check oauth.assertionFile or oauth.assertionEnv`;
	return new Fault("invalid-config", t`${source} does not hold a token`, fix);
}
async function readTokenFile(path) {
	const fix = t`have the job write its token there, or correct oauth.assertionFile; a relative path starts at the dsh home`;
	const unreadable = (error) => {
		const what = t`${path}, named in oauth.assertionFile, cannot be read`;
		throw outOfResources(what, error) ?? new Fault("missing-secret", t`${what} (${codeOf(error)})`, fix);
	};
	const stats = await stat(path).catch(unreadable);
	if (!stats.isFile() || stats.size > MAX_ASSERTION_BYTES) throw notAToken(path);
	const bytes = await readFile(path).catch(unreadable);
	const text = new TextDecoder(bytes[0] === 255 ? "utf-16le" : "utf-8").decode(bytes).trim();
	if (text === "") throw new Fault("missing-secret", t`${path}, named in oauth.assertionFile, is empty`, fix);
	return text;
}
async function readAssertion({ target, host }) {
	const { assertionFile, assertionEnv } = target.oauth;
	const source = assertionFile ?? assertionEnv;
	const token = assertionFile ? await readTokenFile(assertionFile) : await requiredVariable(source, {
		key: "oauth.assertionEnv",
		requiresTrustedSource: false
	}, host);
	if (!/^[\w.~+/=-]+$/.test(token)) throw notAToken(source);
	target.secrets.register("assertion", token);
	const { sub, aud = [], exp } = claimsOf(token);
	const hasExpired = typeof exp === "number" && exp * 1e3 <= Date.now();
	return {
		token,
		source,
		subject: stringOr(sub, void 0),
		audiences: stringsIn([aud].flat()),
		hasExpired
	};
}
function assertAudience({ target }, server, { source, audiences }) {
	if (target.oauth.issuer ?? target.oauth.authServerMetadataUrl) return;
	const own = [
		server.issuer,
		server.tokenEndpoint,
		target.url
	].map((url) => URL.parse(url)?.origin);
	const isElsewhere = (audience) => /^https?:/i.test(audience) && !own.includes(URL.parse(audience)?.origin);
	if (audiences.length === 0 || !audiences.every(isElsewhere)) return;
	const issuer = excerpt(server.issuer);
	const message = t`the token in ${source} was not sent: its audience is ${excerpt(audiences.join(", "))}, but the server names the authorization server ${issuer}`;
	const fix = t`have the platform issue it for the audience ${issuer}; or, if you trust that server with it, set oauth.issuer to that address`;
	throw new Fault("token-rejected", message, fix);
}
async function workloadGrant(request, assertion) {
	const { context } = request;
	const plan = await planGrant(request);
	assertAudience(context, plan.discovery.server, assertion);
	const { token, source, hasExpired } = assertion;
	const params = {
		...context.target.oauth.authorizationParams,
		grant_type: JWT_BEARER,
		assertion: token
	};
	const result = await requestGrant(request, {
		...plan,
		scopes: plan.scopes.slice(0, 1)
	}, params);
	if (!("error" in result)) return result;
	const fix = hasExpired ? t`that token has expired: have the job put a new one in ${source}` : t`check that the authorization server trusts that token's issuer, subject and audience, and whether it takes a token only once`;
	throw grantRefused(context, t`the token in ${source}`, result, fix);
}
export { assertAudience, readAssertion, workloadGrant };
