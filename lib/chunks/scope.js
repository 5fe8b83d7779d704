import { stringsIn } from "./plugin-file-cli-edit-run-connect.js";
import { sameIssuer } from "./provider.js";
import { scopeList } from "./plugin.js";
// src/connection/auth/oauth/scope.ts
const OFFLINE_ACCESS = "offline_access";
function joinScopes(...scopes) {
	return scopeList(...scopes).join(" ") || void 0;
}
function withoutScopes(scope, ...unwanted) {
	const removed = new Set(scopeList(...unwanted));
	return joinScopes(...scopeList(scope).filter((name) => !removed.has(name)));
}
function coversScope(scope, needed) {
	return withoutScopes(needed, scope) === void 0;
}
function refusedOfflineAccess(settings, { server }, earlier) {
	if (!earlier?.offlineAccessRefused) return false;
	const { clientId = earlier.client.id } = settings;
	return sameIssuer(earlier.server.issuer, server.issuer) && clientId === earlier.client.id;
}
function chooseScopes(settings, discovery, challenged, earlier) {
	const configured = settings.scopes?.join(" ");
	const named = joinScopes(challenged || discovery.resourceScopes.join(" "));
	const base = configured ?? withoutScopes(named, "offline_access");
	const needed = joinScopes(base, earlier?.challengedScope);
	const kept = earlier && sameIssuer(earlier.server.issuer, discovery.server.issuer) && (configured === void 0 || earlier.challengedScope !== void 0) ? withoutScopes(earlier.requestedScope, OFFLINE_ACCESS) : void 0;
	const serverWantsOffline = configured === void 0 && coversScope(named, "offline_access");
	const providerOffersOffline = settings.offlineAccess && stringsIn(discovery.metadata.scopes_supported).includes("offline_access");
	const refused = refusedOfflineAccess(settings, discovery, earlier);
	const choices = [joinScopes(base, kept, needed), needed].flatMap((scope) => {
		return !refused && (serverWantsOffline || providerOffersOffline && scope !== void 0) ? [joinScopes(scope, OFFLINE_ACCESS), scope] : [scope];
	});
	return [...new Set(choices)];
}
function remainingScopes([tried, ...rest], { error, summary }) {
	if (error === "invalid_scope") return rest;
	if (/offline/i.test(String(summary)) && coversScope(tried, "offline_access")) return rest.filter((scope) => !coversScope(scope, OFFLINE_ACCESS));
	return error !== "access_denied" && /\bscopes?\b/i.test(String(summary)) ? rest : [];
}
function refreshScopes({ tokens, requestedScope }) {
	const granted = tokens?.scope ?? requestedScope;
	const complete = requestedScope && coversScope(joinScopes(granted, "openid", "offline_access"), requestedScope);
	return [...new Set(complete ? [
		tokens?.scope,
		void 0,
		granted
	] : [void 0, requestedScope ?? granted])];
}
export { OFFLINE_ACCESS, chooseScopes, coversScope, joinScopes, refreshScopes, refusedOfflineAccess, remainingScopes, withoutScopes };
