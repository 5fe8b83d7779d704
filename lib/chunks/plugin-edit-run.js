import { Fault, MASK, TextError, classifyName, clauses, codeOf, digest, excerpt, faultText, isObject, isPath, isReadableName, isWordOrNumber, outOfResources, parseJson, printable, shortageOf, stringOr, stringsIn, t, toFault, withoutScheme } from "./plugin-file-cli-edit-run-connect.js";
import { backoff, classifyValue, classifyWords, detach, ignore, loginsIn, merged, namesIn, placeholdersIn, sleep, splice } from "./plugin-file-edit-run-connect.js";
import { Settings, checkoutOf, establishedName, followLinks, inMainCheckout, isMainCheckout, isSecretName, issueWords, makePrivateFolder, normalize, readText, removeDrafts, retryWhileBusy, serverNames, watch as watch$1, withDefaults, writePrivate } from "./plugin-file-edit-run.js";
import { credentialsFolder, dataPath, isInside, profileFolder, realPath, resolvePath } from "./plugin-file-cli-edit-run.js";
import { credentialVariables, inheritanceOf } from "./plugin-edit-run-connect.js";
import { FOR_MODEL } from "./plugin-cli-edit-run.js";
import { LIB_FOLDER, PACKAGE } from "./plugin-cli-edit-run-connect.js";
import { closeSync, constants, existsSync, fstatSync, ftruncateSync, openSync, readFileSync, readlinkSync, rmSync, statSync, watch, writeFileSync, writeSync } from "node:fs";
import { readFile, readdir, rename, stat } from "node:fs/promises";
import { basename, dirname, isAbsolute, join, relative, resolve as resolve$1 } from "node:path";
import { homedir } from "node:os";
import { isDeepStrictEqual, parseEnv } from "node:util";
import * as v from "valibot";
import { unescape } from "node:querystring";
// src/settings/spec.ts
function setsAuthorization({ tokenEnv, headers, headerEnv }) {
	return tokenEnv !== void 0 || Object.keys({
		...headers,
		...headerEnv
	}).some((name) => /^authorization$/i.test(name));
}
function needsNoUser({ grant }) {
	return grant === "client_credentials" || grant === "jwt_bearer";
}
function authMode(spec) {
	if (spec.command !== void 0) return "none";
	if (spec.auth) return spec.auth;
	if (setsAuthorization(spec) || spec.headersHelper || /^[^/]*\/\/[^/?#]*@/.test(spec.url ?? "")) return "bearer";
	return needsNoUser(spec.oauth) || spec.oauth.grant === "enterprise" ? "oauth" : "auto";
}
function maySignIn(spec) {
	return ["auto", "oauth"].includes(authMode(spec));
}
function rules(settings) {
	const { command, url, transport, auth, oauth, tls, reconnect, headers, headerEnv, tokenEnv } = settings;
	const headerNames = [
		...Object.keys(headers),
		...Object.keys(headerEnv),
		...tokenEnv ? ["Authorization"] : []
	];
	const repeated = headerNames.find((name, at) => headerNames.findIndex((n) => n.toLowerCase() === name.toLowerCase()) < at);
	const illegal = headerNames.some((name) => !/^[\w!#$%&'*+.^`|~-]+$/.test(name));
	const clientCredential = oauth.clientSecret ?? oauth.clientSecretEnv ?? oauth.privateKeyFile;
	const assertion = oauth.assertionFile ?? oauth.assertionEnv;
	const reserved = Object.keys(oauth.authorizationParams).find((name) => /^(state|code_challenge|code_challenge_method|redirect_uri|response_type|client_id)$/.test(name));
	return [
		[
			!command && !url,
			t`there is neither a command nor a url`,
			t`set command for a local server, or url for a hosted one`
		],
		[
			command && url,
			t`there is both a command and a url`,
			t`remove either command or url`
		],
		[
			transport === "stdio" && url,
			t`transport is stdio, but there is a url`,
			t`remove transport`
		],
		[
			transport && transport !== "stdio" && command,
			t`transport is ${transport}, but there is a command`,
			t`remove transport`
		],
		[
			illegal,
			t`a header name holds a character that HTTP forbids`,
			t`correct the name in headers or headerEnv`
		],
		[
			repeated,
			t`the header ${repeated} is set twice`,
			t`set it in only one of headers, headerEnv and tokenEnv`
		],
		[
			url && auth === "oauth" && setsAuthorization(settings),
			t`auth is oauth, but a token or an Authorization header is set too`,
			t`remove either auth, or tokenEnv and the Authorization header`
		],
		[
			url && settings.headersHelper && authMode(settings) === "oauth",
			t`auth is oauth, but headersHelper is set too`,
			t`remove either auth or headersHelper`
		],
		[
			url && auth === "none" && tokenEnv,
			t`auth is none, but tokenEnv is set`,
			t`remove either auth or tokenEnv`
		],
		[
			url && auth === "bearer" && !setsAuthorization(settings) && !settings.headersHelper,
			t`auth is bearer, but no token is set`,
			t`set tokenEnv to the name of the variable that holds the token`
		],
		[
			!tls.certFile !== !tls.keyFile,
			t`a client certificate needs its key`,
			t`set both tls.certFile and tls.keyFile`
		],
		[
			reconnect.initialDelayMs > reconnect.maxDelayMs,
			t`reconnect.initialDelayMs is above reconnect.maxDelayMs`,
			t`lower reconnect.initialDelayMs`
		],
		[
			clientCredential && !oauth.clientId,
			t`a client secret or key is set, but no client id`,
			t`set oauth.clientId`
		],
		[
			oauth.clientSecret && (oauth.clientSecretEnv ?? oauth.privateKeyFile),
			t`oauth.clientSecret is set beside another secret or key`,
			t`keep only one of oauth.clientSecret, oauth.clientSecretEnv and oauth.privateKeyFile`
		],
		[
			oauth.clientSecretEnv && oauth.privateKeyFile,
			t`the client has both a secret and a private key`,
			t`remove either oauth.clientSecretEnv or oauth.privateKeyFile`
		],
		[
			oauth.grant === "client_credentials" && !clientCredential,
			t`the client_credentials grant needs a client secret or a private key`,
			t`set oauth.clientId, and oauth.clientSecretEnv or oauth.privateKeyFile`
		],
		[
			oauth.grant === "enterprise" && !oauth.identityProvider,
			t`the enterprise grant needs the company's identity provider`,
			t`set oauth.identityProvider, with its issuer and clientId`
		],
		[
			oauth.identityProvider && oauth.grant !== "enterprise",
			t`oauth.identityProvider is only for the enterprise grant`,
			t`set oauth.grant: enterprise, or remove oauth.identityProvider`
		],
		[
			oauth.grant === "jwt_bearer" && !oauth.assertionFile === !oauth.assertionEnv,
			t`the jwt_bearer grant needs one source for the workload's token`,
			t`set either oauth.assertionFile or oauth.assertionEnv`
		],
		[
			assertion && oauth.grant !== "jwt_bearer",
			t`oauth.assertionFile and oauth.assertionEnv are only for the jwt_bearer grant`,
			t`set oauth.grant: jwt_bearer, or remove that key`
		],
		[
			reserved,
			t`the sign-in sets ${reserved} itself`,
			t`remove ${reserved} from oauth.authorizationParams`
		]
	];
}
function checkValues(raw) {
	const parsed = v.safeParse(Settings, raw, { abortEarly: true });
	if (!parsed.success) {
		const [issue] = parsed.issues;
		const key = v.getDotPath(issue) ?? "config";
		if (key === "serverName" && issue.input === void 0) throw new Fault("invalid-config", t`serverName is missing`, t`set serverName to a short name, such as linear`);
		throw new Fault("invalid-config", t`${key} is not valid`, t`${key} must be ${issueWords(issue)}`);
	}
	return parsed.output;
}
function toSpec(raw) {
	const settings = checkValues(raw);
	if (!raw.reconnect?.initialDelayMs) settings.reconnect.initialDelayMs = Math.min(settings.reconnect.initialDelayMs, settings.reconnect.maxDelayMs);
	const broken = rules(settings).find(([isBroken]) => isBroken);
	if (broken) throw new Fault("invalid-config", broken[1], broken[2]);
	return {
		...settings,
		connectTimeoutMs: settings.connectTimeoutMs ?? (settings.command ? 12e4 : 15e3),
		idleDisconnectMs: settings.idleDisconnectMs ?? (settings.lifecycle === "lazy" ? 3e5 : 18e5),
		maxToolCallMs: settings.maxToolCallMs ?? Math.max(18e5, settings.toolCallTimeoutMs)
	};
}
// src/inventory/sources/read-row.ts
function entry(fallbackName, defaults, written) {
	const own = isObject(written) && !(written instanceof Fault) ? written : {};
	const given = own.serverName ?? own.name;
	const name = excerpt(typeof given === "string" || typeof given === "number" ? String(given) : "", 64) || fallbackName;
	const unknown = [];
	const warnings = () => unknown.map((key) => t`unknown setting "${key}" is ignored`);
	const { serverName: _, ...settings } = withDefaults(defaults, own);
	const failOnStartupError = (own.failOnStartupError ?? defaults.failOnStartupError) === true;
	try {
		if (written instanceof Fault) throw written;
		if (!isObject(written)) throw new Fault("invalid-config", t`the settings are not a map of keys`, t`give serverName, and command or url`);
		const spec = toSpec(withDefaults(normalize(defaults, unknown), normalize(own, unknown)));
		return {
			name: spec.serverName,
			spec,
			settings,
			warnings: warnings(),
			failOnStartupError,
			credentialVariables: credentialVariables(spec)
		};
	} catch (error) {
		if (!(error instanceof Fault)) throw error;
		const variables = [defaults, own].flatMap(credentialVariables);
		const isFileFault = written instanceof Fault;
		return {
			name,
			spec: error,
			settings,
			warnings: warnings(),
			failOnStartupError,
			credentialVariables: variables,
			isFileFault
		};
	}
}
function listedEntry(name, listed, defaults = {}, overrides = {}) {
	const { implied, settings, notes, refusal, place } = listed;
	const own = withDefaults({
		serverName: name,
		...settings
	}, overrides);
	for (const key of ["excludeTools", "askTools"]) if (defaults[key] && settings[key] && !overrides[key]) own[key] = [defaults[key], settings[key]].flat();
	const read = entry(name, withDefaults({
		expandTemplates: true,
		...implied
	}, defaults), own);
	const fault = refusal ?? read.spec;
	const spec = fault instanceof Fault ? new Fault(fault.cause, t`${fault.words.message} (${place})`, fault.words.fix) : read.spec;
	const { serverName: _, ...written } = withDefaults(withDefaults(implied, defaults), own);
	return {
		...read,
		spec,
		settings: written,
		path: listed.path,
		warnings: [...notes, ...read.warnings]
	};
}
async function listServers(servers) {
	if (Array.isArray(servers)) return servers;
	if (!isObject(servers)) return [new Fault("invalid-config", t`servers is not valid`, t`servers must be a list or a map`)];
	const names = await serverNames(Object.keys(servers).map((label) => ({
		label,
		established: establishedName(label)
	})));
	return Object.values(servers).map((server, at) => ({
		serverName: names[at],
		...isObject(server) ? server : {}
	}));
}
function isOverrideFor(name, server) {
	if (!isObject(server) || (server.serverName ?? server.name) !== name) return false;
	return [
		"command",
		"url",
		"serverUrl"
	].every((key) => server[key] === void 0);
}
async function readRow(config, label, home, cwd = process.cwd()) {
	if (config === void 0 || config === null) return [];
	if (!isObject(config)) return [entry(label, {}, config)];
	if (Object.keys(config).length === 0) return [];
	const { servers, configFile, ...defaults } = config;
	if (servers === void 0 && configFile === void 0) return [entry(label, {}, config)];
	let written = await listServers(servers ?? []);
	let fromFile = [];
	try {
		if (configFile !== void 0) {
			const listed = await (await import("./config-file.js")).readConfigFile(configFile, home, cwd);
			fromFile = (await serverNames(listed)).map((name, at) => {
				const overrides = written.find((server) => isOverrideFor(name, server));
				written = written.filter((server) => server !== overrides);
				return {
					...listedEntry(name, listed[at], defaults, overrides),
					configFile: resolvePath(home, configFile)
				};
			});
		}
	} catch (error) {
		if (!(error instanceof Fault)) throw error;
		written = [...written, error];
	}
	const isAlone = written.length + fromFile.length === 1;
	return [...written.map((server, at) => entry(isAlone ? label : `${label}-${at + 1}`, defaults, server)), ...fromFile];
}
// src/inventory/sources/servers-file.ts
const SERVERS_FILE = "servers.json";
function serversFilePath(home) {
	return dataPath(home, SERVERS_FILE);
}
function readsServersFile(config) {
	return isObject(config) && config.serversFile === true;
}
function readServersText(path) {
	return readText(path).catch((error) => {
		const what = t`${path} cannot be read`;
		throw outOfResources(what, error) ?? new Fault("invalid-config", t`${what} (${codeOf(error)})`, t`make it a file that you can read`);
	});
}
async function entriesInServersText(text, home) {
	const name = serversFilePath(home);
	const { parseServersText } = await import("./servers-text.js");
	const { document, servers } = parseServersText(name, text);
	if (Object.keys(servers).length === 0) return [];
	const [{ listServersIn }, { standard }] = await Promise.all([import("./config-file.js"), import("./dialect.js")]);
	const listed = await listServersIn(document, standard, {
		name,
		cwd: home
	}) ?? [];
	const names = await serverNames(listed.map(({ label }) => ({ label })));
	return listed.map((server, at) => listedEntry(names[at], server));
}
function fileFaultEntry(name, error) {
	if (!(error instanceof Fault)) throw error;
	return {
		name,
		spec: error,
		isFileFault: true,
		settings: {},
		warnings: [],
		failOnStartupError: false,
		credentialVariables: []
	};
}
async function readServersFile(home, mustHaveText = false) {
	const path = serversFilePath(home);
	try {
		const text = await readServersText(path);
		if (mustHaveText && text?.trim() === "") throw new Fault("invalid-config", t`${path} is empty`, t`save it again, or write {} in it to have no servers`);
		return text === void 0 ? [] : await entriesInServersText(text, home);
	} catch (error) {
		return [fileFaultEntry(SERVERS_FILE, error)];
	}
}
function readEntries(config, label, home, hadServers = false) {
	return readsServersFile(config) ? readServersFile(home, hadServers) : readRow(config, label, home);
}
function fileOfRow(config, home) {
	if (readsServersFile(config)) return serversFilePath(home);
	return isObject(config) && typeof config.configFile === "string" ? resolvePath(home, config.configFile) : void 0;
}
// src/settings/dot-env.ts
function dotEnvPath(folder) {
	return join(folder, ".env");
}
async function readDotEnv(folder) {
	return parseEnv(await readText(dotEnvPath(folder)).catch(ignore) ?? "");
}
// src/catalog/catalog.ts
const NO_TOOLS = {
	tools: new Map(),
	direct: new Map(),
	skills: [],
	instructions: "",
	resources: false
};
const NEEDS_TASKS = t`runs only as an MCP task, which this client supports only under revision 2026-07-28`;
function lacksTasks(tool, catalog) {
	return tool.needsTasks && !catalog?.supportsTasks;
}
// src/catalog/glob.ts
const TOKEN = /\\.|\[[!^]?\]?(?:\[:\w+:\]|\\.|[^\\\]])*\]|\{\w\.\.\w\}|[@?+*!]\(|./gs;
const POSIX_CLASSES = {
	alnum: "a-zA-Z0-9",
	alpha: "a-zA-Z",
	digit: "0-9",
	lower: "a-z",
	space: "\\s",
	upper: "A-Z",
	word: "\\w",
	xdigit: "a-fA-F0-9"
};
const ascending = (positions) => [...new Set(positions)].sort((a, b) => a - b);
const anyText = (name, [first]) => {
	const ends = [];
	for (let end = first ?? 1e400; end <= name.length; end++) ends.push(end);
	return ends;
};
function character(accepts) {
	return (name, starts) => starts.filter((at) => at < name.length && accepts(name[at])).map((at) => at + 1);
}
function characterClass(members) {
	const source = members.replace(/^(!?)\]/, "$1\\]").replace(/^!/, "^").replace(/\[:(\w+):\]/g, (text, name) => POSIX_CLASSES[name] ?? text);
	try {
		const pattern = new RegExp(`[${source}]`);
		return character((char) => pattern.test(char));
	} catch {
		return () => [];
	}
}
function sequence(steps) {
	return (name, starts) => steps.reduce((positions, step) => positions.length > 0 ? step(name, positions) : positions, starts);
}
function either(steps) {
	return (name, starts) => ascending(steps.flatMap((step) => step(name, starts)));
}
function oneOrMore(step) {
	return (name, starts) => {
		const reached = new Set();
		for (let fresh = starts; fresh.length > 0;) {
			fresh = step(name, fresh).filter((end) => !reached.has(end));
			for (const end of fresh) reached.add(end);
		}
		return ascending(reached);
	};
}
function anythingBut(step) {
	return (name, starts) => {
		const ends = new Set();
		for (const start of starts) {
			const matched = new Set(step(name, [start]));
			for (let end = start; end <= name.length; end++) if (!matched.has(end)) ends.add(end);
		}
		return ascending(ends);
	};
}
const optional = (step) => either([sequence([]), step]);
const GROUPS = new Map([
	["{", (step) => step],
	["(", (step) => step],
	["@(", (step) => step],
	["?(", optional],
	["+(", oneOrMore],
	["*(", (step) => optional(oneOrMore(step))],
	["!(", anythingBut]
]);
function simpleStep(token) {
	if (token === "*") return anyText;
	if (token === "?") return character(() => true);
	if (token.length > 2 && token.startsWith("[")) return characterClass(token.slice(1, -1));
	if (token.length > 2 && token.startsWith("{")) return characterClass(`${token[1]}-${token[4]}`);
	if (token.length === 2 && !token.startsWith("\\")) return sequence(token.split("").map(simpleStep));
	return character((char) => char === token.at(-1));
}
function parse(tokens, separator, closer) {
	const alternatives = [[]];
	for (let token; (token = tokens.shift()) !== closer && token !== void 0;) {
		const group = GROUPS.get(token);
		const [innerSeparator, innerCloser] = token === "{" ? [",", "}"] : ["|", ")"];
		if (token === separator) {
			alternatives.push([]);
			continue;
		}
		const isGroup = group && tokens.includes(innerCloser);
		let step = isGroup ? group(parse(tokens, innerSeparator, innerCloser)) : simpleStep(token);
		const isOptional = tokens[0] === "?" && isGroup && token === "(";
		const isRepeated = tokens[0] === "+" && (isGroup || token.length > 2);
		if (isOptional || isRepeated) {
			tokens.shift();
			step = isOptional ? optional(step) : oneOrMore(step);
		}
		alternatives.at(-1).push(step);
	}
	return alternatives.length > 1 ? either(alternatives.map(sequence)) : sequence(alternatives[0]);
}
function globMatcher(glob) {
	const step = parse(glob.match(TOKEN) ?? [], "|");
	return (name) => name === glob || step(name, [0]).at(-1) === name.length;
}
// src/catalog/tool-filter.ts
function toolMatcher(globs, server) {
	const prefix = `mcp__${server}__`;
	const texts = new Set(globs.map((glob) => glob.startsWith(prefix) && glob.slice(prefix.length) || glob));
	const matchers = [...texts].filter((glob) => /[\\*?[{(|]/.test(glob)).map(globMatcher);
	return (name) => texts.has(name) || matchers.some((matches) => matches(name));
}
function globFor(name) {
	return /^(?!mcp__)[\w./-]+$/.test(name) ? name : name.replace(/[ -/:-@[-`{-~]/g, "\\$&");
}
function toolFilter({ serverName, includeTools, excludeTools }) {
	const included = includeTools && toolMatcher(includeTools, serverName);
	const excluded = excludeTools && toolMatcher(excludeTools, serverName);
	return (name) => excluded?.(name) ? "excludeTools" : included?.(name) === false ? "includeTools" : void 0;
}
function isAlwaysLoaded({ serverName, alwaysLoadTools = [] }) {
	return toolMatcher(alwaysLoadTools, serverName);
}
function unmatchedGlobNotes(spec, names) {
	return [
		"includeTools",
		"excludeTools",
		"alwaysLoadTools",
		"allowTools",
		"askTools"
	].flatMap((key) => (spec[key] ?? []).filter((glob) => !names.some(toolMatcher([glob], spec.serverName))).map((glob) => t`"${excerpt(glob, 64)}" in ${key} matches no tool`));
}
// src/connection/sandbox/hide-from-git.ts
const MAX_EXCLUDE_BYTES = 1 << 20;
function editPlainFile(path, edit) {
	const file = openSync(path, constants.O_RDWR | constants.O_NOFOLLOW | constants.O_NONBLOCK);
	try {
		const stats = fstatSync(file);
		if (!stats.isFile() || stats.size > MAX_EXCLUDE_BYTES || readlinkSync(`/proc/self/fd/${file}`) !== path) return;
		const before = readFileSync(file, "latin1");
		const after = edit(before);
		if (after !== before) ftruncateSync(file, writeSync(file, after, 0, "latin1"));
	} finally {
		closeSync(file);
	}
}
function setHiddenFromGit(path, isHidden) {
	const checkout = checkoutOf(dirname(path));
	if (!checkout) return;
	const name = Buffer.from(relative(checkout.top, path)).toString("latin1");
	const lines = `\n# While a confined MCP server runs (${digest(path).slice(0, 8)}):\n/${name.replace(/[\\*[\n]/g, "?")}\n`;
	try {
		editPlainFile(join(checkout.gitDir, "info", "exclude"), (text) => text.replaceAll(lines, "") + (isHidden ? lines : ""));
	} catch {}
}
// src/connection/sandbox/placeholder.ts
const MAX_BYTES$1 = 200;
const textFor = (pid) => `{ "mcpServers": {}, "//": "Keeps a confined MCP server of process ${pid} from making this file. Do not commit it." }\n`;
const held = new Map();
function makerOf(path) {
	try {
		const stats = statSync(path);
		const text = stats.isFile() && stats.size < MAX_BYTES$1 ? readFileSync(path, "utf8") : "";
		const pid = Number(/\d+/.exec(text)?.[0]);
		return text === textFor(pid) ? pid : void 0;
	} catch {
		return;
	}
}
function isPlaceholder(path) {
	return makerOf(path) !== void 0;
}
function takeCharge(path) {
	const tellGit = () => setHiddenFromGit(path, isPlaceholder(path));
	const watcher = watch(path, { persistent: false }, tellGit).on("error", ignore);
	return () => {
		watcher.close();
		if (isPlaceholder(path)) rmSync(path, { force: true });
		tellGit();
	};
}
function holdPlaceholder(path) {
	try {
		writeFileSync(path, textFor(process.pid), { flag: "wx" });
	} catch (error) {
		if (![
			"EEXIST",
			"EACCES",
			"EPERM",
			"EROFS",
			"ENOENT"
		].includes(codeOf(error))) throw error;
	}
	const maker = makerOf(path);
	setHiddenFromGit(path, maker !== void 0);
	if (!(maker !== void 0 && (maker === process.pid || !existsSync(`/proc/${maker}`)))) return ignore;
	const holder = held.get(path) ?? {
		users: 0,
		remove: takeCharge(path)
	};
	held.set(path, holder);
	holder.users++;
	return () => {
		if (--holder.users > 0) return;
		held.delete(path);
		holder.remove();
	};
}
// src/consent/folders/folder.ts
const PROJECT_FILE = ".mcp.json";
function projectFilePath(folder) {
	return join(folder, PROJECT_FILE);
}
function projectFolderOf(workspace) {
	const top = checkoutOf(workspace)?.top ?? workspace;
	for (let folder = workspace;; folder = dirname(folder)) {
		if (existsSync(projectFilePath(folder)) && !isPlaceholder(projectFilePath(folder))) return folder;
		if (folder === top) return workspace;
	}
}
function folderStamp(path) {
	try {
		const stats = statSync(path, { bigint: true });
		return stats.isDirectory() ? `${stats.dev} ${stats.ino}` : void 0;
	} catch {
		return;
	}
}
function shownFolder(folder) {
	return excerpt(folder, 300);
}
function workspacesOf({ workspaces = [] }) {
	return workspaces.map((folder) => realPath(resolvePath(".", folder)));
}
function isForWorkspace(spec, workspace) {
	if (!spec.workspaces) return true;
	const places = workspace ? [workspace, inMainCheckout(workspace) ?? workspace] : [];
	return workspacesOf(spec).some((folder) => places.some((place) => isInside(place, folder)));
}
// src/settings/secrets/address.ts
const URL_OR_DSN = /^([a-z][\w+.-]*:)+\/\/|^jdbc:|^(tcp|unix)\(/i;
const CONNECTION_STRING = /(^|[;,:\s"{])(server|host(name|addr)?|addr(ess)?|data source|\w*endpoint|account(name)?|database|dbname|dsn)"? ?[=:]|^[\w.-]+:\d+,/i;
function addressIn(value) {
	const text = value.trim();
	if (!URL_OR_DSN.test(text) && !CONNECTION_STRING.test(text) && loginsIn(text)[0]?.user.start !== 0) return void 0;
	return splice(text, merged(classifyValue(text).secrets).map((span) => ({
		...span,
		text: ""
	})));
}
// src/settings/working-folder.ts
const WORKSPACE_PLACEHOLDER = /(\$\{workspaceFolder(?:Basename)?\})/;
const NEUTRAL_FOLDER = LIB_FOLDER;
function needsWorkspace({ command, cwd, args, env, envFile, sandbox, expandTemplates }) {
	if (command === void 0 || expandTemplates === false) return false;
	const paths = Object.values(sandbox?.filesystem ?? {}).flat();
	return [
		command,
		cwd,
		envFile,
		...args,
		...Object.values(env),
		...paths
	].some((text) => WORKSPACE_PLACEHOLDER.test(text ?? ""));
}
function followsWorkspace(spec) {
	return spec.command !== void 0 && (spec.cwd === "" || needsWorkspace(spec));
}
async function withWorkspace(text, { workspace, expandTemplates }, expandRest) {
	if (workspace === void 0 || expandTemplates === false) return expandRest(text);
	const pieces = text.split(WORKSPACE_PLACEHOLDER).map(async (piece, at) => {
		if (at % 2 === 0) return expandRest(piece);
		return piece === "${workspaceFolder}" ? workspace : basename(workspace);
	});
	return (await Promise.all(pieces)).join("");
}
async function workingFolder(cwd, { workspace, privateFolder }, host) {
	host.checkPlace?.();
	if (cwd !== "") return resolvePath(host.cwd, cwd);
	if (privateFolder === void 0) return workspace ?? NEUTRAL_FOLDER;
	return makePrivateFolder(privateFolder).then(() => privateFolder, () => NEUTRAL_FOLDER);
}
// src/settings/identity.ts
function idForLog(serverName, project) {
	return digest([serverName, project]).slice(0, 8);
}
function idForSignIn({ oauth, url }) {
	return digest([oauth.credentialKey, url]);
}
function idsForBaseline(spec) {
	const { url, command, workspace } = spec;
	const written = url?.split("?")[0] ?? command;
	const address = (url && addressIn(written.replace(/\$\{secret:\w+\}/g, ""))) ?? written;
	const idOf = (key) => digest(workspace !== void 0 && !followsWorkspace(spec) ? [key, workspace] : key);
	return {
		current: idOf(address),
		earlier: idOf(written)
	};
}
function idForAllowances(spec, cwd) {
	const { serverName, command, args, env, envFile, url, headers, headerEnv, headersHelper, tokenEnv } = spec;
	const sorted = (map) => Object.entries(map).sort(([a], [b]) => a < b ? -1 : 1);
	const folder = spec.workspace ? [spec.workspace, spec.cwd] : spec.cwd && resolvePath(cwd, spec.cwd);
	const local = [
		command,
		args,
		sorted(env),
		folder,
		...envFile ? [envFile] : []
	];
	return digest([
		serverName,
		local,
		url,
		sorted(headers),
		sorted(headerEnv),
		headersHelper,
		tokenEnv
	]);
}
function idForCache(spec, target, account) {
	const common = [
		PACKAGE.version,
		spec.transport,
		spec.protocolVersion,
		spec.maxInstructionBytes,
		spec.skills
	];
	if (target.kind === "http") {
		const { url, headers, headersHelper, auth, tls, oauth } = target;
		const client = [
			oauth.clientId,
			oauth.scopes,
			oauth.issuer
		];
		return digest([
			common,
			url,
			headers,
			headersHelper,
			auth,
			tls.cert,
			...client,
			account
		]);
	}
	const { command, args, env, cwd } = target;
	const local = spec.cwd || [command, ...args].some((word) => word && !isAbsolute(word) && existsSync(resolve$1(cwd, word)));
	const credentials = Object.entries(env).filter(([, value]) => value && target.secrets.maskFault(value) !== value);
	return digest([
		common,
		command,
		args,
		credentials,
		local ? cwd : ""
	]);
}
// src/platform/files/lock.ts
const SQLITE_BUSY = 5;
const POLL_MS = 15;
const LONG_WAIT_MS = 2e3;
function loadSqlite() {
	const { emitWarning } = process;
	process.emitWarning = ignore;
	try {
		return process.getBuiltinModule("node:sqlite");
	} finally {
		process.emitWarning = emitWarning;
	}
}
async function lock(path, signal) {
	const { DatabaseSync } = loadSqlite();
	await makePrivateFolder(dirname(path));
	try {
		closeSync(openSync(path, "wx", 384));
	} catch (error) {
		if (codeOf(error) !== "EEXIST") throw error;
	}
	const database = new DatabaseSync(path);
	try {
		for (;;) {
			try {
				database.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
				return () => database.close();
			} catch (error) {
				if (error.errcode !== SQLITE_BUSY) throw error;
			}
			await sleep(POLL_MS * (.5 + Math.random()), signal);
		}
	} catch (error) {
		database.close();
		throw error;
	}
}
async function acquireLock(file, { signal, lockFile, onWait }) {
	const real = await followLinks(file);
	const timer = onWait && setTimeout(onWait, LONG_WAIT_MS);
	const release = await lock(lockFile ?? `${real}.lock`, signal).finally(() => clearTimeout(timer));
	await removeDrafts(real);
	return release;
}
async function withLock(file, options, work) {
	const release = await acquireLock(file, options);
	try {
		return await work();
	} finally {
		release();
	}
}
// src/platform/files/set-aside.ts
async function setAside(path, host) {
	const real = await followLinks(path);
	const copy = `${real}.unreadable-${Date.now()}`;
	await retryWhileBusy(() => rename(real, copy));
	host.warn(t`${path} was damaged or unreadable, so a new file replaces it. The old one is kept as ${copy}`);
}
async function setAsideIfUnreadable(path, host, read) {
	await read().catch((error) => {
		if (shortageOf(error) || error instanceof Fault && error.cause === "out-of-resources") throw error;
		return setAside(path, host);
	});
}
async function pathsIn(folder) {
	return (await readdir(folder).catch(() => [])).map((name) => join(folder, name));
}
async function copiesSetAside(folders) {
	const files = (await Promise.all(folders.map(pathsIn))).flat();
	const reals = new Set(await Promise.all(files.map((file) => followLinks(file).catch(() => file))));
	return (await Promise.all([...new Set([...reals].map((real) => dirname(real)))].map(pathsIn))).flat().filter((path) => /\.unreadable-\d+$/.test(path));
}
// src/platform/files/user-data.ts
const LOCK_TIMEOUT_MS = 1e4;
var UserData = class {
	path;
	#format;
	constructor(path, format) {
		this.path = path;
		this.#format = format;
	}
	async read() {
		return await this.readIfPresent() ?? this.#format.empty;
	}
	async readIfPresent() {
		const content = await this.#load();
		if (content === "damaged") throw this.#damaged();
		return content;
	}
	async update(host, change) {
		const { empty, repair, compact, lockFile } = this.#format;
		const onWait = () => host.warn(t`waiting for another process, which is changing ${this.path}`);
		const late = new AbortController();
		const timer = setTimeout(() => late.abort(), LOCK_TIMEOUT_MS);
		try {
			return await withLock(this.path, {
				signal: late.signal,
				lockFile,
				onWait
			}, async () => {
				const current = await this.#load() ?? empty;
				if (current === "damaged" && repair) throw this.#damaged();
				const next = change(current === "damaged" ? empty : current);
				const beforeReplace = current === "damaged" ? () => setAside(this.path, host) : void 0;
				await writePrivate(this.path, `${JSON.stringify(next, void 0, compact ? 0 : 2)}\n`, { beforeReplace });
				return next;
			});
		} catch (error) {
			throw this.#toFault("written", error);
		} finally {
			clearTimeout(timer);
		}
	}
	watch(onChange) {
		return watch$1(this.path, onChange);
	}
	async #load() {
		const { schema, empty } = this.#format;
		const text = await readText(this.path).catch((error) => {
			throw this.#toFault("read", error);
		});
		if (text === void 0) return void 0;
		const content = parseJson(text);
		if (isObject(content) && typeof content.version === "number" && content.version > empty.version) throw new Fault("store-unavailable", t`${this.path} is from a newer version of this plugin`, t`upgrade the plugin`);
		return v.is(schema, content) ? content : "damaged";
	}
	#damaged() {
		const fix = this.#format.repair ?? t`restore it, or decide again, which starts a new file and keeps this one beside it`;
		return new Fault("store-unavailable", t`${this.path} is damaged`, fix);
	}
	#toFault(action, error) {
		if (error instanceof Fault) return error;
		const what = action === "read" ? t`${this.path} cannot be read` : t`${this.path} cannot be written`;
		const reason = codeOf(error) ?? t`another process holds its lock`;
		const fix = t`check the permissions of the file and its folder, and try again`;
		return outOfResources(what, error) ?? new Fault("store-unavailable", t`${what} (${reason})`, fix);
	}
};
// src/servers/state.ts
const LOCAL_RECHECK = {
	initialDelayMs: 2e3,
	maxDelayMs: 3e4
};
const LOCAL_CAUSES = [
	"missing-secret",
	"command-not-found",
	"sandbox-unavailable",
	"invalid-config"
];
const REFUSAL_RECHECK = {
	initialDelayMs: 5e3,
	maxDelayMs: 3e5
};
const NEVER_RECHECKED = [
	"name-conflict",
	"plugin-replaced",
	"store-unavailable"
];
function faultOf(state) {
	return "fault" in state ? state.fault : void 0;
}
function failuresOf(state) {
	return "failures" in state ? state.failures : 0;
}
function withRetryingOff(fault, why) {
	const fix = t`${fault.words.fix}; then ${FOR_MODEL.connect}run /mcp reconnect (${why})`;
	return new Fault(fault.cause, fault.words.message, fix, fault.details);
}
function recheckOf(state) {
	return "recheck" in state ? state.recheck : void 0;
}
function nextAttemptAt(state) {
	return state.tag === "reconnecting" ? state.retryAt : recheckOf(state)?.at;
}
function nextRecheck(state, { fault, hasWorked, now, random }) {
	const isLocal = LOCAL_CAUSES.includes(fault.cause);
	if (!isLocal && (!hasWorked || NEVER_RECHECKED.includes(fault.cause))) return void 0;
	const count = (recheckOf(state)?.count ?? 0) + 1;
	return {
		count,
		at: now + backoff(count, isLocal ? LOCAL_RECHECK : REFUSAL_RECHECK, random)
	};
}
function afterFailure(state, event, policy) {
	const { fault, now, random } = event;
	const earlierFailures = state.tag === "connected" && now - state.since >= policy.maxDelayMs ? 0 : failuresOf(state);
	if (fault.remedy !== "time") {
		const recheck = policy.enabled ? nextRecheck(state, event) : void 0;
		if (state.tag === "needs-auth" && state.fault.cause === "sign-in-failed" && fault.cause === "sign-in-required") return {
			...state,
			recheck
		};
		if (fault.remedy === "sign-in") return {
			tag: "needs-auth",
			fault,
			failures: earlierFailures,
			recheck
		};
		return {
			tag: "failed",
			fault,
			recheck
		};
	}
	const failures = earlierFailures + 1;
	if (!policy.enabled) return {
		tag: "failed",
		fault: withRetryingOff(fault, t`reconnect.enabled is false`)
	};
	if (policy.maxAttempts > 0 && failures > policy.maxAttempts) return {
		tag: "failed",
		fault: withRetryingOff(fault, t`reconnect.maxAttempts was reached`)
	};
	return {
		tag: "reconnecting",
		failures,
		fault,
		retryAt: now + Math.max(backoff(failures, policy, random), fault.details.retryAfterMs ?? 0)
	};
}
function transition(state, event, policy) {
	if (state.tag === "removed") return state;
	switch (event.type) {
		case "attempt": return state.tag === "reconnecting" ? {
			...state,
			retryAt: void 0
		} : { tag: "connecting" };
		case "recheck": return "recheck" in state && state.recheck ? {
			...state,
			recheck: { count: state.recheck.count }
		} : state;
		case "connected": return {
			tag: "connected",
			failures: failuresOf(state),
			since: event.now,
			negotiated: event.negotiated
		};
		case "fail": return afterFailure(state, event, policy);
		case "call-needs-sign-in": return state.tag === "connected" ? {
			...state,
			signInFault: event.fault
		} : state;
		case "relisted": return state.tag === "connected" && state.listFault !== event.fault ? {
			...state,
			listFault: event.fault
		} : state;
		case "idle": return { tag: "idle" };
		case "remove": return { tag: "removed" };
	}
}
// src/servers/inactive-server.ts
function whyInactive({ name, state, fault, warnings, refusal, listed }) {
	const reason = fault ?? refusal;
	if (reason) return reason;
	if (listed?.standing === "elsewhere") return new TextError(t`${name} cannot be used here: ${warnings.at(-1)}.`);
	if (state.tag === "unchecked") return new TextError(t`${name} was ${clauses(warnings)}.`);
	return new TextError(t`The MCP server ${name} is disabled. To use it, the user can run /mcp enable ${name}.`);
}
var InactiveServer = class {
	name;
	spec;
	snapshot;
	constructor(known) {
		this.name = known.name;
		this.spec = known.spec;
		const fault = faultOf(known.state);
		this.snapshot = {
			...known,
			active: false,
			fault,
			review: {},
			exposed: NO_TOOLS,
			workarounds: []
		};
	}
	#refuse = () => Promise.reject(whyInactive(this.snapshot));
	connect = this.#refuse;
	reconnect = this.#refuse;
	loadTools = this.#refuse;
	callTool = this.#refuse;
	request = this.#refuse;
	signIn = this.#refuse;
	signOut = this.#refuse;
	recordShown = this.#refuse;
	approve = this.#refuse;
	forWorkspace() {
		return this;
	}
	async diagnose() {
		const { state, fault, warnings, refusal } = this.snapshot;
		if (fault) return [{
			stage: "config",
			fault: fault.words
		}];
		return [{
			stage: "config",
			detail: state.tag === "disabled" ? t`it was not checked: ${refusal?.words.message ?? t`it is disabled`}` : clauses(warnings)
		}];
	}
	async start() {}
	async restoreTools() {}
	async secretChanged() {}
	async dispose() {}
};
// src/servers/servers.ts
function activeServers(servers) {
	return servers.filter(({ snapshot }) => snapshot.active);
}
function findServer(servers, name) {
	const named = servers.filter((server) => server.name === name);
	const server = activeServers(named)[0] ?? named[0];
	if (server) return server;
	const fileFault = servers.find((other) => other.snapshot.listed?.standing === "unreadable")?.snapshot.fault;
	if (fileFault) throw new TextError(t`No MCP server called "${excerpt(name, 64)}" is known. ${faultText(fileFault)}`);
	throw noSuchServer(name, servers.map((other) => other.name));
}
function noSuchServer(name, configured) {
	const known = configured.join(", ") || t`none`;
	return new TextError(t`There is no MCP server called "${excerpt(name, 64)}". Configured: ${known}.`);
}
function findActiveServer(servers, name) {
	const server = findServer(servers, name);
	if (!server.snapshot.active) throw whyInactive(server.snapshot);
	return server;
}
// src/inventory/profile/installation.ts
function manifestPath(folder) {
	return join(folder, "package.json");
}
async function readManifest(folder) {
	const manifest = parseJson(await readText(manifestPath(folder)).catch(ignore) ?? "");
	return isObject(manifest) ? manifest : {};
}
function bundlesIn({ dsh }) {
	return isObject(dsh) && isObject(dsh.profile) && dsh.profile.bundles ? stringsIn(dsh.profile.bundles) : void 0;
}
function sourceIn({ dependencies }) {
	return isObject(dependencies) ? stringOr(dependencies[PACKAGE.name], void 0) : void 0;
}
function isSwitchedOff(manifest) {
	return sourceIn(manifest) !== void 0 && bundlesIn(manifest)?.includes(PACKAGE.name) === false;
}
function switchedOffNote(profile) {
	return t`${PACKAGE.name} is switched off in the profile ${profile}, so none of its servers runs there. To switch it on, use dsh's Plugins page`;
}
async function installationIn(home, profile) {
	const folder = profileFolder(home, profile);
	const installed = join(folder, "node_modules", PACKAGE.name);
	const [manifest, { version }] = await Promise.all([readManifest(folder), readManifest(installed)]);
	if (typeof version !== "string") return void 0;
	const readsServersFile = (await readText(join(installed, "cordis.patch.yml")).catch(ignore))?.includes("serversFile") ?? false;
	return {
		profile,
		source: sourceIn(manifest),
		version,
		readsServersFile,
		switchedOff: isSwitchedOff(manifest)
	};
}
async function profileNames(home) {
	return (await readdir(profileFolder(home, "")).catch(() => [])).filter((name) => name !== "node_modules");
}
async function installations(home) {
	return (await Promise.all((await profileNames(home)).map((profile) => installationIn(home, profile)))).filter((installation) => installation !== void 0);
}
// src/inventory/resolve.ts
function rankOf({ origin: { kind }, isOff, isForeign }) {
	if (kind === "otherPlugin") return 6;
	if (isForeign) return isOff ? 5 : 4;
	if (isOff) return 3;
	return {
		row: 0,
		configFile: 0,
		serversFile: 1,
		project: 2
	}[kind];
}
const STANDING_OF = {
	approved: "runs",
	refused: "refused",
	changed: "unapproved",
	new: "unapproved"
};
function conflict({ name, origin }) {
	const fix = origin.kind === "configFile" ? t`rename this one in ${origin.file}, or leave it out: add "servers: { ${name}: { disabled: true } }" beside that configFile` : t`give each its own serverName`;
	return new Fault("name-conflict", t`another server is already called ${name}`, fix);
}
function alone(source, entry, { approvalOf, isHere, only }) {
	const { name } = entry;
	const configFile = "configFile" in entry ? entry.configFile : void 0;
	const origin = configFile ? {
		...source.origin,
		kind: "configFile",
		file: configFile
	} : source.origin;
	const foreign = source.isForeign ? [t`this is a row of the profile ${origin.profile}`] : [];
	const known = {
		name,
		source,
		entry,
		origin,
		isNeeded: only ? only.has(name) : "failOnStartupError" in entry && entry.failOnStartupError
	};
	const unless = (standing) => origin.kind === "otherPlugin" || only?.has(name) === false ? "hidden" : source.isOff ? "off" : standing;
	if ("unchecked" in entry) return {
		...known,
		settings: {},
		notes: [entry.unchecked],
		standing: unless("unchecked")
	};
	const { spec, settings } = entry;
	const read = {
		...known,
		settings,
		notes: [...entry.warnings, ...foreign]
	};
	if (spec instanceof Fault) {
		const isFile = "digest" in entry ? !entry.path : entry.isFileFault;
		if (source.isOff) return {
			...read,
			standing: unless("off")
		};
		return {
			...read,
			fault: spec,
			standing: isFile ? "unreadable" : unless("invalid")
		};
	}
	if (spec.disabled) return {
		...read,
		spec,
		standing: unless("off")
	};
	if (isHere?.(spec) === false) return {
		...read,
		spec,
		standing: unless("elsewhere"),
		notes: [...read.notes, t`it exists only in the workspaces ${spec.workspaces.join(", ") || t`(none)`}`]
	};
	const approval = "digest" in entry ? approvalOf?.(entry) ?? "new" : void 0;
	return {
		...read,
		spec,
		approval,
		standing: unless(STANDING_OF[approval ?? "approved"])
	};
}
function beside(earlier, listed) {
	const { source, origin, standing } = listed;
	if (standing === "hidden" || standing === "unreadable" || standing === "elsewhere") return listed;
	const isPeer = (other) => rankOf(other.source) === rankOf(source) && other.origin.profile === origin.profile;
	const winner = earlier.find((other) => !isPeer(other) && !other.source.isOff && !["hidden", "elsewhere"].includes(other.standing));
	if (winner && source.isForeign) return {
		...listed,
		standing: "hidden"
	};
	if (winner && !source.isOff) {
		const [file, by] = origin.kind === "project" ? [t`the workspace's ${PROJECT_FILE}`, t`one of the user's own servers`] : ["servers.json", t`a row of the profile`];
		const note = t`this entry of ${file} is not used, because ${by} has the same name and wins`;
		return {
			...listed,
			standing: "shadowed",
			fault: void 0,
			isNeeded: false,
			notes: [note]
		};
	}
	const rival = standing === "runs" && earlier.find((other) => isPeer(other) && other.standing === "runs");
	if (!rival) return listed;
	return origin.kind === "configFile" && isDeepStrictEqual(rival.spec, listed.spec) ? {
		...listed,
		standing: "hidden"
	} : {
		...listed,
		standing: "conflict",
		fault: conflict(listed)
	};
}
function resolve(sources, circumstances = {}) {
	const byName = new Map();
	return sources.toSorted((a, b) => rankOf(a) - rankOf(b)).flatMap((source) => source.entries.map((entry) => {
		const earlier = byName.get(entry.name) ?? [];
		const listed = beside(earlier, alone(source, entry, circumstances));
		byName.set(entry.name, [...earlier, listed]);
		return listed;
	}));
}
// src/consent/folders/trust-rule.ts
function decisionFor(decisions, folder, checkout) {
	const exact = decisions.find((decision) => decision.folder === folder);
	if (exact || !checkout) return exact;
	const covering = decisions.flatMap((decision) => {
		const its = decision.checkout;
		if (its?.gitDir !== checkout.gitDir) return [];
		const isOwnTree = its.top === checkout.top;
		if (!isOwnTree && !decision.trusted && !isMainCheckout(its)) return [];
		const here = join(checkout.top, relative(its.top, decision.folder));
		return isInside(folder, here) ? [{
			decision,
			rank: [
				Number(isOwnTree),
				here.length,
				Number(!decision.trusted)
			]
		}] : [];
	});
	covering.sort((a, b) => b.rank.map((value, at) => value - a.rank[at]).find(Boolean) ?? 0);
	return covering[0]?.decision;
}
// src/consent/folders/trust-store.ts
const StoredFolder = v.looseObject({
	folder: v.string(),
	trusted: v.boolean(),
	checkout: v.optional(v.looseObject({
		top: v.string(),
		gitDir: v.string()
	}))
});
const EntryDecision = v.looseObject({
	folder: v.string(),
	name: v.string(),
	digest: v.string(),
	approved: v.boolean()
});
const ShownEntry = v.looseObject({
	folder: v.string(),
	name: v.string(),
	digest: v.string()
});
const Decisions = v.looseObject({
	version: v.literal(1),
	folders: v.array(StoredFolder),
	entries: v.array(EntryDecision),
	shown: v.optional(v.array(ShownEntry))
});
const NONE = {
	version: 1,
	folders: [],
	entries: []
};
const isOtherThan = ({ folder, name }) => (other) => other.folder !== folder || other.name !== name;
const byHome = new Map();
var TrustStore = class TrustStore {
	#file;
	#listeners = new Set();
	#decisions = NONE;
	#problem;
	#reading;
	#unwatch = ignore;
	constructor(home) {
		this.#file = new UserData(dataPath(home, "trust.json"), {
			schema: Decisions,
			empty: NONE
		});
	}
	static of(home) {
		if (!byHome.has(home)) byHome.set(home, new TrustStore(home));
		return byHome.get(home);
	}
	get decisions() {
		return this.#decisions;
	}
	get problem() {
		return this.#problem;
	}
	decisionFor(folder) {
		const { folders } = this.#decisions;
		return folders.length > 0 ? decisionFor(folders, folder, checkoutOf(folder)) : void 0;
	}
	trusts(folder) {
		return this.decisionFor(folder)?.trusted;
	}
	decisionOn(folder, name) {
		const madeIn = (place) => this.#decisions.entries.find((decision) => decision.folder === place && decision.name === name);
		return madeIn(folder) ?? (this.trusts(folder) ? madeIn(inMainCheckout(folder)) : void 0);
	}
	approvalsUnder(folder) {
		const refusal = [{
			folder,
			trusted: false,
			checkout: checkoutOf(folder)
		}];
		return this.#decisions.entries.filter((entry) => entry.approved && isInside(entry.folder, folder) && decisionFor(refusal, entry.folder, checkoutOf(entry.folder)));
	}
	loaded() {
		return this.#reading ?? this.reload();
	}
	reload() {
		const read = () => this.#file.read().then((decisions) => this.#take(decisions, void 0), (error) => this.#take(NONE, toFault(error)));
		return this.#reading = (this.#reading ?? Promise.resolve()).then(read).catch(ignore);
	}
	onChange(listener) {
		if (this.#listeners.size === 0) {
			this.#unwatch = this.#file.watch(() => detach(this.reload()));
			detach(this.reload());
		}
		this.#listeners.add(listener);
		return () => {
			if (this.#listeners.delete(listener) && this.#listeners.size === 0) this.#unwatch();
		};
	}
	async decideFolder(folder, trusted, host) {
		await this.reload();
		const checkout = checkoutOf(folder);
		const decision = {
			folder,
			trusted,
			checkout: checkout && { ...checkout }
		};
		const withdrawn = trusted ? [] : this.approvalsUnder(folder);
		await this.#update(host, ({ folders, entries }) => ({
			folders: [...folders.filter((other) => other.folder !== folder), decision],
			entries: entries.map((entry) => withdrawn.every(isOtherThan(entry)) ? entry : {
				...entry,
				approved: false
			})
		}));
	}
	decideEntry(decision, host) {
		return this.#update(host, ({ entries, shown }) => ({
			entries: [...entries.filter(isOtherThan(decision)), decision],
			shown: shown?.filter(isOtherThan(decision))
		}));
	}
	forgetEntry(folder, name, host) {
		return this.#update(host, ({ entries }) => ({ entries: entries.filter(isOtherThan({
			folder,
			name,
			digest: ""
		})) }));
	}
	shownDigest(folder, name) {
		return this.#decisions.shown?.find((entry) => entry.folder === folder && entry.name === name)?.digest;
	}
	async recordShown({ folder, name, digest }, host) {
		if (this.#problem || this.shownDigest(folder, name) === digest) return;
		const entry = {
			folder,
			name,
			digest
		};
		await this.#update(host, ({ shown = [] }) => ({ shown: [...shown.filter(isOtherThan(entry)), entry] }));
	}
	async #update(host, change) {
		await this.#file.update(host, (decisions) => ({
			...decisions,
			...change(decisions)
		}));
		await this.reload();
	}
	#take(decisions, problem) {
		const isSame = JSON.stringify([decisions, problem]) === JSON.stringify([this.#decisions, this.#problem]);
		this.#decisions = decisions;
		this.#problem = problem;
		if (!isSame) for (const listener of this.#listeners) listener();
	}
};
// src/settings/secrets/find-secrets.ts
const MIN_EMBEDDED_LENGTH = 12;
const MAX_COMPARED_LENGTH = 128;
const MAX_ESCAPE_DEPTH = 3;
const MAX_LABEL_LENGTH = 32;
const MAX_PIECES = 8192;
const ESCAPE = /\\u[\da-f]{4}|\\["\\/nrt]|%[0-7][\da-f]|&#\d{2,3};|&#x[\da-f]{2};|&(?:amp|lt|gt|quot|apos);/gi;
const NAMED_ESCAPES = {
	"\\n": "\n",
	"\\r": "\r",
	"\\t": "	",
	"&amp;": "&",
	"&lt;": "<",
	"&gt;": ">",
	"&quot;": "\"",
	"&apos;": "'"
};
const LABEL = /([\w-]+)["']? ?[=:] ?["']?$/;
function needlesFor(secret) {
	const anchor = secret.slice(0, MAX_COMPARED_LENGTH).split(/[^A-Za-z\d]/).reduce((longest, run) => run.length > longest.length ? run : longest);
	return [...new Set([secret, unescapeAll(secret)])].map((form) => ({
		head: form.slice(0, MAX_COMPARED_LENGTH),
		tail: form.slice(-128),
		length: form.length,
		anchor,
		isWordOrNumber: isWordOrNumber(form)
	}));
}
function unescapeOne(escape) {
	const hex = /^(?:\\u|%|&#x)([\da-f]+)/i.exec(escape)?.[1];
	if (hex) return String.fromCharCode(parseInt(hex, 16));
	if (escape.startsWith("&#")) return String.fromCharCode(parseInt(escape.slice(2), 10));
	return NAMED_ESCAPES[escape.toLowerCase()] ?? escape[1];
}
function unescapeAll(text) {
	let unescaped = "";
	let pieces = [];
	let at = 0;
	for (const { 0: escape, index } of text.matchAll(ESCAPE)) {
		pieces.push(text.slice(at, index), unescapeOne(escape));
		at = index + escape.length;
		if (pieces.length < MAX_PIECES) continue;
		unescaped += pieces.join("");
		pieces = [];
	}
	return unescaped + pieces.join("") + text.slice(at);
}
function positionsIn(text) {
	const escapes = text.matchAll(ESCAPE);
	let next = escapes.next().value;
	let shift = 0;
	return (position) => {
		for (; next && next.index - shift < position; next = escapes.next().value) shift += next[0].length - 1;
		return position + shift;
	};
}
function standsAlone(text, { start, end }) {
	return !/[A-Za-z\d]/.test(text.charAt(start - 1) + text.charAt(end));
}
function hasLabel(text, { start, end }, field = "") {
	const before = start === 0 ? `${field.slice(-32)}=` : text.slice(Math.max(0, start - MAX_LABEL_LENGTH), start);
	if (/bearer $/i.test(before) || /[:/]$/.test(before) && !before.endsWith("//") && text[end] === "@") return true;
	return classifyName(LABEL.exec(before)?.[1] ?? "").kind === "credential";
}
function findAsWritten(text, needle, { wordsNeedLabel, field }) {
	const { head, tail, length } = needle;
	const spans = [];
	for (let start = text.indexOf(head); start !== -1;) {
		const span = {
			start,
			end: start + length
		};
		const found = text.startsWith(tail, start + length - tail.length) && (length >= MIN_EMBEDDED_LENGTH && !needle.isWordOrNumber || standsAlone(text, span)) && (!wordsNeedLabel || !needle.isWordOrNumber || hasLabel(text, span, field));
		if (found) spans.push(span);
		start = text.indexOf(head, start + (found ? length : 1));
	}
	return spans;
}
function find$1(text, needles, options, depth) {
	const spans = needles.flatMap((needle) => findAsWritten(text, needle, options));
	const unescaped = depth < MAX_ESCAPE_DEPTH ? unescapeAll(text) : text;
	if (unescaped.length === text.length) return merged(spans);
	const position = positionsIn(text);
	const escaped = find$1(unescaped, needles, options, depth + 1).map(({ start, end }) => ({
		start: position(start),
		end: position(end)
	}));
	return merged(spans.concat(escaped));
}
function findSecrets(text, needles, options) {
	const possible = needles.filter(({ length, anchor }) => length <= text.length && text.includes(anchor));
	return possible.length === 0 ? [] : find$1(text, possible, options, 0);
}
// src/settings/secrets/secrets.ts
const MIN_SECRET_LENGTH = 4;
const NEVER_SECRET = /^(true|false|none|null|\d{1,5})$/i;
const BASE64_LINE = /^[\w+/=]{16,}$/;
function spellings(secret) {
	const inUrl = encodeURIComponent(secret.toWellFormed());
	return [
		secret,
		.../[^!-~]/.test(secret) ? [inUrl, inUrl.replaceAll("%20", "+")] : [],
		...secret.split(/\r?\n/).filter((line) => BASE64_LINE.test(line))
	];
}
function toNeedles(values) {
	const secrets = values.map((value) => withoutScheme(value.trim())).filter((secret) => secret.length >= MIN_SECRET_LENGTH && !NEVER_SECRET.test(secret));
	return [...new Set(secrets.flatMap(spellings))].flatMap(needlesFor);
}
function replace(text, needles, options) {
	const masks = findSecrets(text, needles, options).map((span) => ({
		...span,
		text: MASK
	}));
	return splice(text, masks);
}
var Secrets = class {
	#configured;
	#possibleKeys;
	#slots = new Map();
	#inResults = [];
	#inFaults = [];
	constructor({ credentials, possibleKeys } = {
		credentials: [],
		possibleKeys: []
	}) {
		this.#configured = credentials;
		this.#possibleKeys = toNeedles(possibleKeys);
		this.#update();
	}
	get hasCredentials() {
		return this.#inResults.length > 0;
	}
	register(slot, ...values) {
		const current = values.filter((value) => value !== void 0);
		const known = this.#slots.get(slot) ?? [];
		if (current.every((value) => known.includes(value))) return;
		const old = known.filter((value) => !current.includes(value)).slice(-24);
		this.#slots.set(slot, [...old, ...current]);
		this.#update();
	}
	mask(text, field) {
		return replace(text, this.#inResults, {
			wordsNeedLabel: true,
			field
		});
	}
	maskFault(text) {
		return this.#inFaults.length === 0 ? text : replace(printable(text), this.#inFaults, { wordsNeedLabel: false });
	}
	#update() {
		this.#inResults = toNeedles([this.#configured, ...this.#slots.values()].flat());
		this.#inFaults = [...this.#inResults, ...this.#possibleKeys];
	}
};
// src/settings/templates.ts
async function find(name, use, host) {
	return (await host.lookUp(name, use.requiresTrustedSource))?.trim() || void 0;
}
async function requiredVariable(name, use, host) {
	const value = await find(name, use, host);
	if (value !== void 0) return value;
	if (name.split("_").some((part) => part.length >= 16 && /[a-z]/.test(part) && /\d/.test(part))) throw new Fault("invalid-config", t`${use.key} seems to hold a secret, where the name of a variable belongs`, t`put the secret in a variable, such as MY_TOKEN, and that name in ${use.key}`);
	const problem = use.requiresTrustedSource && (await host.lookUp(name, false))?.trim() ? t`is set only in the project's .env, which may supply only keys and tokens` : t`is unset or blank (looked in the environment, dsh's .credentials.yaml and the .env files)`;
	throw new Fault("missing-secret", t`${name}, named in ${use.key}, ${problem}`, t`put a line ${name}=… in ${dotEnvPath(host.home)}, or export it and start dsh again`);
}
async function expand(text, use, host, stays) {
	const prompt = /\$\{(input|command|config|file):[^{}]*\}/.exec(text);
	if (prompt) {
		const message = t`${use.key} uses ${excerpt(prompt[0], 60)}, which only the other client can fill in`;
		throw new Fault("invalid-config", message, t`write \${NAME} in its place, and set that variable`);
	}
	const replacements = [];
	let filledTo = 0;
	for (const { name, start, end, fallback } of placeholdersIn(text)) {
		if (start < filledTo || await stays?.(name, text.slice(start, fallback?.start ?? end))) continue;
		const value = fallback ? await find(name, use, host) : await requiredVariable(name, use, host);
		if (value === void 0) replacements.push({
			start,
			end: fallback.start,
			text: ""
		}, {
			start: fallback.end,
			end,
			text: ""
		});
		else {
			replacements.push({
				start,
				end,
				text: value
			});
			filledTo = end;
		}
	}
	return splice(text, replacements);
}
async function expandWithWorkspace(text, use, spec, host, stays) {
	const inWorkspace = (part) => withWorkspace(part, spec, (rest) => rest);
	const waits = async (name, opening) => await inWorkspace(opening) !== opening || await stays?.(name, opening) === true;
	return inWorkspace(await expand(text, use, host, waits));
}
// src/settings/argument-templates.ts
const SHARED_FORM = /^\$\{\w+(\}|:-)/;
const FILLS_IN_BY_ITSELF = /mcp-remote|(^|[\\/])(ba|z|da)?sh(\.exe)?$/;
const USE = {
	key: "args",
	requiresTrustedSource: true
};
function isDefinedByRow(name, { env, expandTemplates }) {
	if (!Object.hasOwn(env, name)) return false;
	return !(expandTemplates && namesIn(env[name] ?? "").includes(name));
}
async function isLeftAsText(name, opening, spec, host) {
	if (!SHARED_FORM.test(opening)) return false;
	if (isDefinedByRow(name, spec)) return true;
	if (spec.expandTemplates || opening.endsWith(":-")) return false;
	return !(await host.lookUp(name, USE.requiresTrustedSource))?.trim();
}
async function expandArgument(text, spec, host) {
	if (spec.expandTemplates === false) return text;
	return expandWithWorkspace(text, USE, spec, host, (name, opening) => isLeftAsText(name, opening, spec, host));
}
function sharedNamesIn(args) {
	const names = args.flatMap((word) => placeholdersIn(word).flatMap(({ name, start, end }) => SHARED_FORM.test(word.slice(start, end)) ? name : []));
	return new Set(names);
}
function argumentNotes(spec, filledArgs) {
	if (spec.expandTemplates === false) return [];
	const left = sharedNamesIn(filledArgs);
	const commandFillsIn = [spec.command ?? "", ...spec.args].some((word) => FILLS_IN_BY_ITSELF.test(word));
	return [...sharedNamesIn(spec.args)].flatMap((name) => {
		if (!left.has(name)) return [];
		const start = t`\${${excerpt(name, 64)}} in args reaches the command as text, because`;
		if (!isDefinedByRow(name, spec)) return t`${start} that variable is not set; if you mean that, set expandTemplates to false`;
		return commandFillsIn ? [] : t`${start} env defines that name; the command must fill it in`;
	});
}
// src/settings/env-file.ts
const MAX_BYTES = 1 << 20;
async function readEnvFile(path) {
	const unusable = (reason) => new Fault("missing-secret", t`envFile ${path} cannot be read (${reason})`, t`put lines of NAME=value in that file, as UTF-8`);
	const failed = (error) => {
		throw outOfResources(t`${path} cannot be read`, error) ?? unusable(codeOf(error));
	};
	const stats = await stat(path).catch(failed);
	if (!stats.isFile() || stats.size > MAX_BYTES) throw unusable(t`it is not a file of at most 1 MiB`);
	const text = await readText(path).catch(failed) ?? "";
	if (text.includes("\0")) throw unusable(t`it is not UTF-8`);
	const variables = parseEnv(text);
	if (JSON.stringify(variables).includes("�")) throw unusable(t`it is not UTF-8`);
	return variables;
}
// src/settings/home-paths.ts
const RUNS_ELSEWHERE = /(^|[\\/])(ssh|autossh|plink|tsh|wsl|docker|podman|nerdctl|kubectl|gcloud|vagrant|adb)(\.exe)?$/i;
const LOCAL_OPTION = /^(-v|--volume|--env-file|--kubeconfig)(=|$)/;
const SHELL = /(^|[\\/])(ba|z|da|fi)?sh(\.exe)?$/;
function withHome(value) {
	return /^[~/]/.test(value) ? value.replace(/(?<=^|[,:;])~(?=$|[\\/]|[,:;])/g, homedir) : value;
}
function indexOfRemote(words) {
	return words.findIndex((word, at) => RUNS_ELSEWHERE.test(word) && !words[at - 1]?.startsWith("--"));
}
function withHomeInCommand(words) {
	const remote = indexOfRemote(words);
	return words.map((word, at) => {
		const before = words[at - 1] ?? "";
		if (!(remote === -1 || at <= remote || LOCAL_OPTION.test(word) || LOCAL_OPTION.test(before) && !before.includes("=")) || /^-[a-z]*c$/.test(before) && SHELL.test(words[0])) return word;
		const name = /^[\w.-]+=/.exec(word)?.[0] ?? "";
		return name + withHome(word.slice(name.length));
	});
}
function withHomeInVariable(name, value, words) {
	return classifyName(name).kind === "credential" || value.includes("~") && indexOfRemote(words) !== -1 ? value : withHome(value);
}
// src/settings/proxy.ts
const PROXY_SCHEMES = [
	"http:",
	"https:",
	"socks:",
	"socks5:",
	"socks5h:",
	"socks4:",
	"socks4a:"
];
function parseProxy(text, source) {
	const address = text.trim();
	const url = URL.parse(address.includes("://") ? address : `http://${address}`);
	if (url?.hostname && !`${url.pathname}${url.search}${url.hash}`.includes("@") && PROXY_SCHEMES.includes(url.protocol)) return {
		url: url.href,
		source
	};
	const quoted = excerpt(address.replace(/^(\w+:\/\/)?.*@/s, "$1"), 80);
	throw new Fault("invalid-config", t`${source} is not the address of an HTTP or SOCKS proxy: "${quoted}"`, t`write ${source} as http://host:port or socks5://host:port, and percent-encode any user name and password`);
}
function proxyCredentials({ url }) {
	const { username, password } = new URL(url);
	return {
		username: unescape(username),
		password: unescape(password)
	};
}
// src/settings/secrets/configured-secrets.ts
function valuesOf(text, { secrets }) {
	return secrets.flatMap(({ start, end, certainty }) => {
		const written = text.slice(start, end);
		const forms = text.includes("://") ? [unescape(written), unescape(written.replaceAll("+", " "))] : [];
		const inJson = written.includes("\\") ? stringOr(parseJson(`"${written}"`), written) : written;
		return [...new Set([
			written,
			inJson,
			...forms
		])].map((value) => ({
			value,
			certainty
		}));
	});
}
function inBasicAuthorization(value) {
	const pair = Buffer.from(/^Basic\s+(\S+)$/i.exec(value)?.[1] ?? "", "base64").toString();
	const [, user, password = ""] = /^([^:]*):(.*)$/.exec(pair) ?? [];
	return (user === void 0 ? [] : [password, ...classifyValue(user).secrets.length > 0 ? [user] : []]).map((part) => ({
		value: part,
		certainty: "credential"
	}));
}
function secretsOf({ named, words }, others = []) {
	const entries = Object.entries(named).map(([name, written]) => {
		const value = written ?? "";
		return {
			value,
			found: [...valuesOf(value, classifyValue(value, name)), ...inBasicAuthorization(value)]
		};
	});
	const inWords = classifyWords(words).flatMap((findings, at) => valuesOf(words[at], findings));
	const settings = new Set([...entries.flatMap(({ value, found }) => found.length === 0 ? value : []), ...[...words, ...entries.map(({ value }) => value)].flatMap((text) => /:\/\/(\w+):/.exec(text)?.[1] ?? [])]);
	const all = [
		...entries.flatMap(({ found }) => found),
		...inWords,
		...others
	].filter(({ value }) => !(isWordOrNumber(value) && settings.has(value)));
	const thatAre = (wanted) => all.flatMap(({ value, certainty }) => certainty === wanted ? value : []);
	return {
		credentials: thatAre("credential"),
		possibleKeys: thatAre("possible-key")
	};
}
function configuredSecrets(spec, values, lookedUp, environment) {
	const named = new Set(credentialVariables(spec));
	const leftToServer = [...named].map((name) => [name, values.named[name] ?? environment[name] ?? ""]);
	return new Secrets(secretsOf(values, [...new Map([...leftToServer, ...lookedUp])].flatMap(([name, value]) => {
		if (isSecretName(name)) return [{
			value,
			certainty: named.has(name) && !isReadableName(value) ? "credential" : "possible-key"
		}];
		if (name === spec.oauth.clientSecretEnv || named.has(name) && !isWordOrNumber(value) && !isPath(value)) return [{
			value,
			certainty: "credential"
		}];
		return valuesOf(value, classifyValue(value, name)).map((found) => ({
			...found,
			certainty: "possible-key"
		}));
	})));
}
function writtenSecrets({ headers, env, url, proxy, command, args, headersHelper = [], oauth }) {
	const words = [
		url,
		proxy,
		command,
		...args,
		...headersHelper
	].filter((word) => typeof word === "string");
	return new Secrets(secretsOf({
		named: {
			...headers,
			...env,
			clientSecret: oauth.clientSecret
		},
		words
	}));
}
function credentialsAmong(headers) {
	const { credentials, possibleKeys } = secretsOf({
		named: headers,
		words: []
	});
	return [...credentials, ...possibleKeys];
}
// src/settings/target.ts
const LOCATION_VARIABLE = /(PATH|URL|URI|DSN|HOST|SERVER|DOMAIN|AUTHORITY|BASE|ENDPOINT|PROXY|DIR|FILE|COMMAND|CMD|HELPER|CREDENTIALS)$/i;
const mentionsSecret = (name) => classifyName(name).mentionsSecret;
function requiresTrustedSource(path) {
	const [, group, name = ""] = /(?:^|\.)(headers|env)\.([^.]+)$/.exec(path) ?? [];
	return group !== "headers" && (!mentionsSecret(name) || LOCATION_VARIABLE.test(name));
}
async function setting(spec, key, host) {
	const expands = spec.expandTemplates ?? [
		"url",
		"headers",
		"env",
		"sandbox"
	].includes(key);
	const walk = async (value, path) => {
		const use = {
			key: path,
			requiresTrustedSource: requiresTrustedSource(path)
		};
		if (typeof value === "string") return expands ? expandWithWorkspace(value, use, spec, host) : withWorkspace(value, spec, (text) => text);
		if (Array.isArray(value)) return Promise.all(value.map((item) => walk(item, path)));
		if (!isObject(value)) return value;
		const entries = Object.entries(value).map(async ([name, item]) => [name, await walk(item, `${path}.${name}`)]);
		return Object.fromEntries(await Promise.all(entries));
	};
	return await walk(spec[key], key);
}
function emptyValueFault(key) {
	return new Fault("missing-secret", t`${key} has no value, as when a !!js expression reads an unset variable`, t`set that variable, or name it with tokenEnv, headerEnv or \${NAME}`);
}
function headerValue(key, written) {
	const value = written?.trim().replace(/^Bearer\s+(?=Bearer\s)/i, "");
	if (value === void 0 || /^(Bearer|(Bearer\s+)?(undefined|null))$/i.test(value)) throw emptyValueFault(key);
	if (/[^\t\x20-\x7e\xa0-\xff]/.test(value)) {
		const message = t`the value for ${key} contains a line break or another character that is not allowed in a header`;
		throw new Fault("invalid-config", message, t`copy the value again, on one line`);
	}
	return value;
}
function httpUrl(text, key) {
	const url = URL.parse(text.trim());
	if (url?.protocol === "https:" || url?.protocol === "http:") return url;
	throw new Fault("invalid-config", t`${key} is not an http or https URL`, t`write ${key} in full, as in https://host/path`);
}
async function readPemFile(path, key, host) {
	if (path === void 0) return void 0;
	const full = resolvePath(host.home, path);
	const text = await readFile(full, "utf8").catch((error) => {
		const fix = t`correct ${key}; a relative path starts at the dsh home`;
		const what = t`${full} cannot be read`;
		throw outOfResources(what, error) ?? new Fault("invalid-config", t`${what} (${codeOf(error)})`, fix);
	});
	if (text.includes("-----BEGIN ")) return text;
	throw new Fault("invalid-config", t`${full} is not a PEM file`, t`point ${key} at a file in PEM format`);
}
async function stdioTarget(spec, host, findSecrets) {
	const cwd = await workingFolder(await setting(spec, "cwd", host), spec, host);
	const envFile = await setting(spec, "envFile", host);
	const env = envFile ? await readEnvFile(resolvePath(cwd, envFile)) : {};
	const ownEnv = await setting(spec, "env", host);
	const command = await setting(spec, "command", host);
	const words = [command, ...await Promise.all(spec.args.map((word) => expandArgument(word, spec, host)))];
	const isVerbatim = spec.expandTemplates === false;
	const args = (isVerbatim ? words : withHomeInCommand(words)).slice(1);
	for (const [name, value] of Object.entries(ownEnv)) {
		if (value === void 0 || value === null) throw emptyValueFault(`env.${name}`);
		env[name] = isVerbatim ? value : withHomeInVariable(name, value, words);
	}
	const { withheld, toMask } = inheritanceOf(spec, env, host);
	return {
		kind: "stdio",
		command: command.startsWith("~") ? resolvePath(host.cwd, command) : command,
		args,
		env,
		cwd,
		withheld,
		notes: argumentNotes(spec, args),
		sandbox: await setting(spec, "sandbox", host),
		secrets: findSecrets({
			named: {
				...toMask,
				...env
			},
			words: [command, ...args]
		})
	};
}
async function identityProviderOf({ identityProvider }, host) {
	if (!identityProvider) return void 0;
	const { issuer, clientId, clientSecretEnv } = identityProvider;
	httpUrl(issuer, "oauth.identityProvider.issuer");
	return {
		issuer: issuer.trim(),
		clientId,
		clientSecret: clientSecretEnv && await requiredVariable(clientSecretEnv, {
			key: "oauth.identityProvider.clientSecretEnv",
			requiresTrustedSource: false
		}, host)
	};
}
async function oauthTarget(spec, host) {
	const oauth = await setting(spec, "oauth", host);
	const { clientSecretEnv, storePath } = oauth;
	const expanded = async (key) => oauth[key] && spec.expandTemplates === void 0 ? expand(oauth[key], {
		key: `oauth.${key}`,
		requiresTrustedSource: key === "assertionFile"
	}, host) : oauth[key];
	const assertionFile = await expanded("assertionFile");
	for (const key of [
		"issuer",
		"authServerMetadataUrl",
		"clientMetadataUrl"
	]) if (oauth[key]) httpUrl(oauth[key], `oauth.${key}`);
	return {
		...oauth,
		identityProvider: await identityProviderOf(oauth, host),
		assertionFile: assertionFile && resolvePath(host.home, assertionFile),
		credentialKey: oauth.credentialKey ?? spec.serverName,
		storePath: resolvePath(host.home, storePath?.replace(/\.json$/, "") ?? credentialsFolder(host.home)),
		clientSecret: clientSecretEnv ? await requiredVariable(clientSecretEnv, {
			key: "oauth.clientSecretEnv",
			requiresTrustedSource: false
		}, host) : await expanded("clientSecret"),
		privateKey: await readPemFile(oauth.privateKeyFile, "oauth.privateKeyFile", host)
	};
}
async function httpTarget(spec, host, findSecrets) {
	const url = httpUrl(await setting(spec, "url", host), "url");
	const headers = {};
	if (url.username || url.password) {
		const userinfo = unescape(`${url.username}:${url.password}`);
		headers.authorization = `Basic ${Buffer.from(userinfo).toString("base64")}`;
		url.username = url.password = "";
	}
	for (const [name, value] of Object.entries(await setting(spec, "headers", host))) headers[name.toLowerCase()] = headerValue(`headers.${name}`, value);
	for (const [name, variable] of Object.entries(spec.headerEnv)) {
		const key = `headerEnv.${name}`;
		headers[name.toLowerCase()] = headerValue(key, await requiredVariable(variable, {
			key,
			requiresTrustedSource: false
		}, host));
	}
	if (spec.tokenEnv) headers.authorization = headerValue("tokenEnv", `Bearer ${await requiredVariable(spec.tokenEnv, {
		key: "tokenEnv",
		requiresTrustedSource: false
	}, host)}`);
	url.hash = "";
	const tls = await setting(spec, "tls", host);
	const proxy = await setting(spec, "proxy", host);
	const helper = await setting(spec, "headersHelper", host);
	const headersHelper = helper && spec.expandTemplates !== false ? withHomeInCommand(helper) : helper;
	const oauth = await oauthTarget(spec, host);
	const named = {
		...headers,
		"oauth.clientSecret": oauth.clientSecret,
		"oauth.identityProvider.clientSecret": oauth.identityProvider?.clientSecret
	};
	return {
		kind: "http",
		url: url.href,
		headers,
		headersHelper,
		auth: authMode(spec),
		oauth,
		tls: {
			ca: await readPemFile(tls.caFile, "tls.caFile", host),
			cert: await readPemFile(tls.certFile, "tls.certFile", host),
			key: await readPemFile(tls.keyFile, "tls.keyFile", host)
		},
		proxy: proxy ? parseProxy(proxy, "proxy") : proxy === false ? false : void 0,
		connectTimeoutMs: spec.connectTimeoutMs,
		keys: [
			...Object.entries(spec.headerEnv).flatMap(([name, variable]) => mentionsSecret(name) ? variable : []),
			...Object.keys(spec.headers).flatMap((name) => mentionsSecret(name) && headers[name.toLowerCase()] ? `headers.${name}` : []),
			...[...url.searchParams.keys()].some(mentionsSecret) ? ["url"] : []
		],
		secrets: findSecrets({
			named,
			words: [
				url.href,
				proxy || "",
				...headersHelper ?? []
			]
		})
	};
}
async function resolveTarget(spec, host) {
	const lookedUp = new Map();
	const recording = {
		...host,
		async lookUp(name, trusted) {
			const value = await host.lookUp(name, trusted);
			if (value) lookedUp.set(name, value.trim());
			return value;
		}
	};
	const findSecrets = (values) => configuredSecrets(spec, values, lookedUp, host.environment());
	const target = await (spec.command ? stdioTarget : httpTarget)(spec, recording, findSecrets);
	const stored = [...lookedUp.keys()].filter(isSecretName).sort();
	return {
		...target,
		addresses: digest(stored.flatMap((name) => addressIn(lookedUp.get(name)) ?? []))
	};
}
export { InactiveServer, NEEDS_TASKS, NEUTRAL_FOLDER, NO_TOOLS, PROJECT_FILE, SERVERS_FILE, Secrets, TrustStore, UserData, acquireLock, activeServers, addressIn, authMode, bundlesIn, checkValues, copiesSetAside, credentialsAmong, dotEnvPath, entriesInServersText, faultOf, fileOfRow, findActiveServer, findServer, folderStamp, followsWorkspace, globFor, headerValue, holdPlaceholder, idForAllowances, idForCache, idForLog, idForSignIn, idsForBaseline, installationIn, installations, isAlwaysLoaded, isForWorkspace, isPlaceholder, isSwitchedOff, lacksTasks, listedEntry, manifestPath, maySignIn, needsNoUser, needsWorkspace, nextAttemptAt, noSuchServer, parseProxy, profileNames, projectFilePath, projectFolderOf, proxyCredentials, readDotEnv, readEntries, readManifest, readRow, readServersFile, readServersText, readsServersFile, requiredVariable, requiresTrustedSource, resolve, resolveTarget, serversFilePath, setAsideIfUnreadable, shownFolder, switchedOffNote, toSpec, toolFilter, toolMatcher, transition, unmatchedGlobNotes, withLock, workspacesOf, writtenSecrets };
