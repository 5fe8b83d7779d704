import { Fault, TextError, codeOf, digest, excerpt, holds, isObject, listOf, mapValues, paragraphs, printable, sentences, stringOr, stringsIn, t, toFault, unicodeEscapes, valueAt, visibleJson } from "./plugin-file-cli-edit-run-connect.js";
import { namesIn } from "./plugin-file-edit-run-connect.js";
import { VARIABLE_NAME, keysWithOAuth, normalize, readText, serverNames } from "./plugin-file-edit-run.js";
import { isInside, profileFolder, realPath } from "./plugin-file-cli-edit-run.js";
import { PROJECT_FILE, TrustStore, bundlesIn, isForWorkspace, isPlaceholder, listedEntry, profileNames, projectFilePath, projectFolderOf, readManifest, readRow, readServersFile, readsServersFile, requiresTrustedSource, resolve as resolve$1, serversFilePath, shownFolder } from "./plugin-edit-run.js";
import { PACKAGE } from "./plugin-cli-edit-run-connect.js";
import { askIfHooked, folderFrom, listServersIn, noServersFault, parseJsonDocument, standard, standardDrafts, textsIn } from "./file-edit-run.js";
import { existsSync } from "node:fs";
import { realpath, stat } from "node:fs/promises";
import { join } from "node:path";
import { LineCounter, isMap, isSeq, parseDocument } from "yaml";
import { stringifyString } from "yaml/util";
// src/consent/project-approval.ts
function approvalOf(trust, { folder, name, digest }) {
	const decision = trust.decisionOn(folder, name);
	if (!decision) return "new";
	if (decision.digest !== digest) return "changed";
	return decision.approved ? "approved" : "refused";
}
function isUndecided(approval) {
	return approval === "new" || approval === "changed";
}
function decideOnEntry(host, { folder, name, digest }, approved) {
	return TrustStore.of(host.home).decideEntry({
		folder,
		name,
		digest,
		approved
	}, host);
}
function programEffect(spec) {
	return "sandbox" in spec && spec.sandbox ? t`It runs a program in a sandbox. That lets it write in its folder, read your files except for keys, and do what its settings under "sandbox" add. The workspace's files can decide what that program is.` : t`It runs a program as you, outside any sandbox. The workspace's files can decide what that program is.`;
}
function effectsOf({ settings, variables, spec, hasClaudeRules }) {
	const isLocal = settings.command !== void 0;
	return [
		isLocal ? programEffect(spec) : t`It connects to this address, which then gets what the model sends it.`,
		variables.length > 0 ? t`It reads these variables of yours: ${listOf(variables)}.` : t`It names none of your variables.`,
		...isLocal ? [t`It inherits only basic ones, such as PATH, HOME and your proxy.`] : [],
		...hasClaudeRules ? [t`Claude Code's own permission rules and hooks for it do not apply in dsh.`] : []
	];
}
function settingsText({ settings }) {
	return visibleJson(settings, 2).replace(/(?<=\S)\p{Zs}{4,}/gu, unicodeEscapes);
}
function entryLines(entry) {
	return [...settingsText(entry).split("\n"), ...effectsOf(entry)];
}
function entryQuestion(host, entry) {
	const trust = TrustStore.of(host.home);
	const { folder, name, digest } = entry;
	const change = approvalOf(trust, entry) === "changed" && t`It has changed since you last decided.`;
	return {
		topic: `${name} ${digest}`,
		question: {
			kind: "approval",
			title: t`Allow the MCP server "${name}" of this project?`,
			text: paragraphs(sentences(change, t`${PROJECT_FILE} in ${shownFolder(folder)} lists it.`), sentences(...effectsOf(entry))),
			verbatim: settingsText(entry),
			options: [t`Allow it in this workspace`, t`Do not allow it`]
		},
		isAnswered: () => !isUndecided(approvalOf(trust, entry)),
		save: (isYes) => decideOnEntry(host, entry, isYes)
	};
}
// src/inventory/profile/patch-file.ts
function isExpression(value) {
	return typeof value === "object" && value !== null && "__jsExpr" in value;
}
function hasExpression(value) {
	return holds(value, isExpression);
}
const JS_TAG = {
	tag: "tag:yaml.org,2002:js",
	identify: isExpression,
	resolve: (source) => ({ __jsExpr: source }),
	stringify: ({ value, type }, ...rest) => stringifyString({
		value: value.__jsExpr,
		type
	}, ...rest)
};
function keepingSpelling(tag) {
	if (typeof tag === "string" || tag.collection || !/:(int|float)$/.test(tag.tag)) return tag;
	return {
		...tag,
		stringify: (node, ...rest) => node.source ?? tag.stringify(node, ...rest)
	};
}
function parsePatchFile(path, text) {
	const lineCounter = new LineCounter();
	const source = (text ?? "").replace(/\r(?!\n)/g, "\n");
	const document = parseDocument(source, {
		customTags: (tags) => [...tags.map(keepingSpelling), JS_TAG],
		lineCounter,
		prettyErrors: false
	});
	const refuse = (problem, offset) => new Fault("invalid-config", t`${path}, line ${lineCounter.linePos(offset).line}: ${problem}`, t`correct that line; the file was not changed`);
	const [error] = document.errors;
	const placeholder = source.search(/^\[\]\s*$/m);
	if (error && placeholder !== -1) throw refuse(t`"[]" stands for an empty list, and must go once there are rows`, placeholder);
	if (error) throw refuse(t`not valid YAML (${error.code})`, error.pos[0]);
	document.contents ??= document.createNode([]);
	const patches = document.contents;
	if (!isSeq(patches)) throw refuse(t`the file must be a list, each item starting with "- "`, patches.range?.[0] ?? 0);
	try {
		document.toJS();
	} catch {
		throw refuse(t`an alias has no anchor`, text?.search(/(?<=[\s[,])\*\w/) ?? 0);
	}
	return {
		path,
		text,
		document,
		patches,
		lineOf: (node) => lineCounter.linePos(node.range?.[0] ?? 0).line
	};
}
async function readPatchFile(path) {
	return parsePatchFile(path, await readText(path).catch((error) => {
		throw new Fault("invalid-config", t`${path} cannot be read (${codeOf(error)})`, t`make it a file that you can read`);
	}));
}
function mapsIn(list) {
	return isSeq(list) ? list.items.filter((item) => isMap(item)) : [];
}
// src/inventory/profile/profile.ts
const BUILT_IN = "@deepseek-ai/dsh-mcp-client";
const MANAGER = {
	id: "mcp-manager",
	name: "@deepseek-ai/dsh-mcp-manager"
};
const PATCH_FILE = "cordis.patch.yml";
function isBuiltIn({ fields }) {
	return fields.name === BUILT_IN;
}
function isOurs({ fields }) {
	return typeof fields.name === "string" && fields.name.includes(PACKAGE.name) && !readsServersFile(fields.config);
}
function isDisabled(row) {
	return row.fields.disabled === true || row.parent !== void 0 && isDisabled(row.parent);
}
function serverNameIn({ fields: { config } }) {
	return isObject(config) ? stringOr(config.serverName, void 0) : void 0;
}
function configLocation(row) {
	return row.overrides.findLast(({ node }) => node.has("config")) ?? row;
}
function describeLocation({ file, node }) {
	return t`${file.path}, line ${file.lineOf(node)}`;
}
function hasPackage(folder) {
	return existsSync(join(folder, "node_modules", PACKAGE.name, "package.json"));
}
async function bundlePatches(folder) {
	const paths = (bundlesIn(await readManifest(folder)) ?? []).map(async (name) => {
		const root = join(folder, "node_modules", name);
		const { dsh } = await readManifest(root);
		return stringsIn(isObject(dsh) && isObject(dsh.bundle) && [dsh.bundle.patch].flat()).map((patch) => join(root, patch));
	});
	return (await Promise.all(paths)).flat();
}
async function readProfile(home, name) {
	const folder = profileFolder(home, name);
	const own = await readPatchFile(join(folder, PATCH_FILE));
	return withRows({
		name,
		folder,
		file: own,
		files: [
			...await Promise.all((await bundlePatches(folder)).map(readPatchFile)),
			own,
			await readPatchFile(join(home, PATCH_FILE))
		]
	});
}
function withRows(profile) {
	const rows = [];
	const unmatched = [];
	for (const file of profile.files) {
		const rowAt = (list, node, parent) => ({
			file,
			list,
			node,
			parent,
			fields: node.toJS(file.document),
			overrides: []
		});
		const insert = (list, parent) => {
			for (const node of mapsIn(list)) {
				const row = rowAt(list, node, parent);
				rows.push(row);
				if (row.fields.group) insert(node.get("config"), row);
			}
		};
		for (const node of mapsIn(file.patches)) {
			const patch = rowAt(file.patches, node);
			const { id, name: expected, ...changes } = patch.fields;
			const target = rows.findLast(({ fields }) => id !== void 0 && fields.id === id);
			if (node.has("insert")) insert(node.get("insert"), target);
			else if (!target && id === MANAGER.id && stringOr(expected, MANAGER.name) === MANAGER.name) rows.push({
				...patch,
				fields: {
					...patch.fields,
					...MANAGER
				}
			});
			else if (!target || stringOr(expected, target.fields.name) !== target.fields.name) unmatched.push(patch);
			else {
				Object.assign(target.fields, changes);
				target.overrides.push(patch);
			}
		}
	}
	return {
		...profile,
		rows,
		unmatched
	};
}
async function readProfiles(home, names) {
	return (await Promise.all(names.map((name) => readProfile(home, name).catch(() => [])))).flat();
}
async function allProfiles(home) {
	return readProfiles(home, await profileNames(home));
}
async function otherProfiles(home, own) {
	return readProfiles(home, (await profileNames(home)).filter((name) => name !== own));
}
// src/inventory/profile/expressions.ts
const VARIABLE = /^process\.env(?:\.(\w+)|\[['"](\w+)['"]\])(?:\s*(\?\?|\|\|)\s*(?:'([^'\\]*)'|"([^"\\]*)"))?$/;
function variable(source) {
	const match = VARIABLE.exec(source.trim());
	return match ? {
		variable: match[1] ?? match[2],
		fallback: match[4] ?? match[5],
		orEmpty: match[3] === "||"
	} : void 0;
}
function pieces(source) {
	const template = /^`([^`\\]*)`$/.exec(source)?.[1];
	if (template !== void 0) return template.split(/\$\{([^{}]*)\}/).map((part, at) => at % 2 ? variable(part) : part.includes("${") ? void 0 : part);
	if (/\?\?|\|\|/.test(source)) return [variable(source)];
	return source.split("+").map((term) => /^\s*(?:'([^'\\]*)'|"([^"\\]*)")\s*$/.exec(term)?.slice(1).join("") ?? variable(term));
}
function parseExpression(source) {
	const parts = pieces(source.trim());
	return parts.every((part) => part !== void 0) ? parts : void 0;
}
var NotChecked = class extends TextError {};
function evaluate(value, read, key = "config") {
	if (Array.isArray(value)) return value.map((item) => evaluate(item, read, key));
	if (!isExpression(value)) return isObject(value) ? mapValues(value, (item, name) => evaluate(item, read, key === "config" ? name : `${key}.${name}`)) : value;
	const parts = parseExpression(value.__jsExpr);
	if (!parts) throw new NotChecked(t`not checked: ${key} is a !!js expression that only dsh can evaluate`);
	return parts.map((part) => {
		if (typeof part === "string") return part;
		const found = read(part.variable, key);
		return part.orEmpty ? found || part.fallback : found ?? part.fallback;
	}).reduce((text, next) => text + next);
}
// src/inventory/profile/manager.ts
function managedServers({ rows }) {
	return rows.flatMap((row) => {
		const { name: plugin, config } = row.fields;
		if (plugin === `${MANAGER.name}/server` && isObject(config)) {
			const { serverName: name, ...settings } = config;
			return typeof name === "string" ? [{
				name,
				settings,
				enabled: !isDisabled(row),
				row,
				hasOwnRow: true
			}] : [];
		}
		if (plugin !== MANAGER.name || !isObject(config) || !isObject(config.servers) || isExpression(config.servers)) return [];
		return Object.entries(config.servers).map(([name, settings]) => {
			return {
				name,
				settings,
				enabled: !isDisabled(row) && !(isObject(settings) && settings.enabled === false),
				row,
				hasOwnRow: false
			};
		});
	});
}
// src/inventory/sources/profile-rows.ts
function splitAtExpressions(config) {
	if (!isObject(config) || isExpression(config.servers) || typeof config.servers !== "object" || !config.servers) return [config];
	const { servers, configFile: _configFile, ...defaults } = config;
	const collect = (pairs) => Array.isArray(servers) ? pairs.map(([, server]) => server) : Object.fromEntries(pairs);
	const pairs = Object.entries(servers);
	return [...pairs.filter(hasExpression).map((pair) => ({
		...defaults,
		servers: collect([pair])
	})), {
		...config,
		servers: collect(pairs.filter((pair) => !hasExpression(pair)))
	}];
}
async function readPart(row, config, host) {
	const read = (value) => readRow(value, stringOr(row.fields.id, "unnamed"), host.home, host.cwd);
	const variable = (name, key) => host.variable(name, requiresTrustedSource(key));
	try {
		return {
			isOff: isDisabled(row) || Boolean(evaluate(row.fields.disabled, variable, "disabled")),
			entries: await read(evaluate(config, variable))
		};
	} catch (error) {
		if (!(error instanceof NotChecked)) throw error;
		return {
			isOff: isDisabled(row),
			entries: (await read(config)).map(({ name }) => ({
				name,
				unchecked: error.words
			}))
		};
	}
}
async function sourcesOfProfile(profile, host) {
	const isForeign = profile.name !== host.profile;
	const originOf = (row) => ({
		file: configLocation(row).file.path,
		profile: profile.name
	});
	const ours = profile.rows.filter(isOurs).flatMap((row) => splitAtExpressions(row.fields.config).map(async (config) => {
		const owner = {
			profile,
			row
		};
		return {
			origin: {
				kind: "row",
				...originOf(row)
			},
			isForeign,
			owner,
			...await readPart(row, config, host)
		};
	}));
	const others = [...profile.rows.filter(isBuiltIn).map((row) => ({
		name: serverNameIn(row),
		row
	})), ...managedServers(profile)].flatMap(({ name, row }) => name ? [{
		origin: {
			kind: "otherPlugin",
			...originOf(row)
		},
		isForeign,
		entries: [{
			name,
			unchecked: t`another plugin runs it`
		}]
	}] : []);
	return [...await Promise.all(ours), ...others];
}
async function credentialVariablesOf({ rows }, home) {
	const entries = rows.filter((row) => isOurs(row) || isBuiltIn(row)).map(({ fields }) => readRow(fields.config, "", home));
	return (await Promise.all(entries)).flat().flatMap((entry) => entry.credentialVariables);
}
// src/inventory/dialects/tool-rules.ts
const ANY_SEPARATOR = "[_\\W]";
function withUnderscores(name) {
	return name.replace(/[^\w-]/g, "_");
}
function after(pattern, char) {
	if (pattern.startsWith("*")) return [pattern, ...after(pattern.replace(/^\*+/, ""), char)];
	return pattern.startsWith(char) || pattern.startsWith("?") ? [pattern.slice(char.length)] : [];
}
function patternsAfter(prefix, pattern) {
	const [start = ""] = pattern.split(/[*?]/, 1);
	if (!prefix.startsWith(start) && !start.startsWith(prefix)) return [];
	let rests = [pattern];
	for (const char of prefix) rests = [...new Set(rests.flatMap((rest) => after(rest, char)))];
	return rests.some((rest) => /^\*+$/.test(rest)) ? ["*"] : rests.filter(Boolean);
}
function patternMatches(pattern, name) {
	return patternsAfter(`${name}\0`, `${pattern}\0*`).length > 0;
}
const escaped = (pattern) => pattern.replace(/[\\()[\]{}|+@!]/g, "\\$&");
function globsWith(effect, rules, toGlob) {
	let [listed, exceptions] = [new Set(), new Set()];
	for (const rule of rules) {
		if (rule.effect === "deny" && effect === "ask") continue;
		for (const pattern of rule.patterns) {
			if (pattern === "*") [listed, exceptions] = [new Set(), new Set()];
			if (rule.effect === effect) listed.add(pattern);
			else if (pattern !== "*") {
				listed.delete(pattern);
				exceptions.add(pattern);
			}
		}
	}
	const allOthers = exceptions.size > 0 ? `!(${[...exceptions].map(escaped).join("|")})` : "*";
	return [...listed].map((pattern) => pattern === "*" ? allOthers : toGlob(pattern));
}
function obeyToolRules(draft, rules, where, { exactNames = false } = {}) {
	const toGlob = (pattern) => exactNames ? escaped(pattern) : escaped(pattern).replaceAll("_", ANY_SEPARATOR);
	const denied = globsWith("deny", rules, toGlob);
	if (denied.includes("*")) draft.switchOff(t`${where} denies all of its tools`);
	else draft.addTools("excludeTools", denied);
	draft.addTools("askTools", globsWith("ask", rules, toGlob));
}
// src/inventory/dialects/claude-code-rules.ts
const SWITCHES = ["disabledMcpServers", "disabledMcpjsonServers"];
const RULE_KEYS = [
	...SWITCHES,
	"deniedMcpServers",
	"allowedMcpServers",
	"permissions",
	"hooks"
];
const userSettings = () => join(folderFrom("CLAUDE_CONFIG_DIR", ".claude"), "settings.json");
const settingsIn = (folder) => ["settings.json", "settings.local.json"].map((file) => join(folder, ".claude", file));
const prefixOf = ({ label }) => `mcp__${withUnderscores(label)}__`;
function patternsOf(rule, draft) {
	const [name, prefix] = [rule.trim().replace(/[^\w*?-]/g, "_"), prefixOf(draft)];
	return `${name}__` === prefix ? ["*"] : patternsAfter(prefix, name);
}
function rulesIn(root, effect) {
	return stringsIn([valueAt(root, ["permissions", effect])].flat());
}
function obeyPermissions(draft, { path, root }) {
	for (const effect of ["deny", "ask"]) {
		const { plain = [], conditional = [] } = Object.groupBy(rulesIn(root, effect), (rule) => rule.includes("(") ? "conditional" : "plain");
		obeyToolRules(draft, [{
			patterns: plain.flatMap((rule) => patternsOf(rule, draft)),
			effect
		}], path);
		if (conditional.some((rule) => patternsOf(rule.split("(")[0], draft).length > 0)) draft.askAlways(t`a rule for it in ${path} is on a tool's arguments, which dsh cannot check`);
	}
}
function obeyServerLists(draft, files) {
	for (const key of ["deniedMcpServers", "allowedMcpServers"]) {
		const lists = files.map(({ root }) => valueAt(root, [key])).filter(Array.isArray);
		const has = (entry, field) => valueAt(entry, [field]) !== void 0;
		const isNamed = lists.flat().some((entry) => valueAt(entry, ["serverName"]) === draft.label);
		if (key === "deniedMcpServers" && isNamed) draft.switchOff(t`Claude Code has it in ${key}`);
		else if (lists.flat().some((entry) => has(entry, draft.settings.command ? "serverCommand" : "serverUrl"))) draft.askAlways(t`Claude Code's ${key} lists commands or URLs, which dsh does not check`);
		else if (key === "allowedMcpServers" && lists.length > 0 && !isNamed) draft.switchOff(t`Claude Code does not have it in ${key}`);
	}
}
function obeySettings(draft, files, isProjectScope) {
	for (const file of files) {
		for (const key of isProjectScope ? SWITCHES : SWITCHES.slice(0, 1)) if (draft.namesIn(key, valueAt(file.root, [key]))?.includes(draft.label)) draft.switchOff(t`Claude Code has it in ${key}`);
		obeyPermissions(draft, file);
		askIfHooked(draft, file, "PreToolUse", prefixOf(draft));
	}
	obeyServerLists(draft, files);
}
function askIfRestrictedIn(folder, files, drafts) {
	const rules = files.flatMap(({ root }) => [...rulesIn(root, "deny"), ...rulesIn(root, "ask")]);
	const switchedOff = new Set(files.flatMap(({ root }) => stringsIn(valueAt(root, ["disabledMcpServers"]))));
	for (const draft of drafts) {
		const patterns = rules.flatMap((rule) => patternsOf(rule.split("(")[0], draft));
		if (switchedOff.has(draft.label) || patterns.includes("*")) draft.askAlways(t`Claude Code restricts it in ${folder}, and dsh cannot do that for one project`);
		else if (patterns.length > 0) {
			obeyToolRules(draft, [{
				patterns,
				effect: "ask"
			}], folder);
			draft.note(t`Claude Code restricts some of its tools in ${folder}, so those ask first in every workspace`);
		}
	}
}
function rulesConcern(root) {
	const matchers = [valueAt(root, ["hooks", "PreToolUse"]) ?? []].flat().flatMap((hook) => stringOr(valueAt(hook, ["matcher"]), "").split("|"));
	const rules = [
		"allow",
		"ask",
		"deny"
	].flatMap((effect) => rulesIn(root, effect));
	const startOf = (rule) => /^[\w-]*/.exec(rule.trim())[0];
	const starts = [...new Set([...rules, ...matchers].map(startOf))];
	return (label) => {
		const prefix = prefixOf({ label });
		return starts.some((start) => prefix.startsWith(start) || start.startsWith(prefix));
	};
}
// src/inventory/sources/project-entry.ts
const MAX_ENTRY_LENGTH = 8e3;
const ALLOWED_KEYS = [
	[
		"transport",
		"protocolVersion",
		"disabled",
		"expandTemplates",
		"lifecycle",
		"idleDisconnectMs"
	],
	[
		"command",
		"args",
		"env",
		"unsetEnv",
		"cwd",
		"sandbox"
	],
	[
		"url",
		"headers",
		"auth",
		"tokenEnv",
		"headerEnv"
	],
	[
		"connectTimeoutMs",
		"discoveryTimeoutMs",
		"toolCallTimeoutMs",
		"maxToolCallMs",
		"maxConcurrentCalls"
	],
	[
		"toolLoading",
		"alwaysLoadTools",
		"includeTools",
		"excludeTools",
		"askTools",
		"toolChanges",
		"skills"
	],
	[
		"oauth.scopes",
		"oauth.offlineAccess",
		"oauth.clientId",
		"oauth.clientSecretEnv",
		"oauth.authServerMetadataUrl"
	],
	[
		"oauth.callbackHost",
		"oauth.callbackPort",
		"oauth.callbackPath"
	]
].flat();
const STORED_SECRET = /\$\{(?:env:)?(?:secret|credential):/;
function sorted(value) {
	if (!isObject(value)) return value;
	return { pairs: Object.keys(value).sort().map((key) => [key, sorted(value[key])]) };
}
function variablesOf(spec) {
	const inText = (spec.expandTemplates === false ? [] : textsIn(spec)).flatMap(namesIn);
	return [...new Set([...inText, ...textsIn([
		spec.tokenEnv,
		spec.headerEnv,
		spec.oauth.clientSecretEnv
	])])].sort();
}
function refusedEntry(folder, name, fault) {
	return {
		folder,
		name,
		settings: {},
		digest: "",
		variables: [],
		spec: fault,
		warnings: []
	};
}
function projectEntry(folder, name, listed) {
	const { settings, place, path } = listed;
	const refused = (fault) => ({
		...refusedEntry(folder, name, fault),
		path
	});
	const refuse = (problem, fix) => refused(new Fault("invalid-config", t`${problem} (${place})`, fix));
	const ownServerFix = t`take that out of the file, or add the server as your own with dsh-mcp add`;
	if (JSON.stringify(settings).length > MAX_ENTRY_LENGTH) return refuse(t`the entry is longer than ${MAX_ENTRY_LENGTH} characters`, t`shorten it, so that it can be read`);
	const { spec, warnings } = listedEntry(name, listed);
	if (spec instanceof Fault) return refused(spec);
	const key = keysWithOAuth(normalize(settings, [])).find((one) => !ALLOWED_KEYS.includes(one));
	if (key) return refuse(t`a project's file may not set ${excerpt(key, 60)}`, ownServerFix);
	const variables = variablesOf(spec);
	if (textsIn(spec).some((text) => STORED_SECRET.test(text)) || !variables.every((name) => VARIABLE_NAME.test(name))) return refuse(t`a project's file may not name a stored secret`, ownServerFix);
	const oauth = {
		...spec.oauth,
		credentialKey: `${name} of project ${digest(folder)}`
	};
	const own = {
		...spec,
		oauth,
		workspace: folder,
		project: folder
	};
	return {
		folder,
		name,
		path,
		settings,
		digest: digest(sorted(settings)),
		variables,
		spec: own,
		warnings
	};
}
// src/inventory/sources/project-file.ts
const MAX_BYTES = 262144;
const MAX_ENTRIES = 50;
const dialect = {
	...standard,
	read(source) {
		const drafts = standardDrafts(source);
		if (drafts && drafts.length > MAX_ENTRIES) throw new Fault("invalid-config", t`${source.name} lists more than ${MAX_ENTRIES} servers`, t`remove some`);
		for (const { settings, implied } of drafts ?? []) if (isObject(settings.oauth) && settings.oauth.callbackPort) implied.oauth = { callbackHost: "localhost" };
		return drafts;
	}
};
async function readProjectText(folder, path = projectFilePath(folder)) {
	const unusable = (reason) => new Fault("invalid-config", t`${path} is not read (${reason})`, t`correct or remove that file`);
	try {
		const real = await realpath(path);
		if (!isInside(real, folder)) throw unusable(t`it is a link that leaves the workspace`);
		const stats = await stat(real);
		if (!stats.isFile()) throw unusable(t`it is not a file`);
		if (stats.size > MAX_BYTES) throw unusable(t`it is larger than ${256} KiB`);
		return isPlaceholder(real) ? void 0 : await readText(real);
	} catch (error) {
		if (codeOf(error) === "ENOENT") return void 0;
		throw error instanceof Fault ? error : unusable(codeOf(error));
	}
}
async function claudeRulesIn(folder) {
	const tests = [readText(userSettings()), ...settingsIn(folder).map((path) => readProjectText(folder, path))].map(async (text) => rulesConcern(parseJsonDocument(await text ?? "{}", "").root));
	return (await Promise.allSettled(tests)).flatMap((test) => test.status === "fulfilled" ? test.value : []);
}
async function projectEntriesIn(text, folder) {
	if (text.trim() === "") return [];
	const name = projectFilePath(folder);
	const document = parseJsonDocument(text, name);
	if (isObject(document.root) && Object.keys(document.root).length === 0) return [];
	const listed = await listServersIn(document, dialect, {
		name,
		project: folder,
		cwd: folder
	});
	if (!listed) throw noServersFault(name);
	const [names, rules] = await Promise.all([serverNames(listed), claudeRulesIn(folder)]);
	return listed.map((server, at) => ({
		...projectEntry(folder, names[at], server),
		hasClaudeRules: rules.some((concern) => concern(server.label))
	}));
}
async function readProjectFile(folder) {
	try {
		return await projectEntriesIn(await readProjectText(folder) ?? "", folder);
	} catch (error) {
		return [refusedEntry(folder, PROJECT_FILE, toFault(error))];
	}
}
// src/inventory/on-disk.ts
async function readFiles(host, folder = host.cwd) {
	const workspace = realPath(folder);
	const [own, others, serversFile, project] = await Promise.all([
		readProfile(host.home, host.profile),
		host.spansProfiles ? otherProfiles(host.home, host.profile) : [],
		readServersFile(host.home),
		readProjectFile(projectFolderOf(workspace)),
		TrustStore.of(host.home).reload()
	]);
	return {
		profiles: [own, ...others],
		serversFile,
		workspace,
		project
	};
}
async function listIn({ profiles, serversFile, workspace, project }, host) {
	const rows = await Promise.all(profiles.map((profile) => sourcesOfProfile(profile, host)));
	return resolve$1([
		...rows.flat(),
		{
			origin: {
				kind: "serversFile",
				file: serversFilePath(host.home)
			},
			entries: serversFile
		},
		{
			origin: {
				kind: "project",
				file: projectFilePath(projectFolderOf(workspace))
			},
			entries: project
		}
	], {
		approvalOf: (entry) => approvalOf(TrustStore.of(host.home), entry),
		isHere: (spec) => isForWorkspace(spec, workspace)
	});
}
async function listOnDisk(host, folder) {
	return listIn(await readFiles(host, folder), host);
}
// src/cli/progress.ts
const FRAMES = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const DELAY_MS = 400;
const LOG_INTERVAL_MS = 1e4;
var Progress = class {
	#step;
	#timer;
	#isDrawn = false;
	#pauses = 0;
	async during(step, work) {
		const outer = this.#step;
		this.#show(step);
		try {
			return await work();
		} finally {
			this.#show(outer);
		}
	}
	async paused(work) {
		this.erase();
		this.#pauses++;
		try {
			return await work();
		} finally {
			this.#pauses--;
			this.#show(this.#step);
		}
	}
	erase() {
		if (this.#isDrawn) process.stderr.write("\r\x1B[K");
		this.#isDrawn = false;
	}
	#show(step) {
		this.erase();
		clearInterval(this.#timer);
		this.#step = step;
		if (step === void 0) return;
		const { stderr } = process;
		const startedAt = Date.now();
		let shown = 0;
		this.#timer = setInterval(() => {
			const waited = Date.now() - startedAt;
			if (this.#pauses > 0 || waited < DELAY_MS + (stderr.isTTY ? 0 : shown * LOG_INTERVAL_MS)) return;
			const text = printable(typeof step === "string" ? step : step(waited)).replace(/\s+/g, " ");
			const seconds = `${Math.floor(waited / 1e3)}s`;
			if (!stderr.isTTY) return void stderr.write(shown++ === 0 ? `${text}…\n` : `${text} (${seconds})\n`);
			stderr.write(`\r\x1b[K\x1b[?7l${FRAMES[shown++ % 10]} ${seconds} ${text}\x1b[?7h`);
			this.#isDrawn = true;
		}, 100);
	}
};
const progress = new Progress();
export { ANY_SEPARATOR, MANAGER, RULE_KEYS, allProfiles, approvalOf, askIfRestrictedIn, configLocation, credentialVariablesOf, decideOnEntry, describeLocation, entryLines, entryQuestion, hasExpression, hasPackage, isBuiltIn, isDisabled, isExpression, isOurs, listIn, listOnDisk, managedServers, mapsIn, obeySettings, obeyToolRules, otherProfiles, parseExpression, parsePatchFile, patternMatches, patternsAfter, progress, projectEntriesIn, readFiles, readProfile, readProjectFile, readProjectText, serverNameIn, settingsIn, settingsText, userSettings, withRows, withUnderscores };
