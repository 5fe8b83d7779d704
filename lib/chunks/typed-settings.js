import { existsSync, statSync } from "node:fs";
import { isAbsolute, resolve } from "node:path";
import { excerpt, t } from "./plugin-file-cli-edit-run-connect.js";
import { realPath } from "./plugin-file-cli-edit-run.js";
import { UsageError, isUrl, refuseBareAddress, splitPair, userPath } from "./cli-edit-run.js";
import { changesFrom, withChanges, withPlaceholders } from "./edit.js";
// src/commands/edit/typed-settings.ts
const KEY_OPTIONS = {
	"bearer-token-env-var": "tokenEnv",
	"client-id": "oauth.clientId",
	"oauth-client-id": "oauth.clientId",
	"oauth-resource": "oauth.resource",
	"callback-port": "oauth.callbackPort",
	"include-tools": "includeTools",
	"exclude-tools": "excludeTools"
};
const SCRIPT_NAME = /^[^@:]*\.([cm]?[jt]s|py|jar|dll|ps1|sh)$/i;
const RELATIVE_PATH = /^\.\.?[\\/]/;
const LAUNCHER = /(^|[\\/])(npx|bunx|uvx)(\.\w+)?$/;
function withoutSeparator(words) {
	const at = words.indexOf("--");
	const startsOptions = words[at + 1]?.startsWith("-") && (SCRIPT_NAME.test(words[at - 1] ?? "") || LAUNCHER.test(words[0]));
	return at === 0 || at === 1 || at > 1 && startsOptions ? words.toSpliced(at, 1) : [...words];
}
function commandKeys(command, args, host, absolute) {
	const isFile = (word) => existsSync(resolve(host.cwd, word)) && statSync(resolve(host.cwd, word)).isFile();
	if (/^(claude|codex|gemini) mcp add\b|^dsh-mcp add\b/.test([command, ...args].join(" "))) throw new UsageError(t`that line adds a server to a client. Give only the server's own command, from its end`);
	const variable = /^[$%]\{?(?:env:)?(\w+)/.exec(command)?.[1];
	if (variable && isUrl(host.variable(variable, true) ?? "")) throw new UsageError(t`${variable} holds a URL, so give it with --url`, "url-as-command");
	if (!isFile(command)) {
		refuseBareAddress(command);
		if (/^[-–—]/.test(command)) throw new UsageError(t`the command starts with a dash. If that is an option, type its dash again, before any "--"`);
		if (/^\s*[{"]/.test(command)) throw new UsageError(t`to add a server from JSON, use add-json`, "json-as-command");
		if (/^\w+=/.test(command)) throw new UsageError(t`set a variable with -e NAME=value, before the command`, "variable-in-command");
		if (/\s/.test(command)) {
			const advice = t`give the command and its arguments separately, without quotes around the whole command line`;
			throw new UsageError(isAbsolute(command) ? t`there is no such program: check its path, or ${advice}` : advice, "program-with-spaces");
		}
	}
	const isPath = (word) => host.cwdIsUnknown ? RELATIVE_PATH.test(word) || SCRIPT_NAME.test(word) : /[./\\]/.test(word) && isFile(word);
	const toAbsolute = (word) => absolute && isPath(word) ? userPath({ host }, word) : word;
	const script = args.findIndex((word) => !word.startsWith("-"));
	const isLaterScript = (word) => SCRIPT_NAME.test(word) && !isAbsolute(word) && isFile(word);
	const needsFolder = absolute && !host.cwdIsUnknown && args.slice(script + 1).some(isLaterScript);
	return {
		command: toAbsolute(command),
		...needsFolder && { cwd: host.cwd },
		...args.length > 0 && { args: args.map((word, at) => at === script ? toAbsolute(word) : word) }
	};
}
function targetKeys([target, ...args], flags, host, absolute) {
	const transport = flags.transport?.toLowerCase();
	if (transport && ![
		"stdio",
		"http",
		"streamable-http",
		"sse"
	].includes(transport)) throw new UsageError(t`--transport is one of stdio, http and sse`);
	if (target === void 0 === (flags.url === void 0)) throw new UsageError(t`add takes a NAME, and then either a URL or a command`);
	if (!(target === void 0 || isUrl(target) || transport !== void 0 && transport !== "stdio")) return commandKeys(target, args, host, absolute);
	if (transport === "stdio") throw new UsageError(t`--transport stdio takes a command, not a URL`, "url-as-command");
	if (args.length > 0) throw new UsageError(t`a URL takes no arguments; set keys with --set key=value`);
	return {
		url: target ?? flags.url,
		...transport === "sse" && { transport }
	};
}
function envPair(word) {
	return /^\w+$/.test(word) ? `env.${word}=\${${word}}` : `env.${splitPair(word).join("=")}`;
}
function headerPair(word) {
	const [, name, value] = /^\s*([^\s:=]+)\s*[:=]\s*(.*)$/s.exec(word) ?? [];
	if (name === void 0) throw new UsageError(t`write a header as -H "Name: value"`, "not-a-header");
	if (/^(bearer|basic|token)\s+$/i.test(value)) throw new UsageError(t`the header ${name} has no token, as when the shell fills in a variable that is not set`);
	return `headers.${name}=${value}`;
}
function readClientSecret() {
	const secret = process.env.MCP_CLIENT_SECRET;
	if (secret) return secret;
	throw new UsageError(t`--client-secret reads the variable MCP_CLIENT_SECRET, which is not set`);
}
function refusePathsFromHere(words, project, { cwd }) {
	const isPath = (word) => /[./\\]/.test(word) && !isAbsolute(word) && existsSync(resolve(cwd, word));
	const path = realPath(cwd) !== project && words.map((word) => word.replace(/^-[\w-]+=/, "")).find(isPath);
	if (path) throw new UsageError(t`the server will start in ${project}, where "${excerpt(path, 60)}" is another path. Run this command in that folder`);
}
function settingsFrom(words, flags, host, project) {
	const all = (option) => [flags[option] ?? []].flat();
	const changes = changesFrom([
		...all("sandbox").map(() => "sandbox=true"),
		...all("env").map(envPair),
		...all("header").map(headerPair),
		...Object.entries(KEY_OPTIONS).flatMap(([option, key]) => all(option).map((value) => `${key}=${value}`)),
		...all("client-secret").map(() => `oauth.clientSecret=${readClientSecret()}`),
		...all("set")
	]);
	if ("servers" in changes || "configFile" in changes) throw new UsageError(t`add takes one server; to put several in one row, edit the patch file`);
	const target = targetKeys(withoutSeparator(words), flags, host, !project && !("cwd" in changes));
	const twice = [...Object.keys(target), ...flags.scope === "local" ? ["workspaces"] : []].find((key) => key in changes);
	if (twice) throw new UsageError(t`this line gives ${twice} already, so --set ${twice} would be a second value`);
	if (project && target.command && !("cwd" in changes)) refusePathsFromHere(words, project, host);
	if (target.url && flags.env) throw new UsageError(t`-e is for a local server; give a hosted one a header, with -H`);
	if (target.url && flags.sandbox) throw new UsageError(t`--sandbox is for a local server`);
	if (target.command && flags.header) throw new UsageError(t`-H is for a hosted server; give a local one a variable, with -e`);
	return withPlaceholders(withChanges(target, changes), host);
}
export { readClientSecret, settingsFrom };
