import { Fault, classifyName, isObject, stringOr, t, variableKey } from "./plugin-file-cli-edit-run-connect.js";
import { classifyValue, classifyWords, placeholdersIn } from "./plugin-file-edit-run-connect.js";
// src/settings/secrets/credential-variables.ts
const SYSTEM_VARIABLE = /^(HOME|PATH|USER(NAME)?|PWD|OLDPWD|SHELL|LANG|LOGNAME|HOSTNAME|COMPUTERNAME|USERDOMAIN|TMPDIR|TE?MP|USERPROFILE|(LOCAL)?APPDATA|XDG_\w+)$/i;
const VARIABLE_IN_EXPRESSION = /(?:\$\{\s*)?process\.env(?:\.|\[['"])(\w+)(?:['"]\])?(?:\s*\})?/g;
function templateOf(value) {
	if (!isObject(value)) return stringOr(value, "");
	return stringOr(value.__jsExpr, "").replace(VARIABLE_IN_EXPRESSION, "$${$1}");
}
function templatesIn(value) {
	return [value].flat().map(templateOf);
}
function entriesOf(value) {
	return isObject(value) ? Object.entries(value) : [];
}
function namedLikeCredentials(template) {
	return placeholdersIn(template).flatMap(({ name, end }) => classifyName(name).kind === "credential" && !/[\\/]/.test(template.charAt(end)) ? name : []);
}
function keysAmong(names) {
	return names.length === 1 ? names : names.filter((name) => !["identifier", "setting"].includes(classifyName(name).kind));
}
function oauthVariables(oauth) {
	if (!isObject(oauth)) return [];
	const { clientSecretEnv, assertionEnv, identityProvider } = oauth;
	return [
		clientSecretEnv,
		assertionEnv,
		isObject(identityProvider) && identityProvider.clientSecretEnv
	];
}
function credentialVariables(settings) {
	const { tokenEnv, headerEnv, headers, env, oauth, url, proxy, command, args, headersHelper } = settings;
	const named = [
		...[...entriesOf(headers), ...entriesOf(env)].map(([name, value]) => [name, templateOf(value)]),
		["clientSecret", templateOf(isObject(oauth) && oauth.clientSecret)],
		...entriesOf(headerEnv).map(([name, variable]) => [name, `\${${stringOr(variable, "")}}`])
	];
	const lists = [
		url,
		proxy,
		command,
		args,
		headersHelper
	].map(templatesIn);
	const templates = [...lists.flat(), ...named.map(([, template]) => template)];
	const findings = templates.some((template) => template.includes("${")) ? [...named.map(([name, template]) => classifyValue(template, name)), ...lists.flatMap(classifyWords)] : [];
	const variables = [
		...[tokenEnv, ...oauthVariables(oauth)].flatMap((name) => stringOr(name, [])),
		...findings.flatMap(({ variables }) => variables).flatMap(keysAmong),
		...templates.flatMap(namedLikeCredentials)
	];
	return [...new Set(variables)].filter((name) => !SYSTEM_VARIABLE.test(name));
}
// src/settings/secrets/inheritance.ts
const MAX_NAMES_IN_FAULT = 20;
const OWN_TO_DSH = /^DSH_/i;
const WITHHELD_BY_DSH = /KEY|PASSWORD|SECRET|TOKEN/i;
const PROXY = /(^|_)(https?|all|ftp|socks5?|no)_proxy$|^goproxy$/i;
const JAVA_PROXY = /(^|\s)-Dhttps?\.proxyHost=/;
const LAUNCHER = /^(npm|pnpm|yarn|bun|corepack|deno|jsr|pipx?|pipenv|uv|poetry|pdm|conda|mamba|cargo|nuget|maven|mvnw)_/i;
const REGISTRY = /registry|index|mirror|repo|source|channel|find_links|proxy|^jsr_url/i;
const REGISTRY_LOGIN = /^UV_INDEX_/i;
function isProxyOrRegistry(name, value) {
	if (REGISTRY_LOGIN.test(name)) return true;
	if (WITHHELD_BY_DSH.test(name) || ["credential", "key"].includes(classifyName(name).kind)) return false;
	return PROXY.test(name) || JAVA_PROXY.test(value) || LAUNCHER.test(name) && REGISTRY.test(name);
}
function addressWithoutLogin(name, value) {
	if (!/^\w+:\/\//.test(value) || !isProxyOrRegistry(name, value)) return void 0;
	const address = value.replace(/(?<=:\/\/)[^/\s]*@/g, "");
	return classifyValue(address, name).secrets.length === 0 ? address : void 0;
}
function isSecret(name, value) {
	if (isProxyOrRegistry(name, value)) return false;
	return WITHHELD_BY_DSH.test(name) || !SYSTEM_VARIABLE.test(name) && classifyValue(value, name).secrets.length > 0;
}
function inheritanceOf(spec, env, host) {
	const [replaced, ownCredentials] = [Object.keys(env), credentialVariables(spec)].map((names) => new Set(names.map(variableKey)));
	const ofOthers = new Set([...host.credentialVariables].map(variableKey).filter((key) => !ownCredentials.has(key)));
	const variables = Object.entries(host.environment()).flatMap(([name, value]) => value && !OWN_TO_DSH.test(name) && !replaced.has(variableKey(name)) ? [[name, value]] : []);
	return {
		withheld: variables.filter(([name, value]) => ofOthers.has(variableKey(name)) || isSecret(name, value)).map(([name]) => name).sort(),
		toMask: Object.fromEntries(variables.filter(([name, value]) => isProxyOrRegistry(name, value)))
	};
}
function isInherited(name, withheld, { unsetEnv = [] }) {
	return !OWN_TO_DSH.test(name) && !withheld.includes(name) && !unsetEnv.includes(name);
}
function mayBeWithheld(name) {
	return OWN_TO_DSH.test(name) || /UR[IL]|CONN/i.test(name) || isSecret(name, process.env[name] || "unknown");
}
function withWithheld(error, withheld) {
	if (!(error instanceof Fault) || withheld.length === 0 || ![
		"exited",
		"timeout",
		"protocol"
	].includes(error.cause)) return error;
	const names = withheld.length > MAX_NAMES_IN_FAULT ? [...withheld.slice(0, MAX_NAMES_IN_FAULT), "…"] : withheld;
	const fix = t`${error.words.fix}. These variables are withheld as secrets, unless env names them: ${names.join(", ")}`;
	return new Fault(error.cause, error.words.message, fix, error.details);
}
export { addressWithoutLogin, credentialVariables, inheritanceOf, isInherited, mayBeWithheld, withWithheld };
