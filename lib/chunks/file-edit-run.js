import { Fault, MACOS, WINDOWS, classifyName, codeOf, digest, endOfString, excerpt, isObject, mapValues, parseJson, stringOr, t, valueAt, withoutScheme } from "./plugin-file-cli-edit-run-connect.js";
import { resolvePath } from "./plugin-file-cli-edit-run.js";
import { existsSync, readdirSync } from "node:fs";
import { MAX_TIMER_MS, classifyValue, classifyWords, merged, splice, splitWords } from "./plugin-file-edit-run-connect.js";
import { KEYS, checkoutOf, establishedName, isEmpty, mergeSandbox, readText, secretReference, secretsNamedIn, withDefaults } from "./plugin-file-edit-run.js";
import { stat } from "node:fs/promises";
import { printParseErrorCode, visit } from "jsonc-parser";
import { homedir } from "node:os";
import { basename, dirname, join, sep } from "node:path";
// src/inventory/dialects/spellings.ts
const OTHER_SPELLINGS = {
	disabled: [
		"enabled",
		"isActive",
		"isTrusted"
	],
	url: ["baseUrl", "httpUrl"],
	transport: ["transportType"],
	env: ["environment"],
	includeTools: [
		"enabledTools",
		"enabled_tools",
		"allowedTools"
	],
	excludeTools: ["disabledTools", "disabled_tools"],
	askTools: ["disabledAutoApproveTools"]
};
// src/inventory/dialects/vscode-sandbox.ts
const FILE_RULES = [
	["filesystem", "denyRead"],
	["filesystem", "denyWrite"],
	["network", "deniedDomains"]
];
const SERVER_RULES = [["filesystem", "allowWrite"], ["network", "allowedDomains"]];
function applyFileRules(draft, root) {
	const { settings } = draft;
	if (!settings.sandboxEnabled) {
		if (!isObject(settings.sandbox)) return;
		draft.take("sandbox");
		draft.notes.push(t`sandbox is ignored, as in VS Code, since sandboxEnabled is not set`);
		return;
	}
	const ofFile = valueAt(root, ["sandbox"]) ?? valueAt(root, ["mcp", "sandbox"]);
	for (const path of SERVER_RULES) if (valueAt(ofFile, path)) draft.notes.push(t`sandbox.${path.join(".")} at the top of the file is ignored, as in VS Code: set it for this server`);
	for (const path of FILE_RULES) {
		const shared = valueAt(ofFile, path);
		if (!shared) continue;
		const both = [valueAt(settings.sandbox, path) ?? [], shared].flat();
		settings.sandbox = mergeSandbox(settings.sandbox, { [path[0]]: { [path[1]]: both } });
	}
}
function sandboxSwitch(draft) {
	const isEnabled = draft.take("sandboxEnabled");
	if (isEnabled === true) draft.settings.sandbox ??= true;
	else if (isEnabled === false && isObject(draft.settings.sandbox)) draft.take("sandbox");
	else if (isEnabled) draft.refuse(t`sandboxEnabled is not valid`, t`sandboxEnabled must be true or false`);
}
// src/inventory/dialects/common-keys.ts
const DESCRIPTIVE = /^(_.*|\$.*|\/\/.*|name|id|title|description|comment|icon|tags|version|gallery|dev|provider|providerUrl|logoUrl|reference|searchKey|configSample|shouldConfig|installSource|installedAt|trustedAt|dxtVersion|longRunning|importedFrom)$/;
const MAX_TIMEOUT_IN_SECONDS = 3600;
function switches(draft) {
	for (const key of OTHER_SPELLINGS.disabled) {
		const value = draft.take(key);
		if (value === false) draft.switchOff();
		else if (value !== void 0 && value !== true) draft.refuse(t`${key} is not valid`, t`${key} must be true or false`);
	}
	sandboxSwitch(draft);
}
function toolLists(draft) {
	const take = (key) => draft.namesIn(key, draft.take(key));
	for (const key of OTHER_SPELLINGS.excludeTools) draft.addTools("excludeTools", take(key));
	for (const key of OTHER_SPELLINGS.askTools) draft.addTools("askTools", take(key));
	const { tools } = draft.settings;
	const listsNames = typeof tools === "string" || Array.isArray(tools) && !tools.some(isObject);
	if (listsNames) draft.settings.tools = [tools].flat();
	for (const key of [...OTHER_SPELLINGS.includeTools, ...listsNames ? ["tools"] : []]) {
		const names = take(key);
		if (!names || names.includes("*")) continue;
		if (draft.settings.includeTools) draft.refuse(t`${key} is one of two lists of allowed tools`, t`keep only one`);
		if (names.length === 0) draft.notes.push(t`${key} is an empty list, so no tool is offered`);
		draft.settings.includeTools = names;
	}
	if (draft.take("alwaysLoad") === true) draft.settings.toolLoading ??= "eager";
}
function address(draft) {
	if (isObject(draft.settings.transport)) draft.settings = withDefaults(draft.take("transport"), draft.settings);
	for (const key of [
		"command",
		"url",
		"baseUrl"
	]) if (draft.settings[key] === "") draft.take(key);
	for (const key of OTHER_SPELLINGS.url) draft.rename({ [key]: "url" });
	for (const key of OTHER_SPELLINGS.transport) draft.rename({ [key]: "type" });
	const type = stringOr(draft.settings.type, "").trim().toLowerCase();
	if (type === "local" || type === "remote") draft.take("type");
	if (type === "inmemory" || type === "sdk") draft.refuseAsBuiltIn();
}
function isCommandLine(command, project) {
	const exists = (path) => existsSync(resolvePath(project ?? "/", path));
	if (!/\s/.test(command.replace(/\$\{[^{}]*\}/g, "")) || exists(command)) return false;
	const [program = ""] = splitWords(command);
	return /^["']/.test(command) || !/[\\/]/.test(program) || exists(program);
}
function commandWords(command, project) {
	if (typeof command === "string" && isCommandLine(command, project)) return splitWords(command);
	return Array.isArray(command) ? command : void 0;
}
function commandLine(draft) {
	const { command, args } = draft.settings;
	const words = commandWords(command, draft.project);
	if (!words?.length) return;
	draft.settings.command = words[0];
	if (words.length > 1 && Array.isArray(args ?? [])) draft.settings.args = [...words.slice(1), ...[args ?? []].flat()];
}
function shellLine(line, project) {
	if (WINDOWS) return [
		"cmd",
		"/d",
		"/s",
		"/c",
		(project ? `cd /d "${project}" && set "CLAUDE_PROJECT_DIR=${project}" && ` : "") + line
	];
	const script = line.replace(/\$\{(\w+)\}/g, (whole, name) => name === "userHome" ? whole : `\${${name}-}`);
	return project ? [
		"sh",
		"-c",
		`cd "$0" || exit; CLAUDE_PROJECT_DIR=$0; ${script}`,
		project
	] : [
		"sh",
		"-c",
		script
	];
}
function environment(draft) {
	for (const key of OTHER_SPELLINGS.env) draft.rename({ [key]: "env" });
	const { env } = draft.settings;
	if (!isObject(env)) return;
	const unset = Object.keys(env).filter((name) => env[name] === null);
	for (const name of unset) delete env[name];
	if (unset.length > 0) draft.settings.unsetEnv = [...new Set([draft.settings.unsetEnv ?? [], unset].flat())];
}
function windowsPaths(draft) {
	const { command, args, cwd, env } = draft.settings;
	if ([
		command,
		args,
		cwd,
		isObject(env) ? Object.values(env) : []
	].flat().some((value) => typeof value === "string" && /^[a-z]:[\b\f\n\r\t]/i.test(value))) draft.refuse(t`a Windows path has single backslashes`, t`write each backslash twice, or write / in its place`);
}
function timeout(draft) {
	const value = draft.take("timeout");
	if (value === void 0) return;
	if (!(Number(value) > MAX_TIMEOUT_IN_SECONDS)) return draft.note(t`timeout is ignored, since clients differ on its unit: set toolCallTimeoutMs`);
	draft.settings.toolCallTimeoutMs ??= value;
	if (mayBeSeconds(value)) draft.note(t`timeout is read as milliseconds; if it means seconds, set toolCallTimeoutMs`);
}
function mayBeSeconds(timeout) {
	return Number(timeout) < 6e4;
}
function timeoutInSeconds(draft, fallback) {
	const seconds = Number(draft.take("timeout") ?? fallback);
	if (seconds > 0) draft.settings.toolCallTimeoutMs ??= Math.min(Math.ceil(seconds * 1e3), MAX_TIMER_MS);
}
function timeoutInMilliseconds(draft, ourKey) {
	if (Number(draft.settings.timeout) >= 1e3) draft.settings[ourKey] ??= draft.take("timeout");
}
function callbackKeys(redirectUri) {
	const url = URL.parse(redirectUri);
	if (url?.protocol !== "http:" || ![
		"localhost",
		"127.0.0.1",
		"[::1]"
	].includes(url.hostname)) return void 0;
	return {
		callbackHost: url.hostname.replace(/[[\]]/g, ""),
		callbackPort: Number(url.port || 80),
		callbackPath: url.pathname
	};
}
function oauthInCamelCase(draft) {
	if (!isObject(draft.settings.oauth)) return;
	const camelCase = (key) => key.replace(/_(\w)/g, (_, letter) => letter.toUpperCase());
	draft.settings.oauth = Object.fromEntries(Object.entries(draft.oauth).map(([key, value]) => [camelCase(key), value]));
}
function signIn(draft) {
	oauthInCamelCase(draft);
	const { auth } = draft.settings;
	if (isObject(auth) && ("CLIENT_ID" in auth || "scopes" in auth)) {
		const { CLIENT_ID: clientId = null, CLIENT_SECRET: clientSecret = null, ...others } = auth;
		draft.take("auth");
		Object.assign(draft.oauth, others, clientId && { clientId }, clientSecret && { clientSecret });
		if (clientId) draft.implied.oauth = callbackKeys("http://localhost:8787/callback");
	}
	if (draft.settings.oauth === false || isObject(draft.settings.oauth) && draft.oauth.enabled === false) {
		draft.take("oauth");
		draft.settings.auth ??= "none";
	}
	if (!isObject(draft.settings.oauth)) return;
	const { oauth } = draft;
	if (oauth.enabled === true) delete oauth.enabled;
	if (typeof oauth.redirectUri === "string") {
		const keys = callbackKeys(oauth.redirectUri);
		if (!keys) draft.refuse(t`oauth.redirectUri is not an http address on this machine`, t`use http://localhost:PORT/…`);
		delete oauth.redirectUri;
		Object.assign(oauth, keys);
	}
}
function translateCommonKeys(draft) {
	for (const key of Object.keys(draft.settings)) if (DESCRIPTIVE.test(key)) draft.take(key);
	for (const key of [
		"autoApprove",
		"alwaysAllow",
		"trust",
		"registryUrl"
	]) if (isEmpty(draft.settings[key])) draft.take(key);
	for (const step of [
		switches,
		toolLists,
		address,
		windowsPaths,
		commandLine,
		environment,
		timeout,
		signIn
	]) step(draft);
}
// src/platform/json/json-skim.ts
const MAX_DEPTH = 200;
const BLOCK_CHARS = 1024;
const COMMENT = /\/\/[^\r\n]*|\/\*.*?\*\//sy;
const NUMBER = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:e[-+]?\d+)?/iy;
const [SPACE, QUOTE, COMMA, SLASH, COLON] = [
	32,
	34,
	44,
	47,
	58
];
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [
	91,
	93,
	123,
	125
];
var NestedTooDeeply = class extends Error {
	line;
	constructor(line) {
		super("nested too deeply");
		this.line = line;
	}
};
function matchAt(pattern, text, at) {
	pattern.lastIndex = at;
	return pattern.exec(text);
}
function edited(text, edits) {
	const parts = [];
	let copied = 0;
	for (const [at, length, replacement] of edits.sort(([a], [b]) => a - b)) {
		parts.push(text.slice(copied, at), replacement);
		copied = at + length;
	}
	return parts.join("") + text.slice(copied);
}
const blockOf = (offset) => offset / BLOCK_CHARS | 0;
function lineFinder(text, lineBreak, breaksInBlocks) {
	let total = 0;
	const breaksUpTo = breaksInBlocks.map((breaks) => total += breaks);
	return (offset) => (breaksUpTo[blockOf(offset) - 1] ?? 0) + text.slice(blockOf(offset) * BLOCK_CHARS, offset).split(lineBreak).length;
}
function skim(text, exactKeys) {
	const exactKey = new RegExp(`"(?:${exactKeys.join("|")})"`, "y");
	const lineBreak = text.includes("\n") ? "\n" : "\r";
	const [breakCode, breaks] = [lineBreak.charCodeAt(0), new Uint32Array(blockOf(text.length) + 1)];
	const [blanks, quotes, ends] = [
		[],
		[],
		new Map()
	];
	const [starts, keys] = [[], []];
	let [previous, lastString, lastComma, commentEnd] = [
		0,
		-1,
		-1,
		0
	];
	for (let at = 0; at < text.length; at++) {
		let char = text.charCodeAt(at);
		while (char === SPACE && at + 1 < text.length) char = text.charCodeAt(++at);
		if (char <= SPACE || at < commentEnd) {
			if (char === breakCode) breaks[blockOf(at)]++;
			continue;
		}
		if (char === QUOTE) at = endOfString(text, lastString = at) - 1;
		else if (char === OPEN_LIST || char === OPEN_OBJECT) {
			if (starts.push(at) > MAX_DEPTH) throw new NestedTooDeeply(lineFinder(text, lineBreak, breaks)(at));
			keys.push(previous === COLON ? lastString : -1);
		} else if (char === CLOSE_LIST || char === CLOSE_OBJECT) {
			if (previous === COMMA && lastComma !== -1) blanks.push([
				lastComma,
				1,
				" "
			]);
			const start = starts.pop() ?? at;
			keys.pop();
			if (at - start > BLOCK_CHARS) ends.set(start, at + 1);
		} else if (char === COMMA) lastComma = previous === OPEN_LIST || previous === OPEN_OBJECT ? -1 : at;
		else if (char === SLASH) {
			const length = matchAt(COMMENT, text, at)?.[0].length;
			if (!length) break;
			blanks.push([
				at,
				length,
				" ".repeat(length)
			]);
			commentEnd = at + length;
			continue;
		} else if (previous === COLON || previous === OPEN_LIST || previous === COMMA && text[starts.at(-1)] === "[") {
			const keyAt = keys.at(-1) ?? -1;
			const number = keyAt !== -1 && matchAt(exactKey, text, keyAt) && matchAt(NUMBER, text, at)?.[0];
			if (number && String(Number(number)) !== number) quotes.push([
				at,
				number.length,
				`"${number}"`
			]);
		}
		previous = char;
	}
	const plain = edited(text, blanks);
	return {
		plain,
		exact: () => edited(plain, quotes),
		ends,
		lineAt: lineFinder(text, lineBreak, breaks)
	};
}
// src/platform/json/json-source.ts
const NEXT_TOKEN = /[^\s,:]/g;
const END_OF_LITERAL = /[\s,\]}]|$/g;
var JsonSource = class {
	value;
	#skimmed;
	#listed = new Map();
	constructor(text, exactKeys) {
		this.#skimmed = skim(text, exactKeys);
		this.value = /^[ \t\r\n]*$/.test(this.#skimmed.plain) ? null : parseJson(this.#skimmed.exact());
	}
	lineOf(path) {
		const member = this.#along(path)[path.length - 1];
		return member && this.#skimmed.lineAt(member.keyAt);
	}
	repeatedKeys(path) {
		const members = this.#along(path);
		const onTheWay = members.flatMap(({ isRepeated }, at) => isRepeated ? [path.slice(0, at + 1)] : []);
		const below = members.length === path.length && this.#firstRepeatedIn(members.at(-1)?.valueAt ?? this.#tokenFrom(0));
		return below ? [...onTheWay, [...path, ...below]] : onTheWay;
	}
	#along(path) {
		const found = [];
		let start = this.#tokenFrom(0);
		for (const key of path) {
			if (!this.#listed.has(start)) {
				const byKey = new Map();
				for (const member of this.#members(start)) byKey.set(member.key, {
					...member,
					isRepeated: byKey.has(member.key)
				});
				this.#listed.set(start, byKey);
			}
			const member = this.#listed.get(start).get(key);
			if (!member) break;
			found.push(member);
			start = member.valueAt;
		}
		return found;
	}
	#firstRepeatedIn(start) {
		const seen = new Set();
		for (const { key, valueAt } of this.#members(start)) {
			const below = seen.has(key) ? [] : this.#firstRepeatedIn(valueAt);
			if (below) return [key, ...below];
			seen.add(key);
		}
	}
	*#members(start) {
		const text = this.#skimmed.plain;
		if (text[start] !== "{" && text[start] !== "[") return;
		for (let index = 0, keyAt = this.#tokenFrom(start + 1); text[keyAt] !== "}" && text[keyAt] !== "]"; index++) {
			const keyEnd = text[start] === "{" ? endOfString(text, keyAt) : void 0;
			const valueAt = keyEnd ? this.#tokenFrom(keyEnd) : keyAt;
			yield {
				key: keyEnd ? JSON.parse(text.slice(keyAt, keyEnd)) : index,
				keyAt,
				valueAt
			};
			keyAt = this.#tokenFrom(this.#endOfValue(valueAt));
		}
	}
	#tokenFrom(at) {
		return matchAt(NEXT_TOKEN, this.#skimmed.plain, at)?.index ?? at;
	}
	#endOfValue(start) {
		const { plain: text, ends } = this.#skimmed;
		if (ends.has(start)) return ends.get(start);
		if (!"\"[{".includes(text[start])) return matchAt(END_OF_LITERAL, text, start).index;
		let [at, depth] = [start, 0];
		do {
			const char = text[at];
			if (char === "[" || char === "{") depth++;
			else if (char === "]" || char === "}") depth--;
			at = char === "\"" ? endOfString(text, at) : at + 1;
		} while (depth > 0);
		return at;
	}
};
// src/inventory/dialects/document.ts
const MAX_DOCUMENT_BYTES = 64 << 20;
const PASSED_ON = [
	"args",
	"env",
	"environment",
	"headers"
];
const SYNTAX_FIX = t`correct that line, and save the file as UTF-8`;
function documentOf(root) {
	return {
		root,
		repeatedKeys: () => [],
		lineOf: () => void 0
	};
}
function syntaxFault(source, format, line, reason, fix = SYNTAX_FIX) {
	const message = t`${source} is not valid ${format} at line ${line} (${reason})`;
	return new Fault("invalid-config", message, fix);
}
function jsonFix(text, { error, offset, length }) {
	if (/^Invalid(EscapeCharacter|Unicode)$/.test(printParseErrorCode(error))) return t`write each backslash twice`;
	const lookalike = /[“”‘’，：｛｝［］\u00a0\u3000]/.exec(text.slice(offset, offset + length))?.[0];
	const isOutsideString = text[offset] !== "\"";
	return lookalike && isOutsideString ? t`replace the character "${lookalike}" with its ASCII form` : SYNTAX_FIX;
}
function throwFirstError(text, source) {
	const onError = (error, offset, length, line) => {
		throw syntaxFault(source, "JSON", line + 1, printParseErrorCode(error), jsonFix(text, {
			error,
			offset,
			length
		}));
	};
	visit(text, { onError }, { allowTrailingComma: true });
	throw syntaxFault(source, "JSON", 1, t`a character that JSON does not allow`);
}
function parseJsonDocument(text, source) {
	let json;
	try {
		json = new JsonSource(text, PASSED_ON);
	} catch (error) {
		throw error instanceof NestedTooDeeply ? syntaxFault(source, "JSON", error.line, error.message) : error;
	}
	return {
		root: json.value === void 0 ? throwFirstError(text, source) : json.value,
		repeatedKeys: (path) => json.repeatedKeys(path),
		lineOf: (path) => json.lineOf(path)
	};
}
async function parseTomlDocument(text, source) {
	const { parse, TomlError } = await import("smol-toml");
	let root;
	try {
		const table = parse(text, { integersAsBigInt: "asNeeded" });
		root = JSON.parse(JSON.stringify(table, (_, value) => typeof value === "bigint" ? String(value) : value));
	} catch (error) {
		if (!(error instanceof TomlError)) throw error;
		const reason = error.message.split("\n")[0].replace("Invalid TOML document: ", "");
		throw syntaxFault(source, "TOML", error.line, excerpt(reason, 80));
	}
	const headers = new Map();
	for (const [at, line] of text.split("\n").entries()) {
		const header = /^\s*\[([^\]]*)\]/.exec(line)?.[1];
		if (header) headers.set(header.replace(/["'\s]/g, ""), at + 1);
	}
	return {
		root,
		repeatedKeys: () => [],
		lineOf: (path) => headers.get(path.join(".").replace(/\s/g, ""))
	};
}
async function readDocument(path) {
	const unreadable = (reason) => new Fault("invalid-config", t`${path} cannot be read (${reason})`, t`check the path, and who may read the file`);
	const stats = await stat(path).catch((error) => {
		if (codeOf(error) !== "ENOENT" && codeOf(error) !== "ENOTDIR") throw unreadable(codeOf(error));
	});
	if (!stats) return void 0;
	if (!stats.isFile()) throw unreadable(t`it is not a file`);
	if (stats.size > MAX_DOCUMENT_BYTES) throw unreadable(t`it is larger than ${64} MiB`);
	const text = await readText(path).catch((error) => {
		throw unreadable(codeOf(error));
	});
	if (text === void 0) return void 0;
	return /\.toml$/i.test(path) ? parseTomlDocument(text, path) : parseJsonDocument(text, path);
}
// src/settings/secrets/extract-secrets.ts
const URL_KEYS = [
	"url",
	"serverUrl",
	"httpUrl"
];
const WORD_KEYS = [
	...URL_KEYS,
	"proxy",
	"command",
	"args",
	"headersHelper"
];
const NAMED_KEYS = ["headers", "env"];
function textOf(value) {
	return typeof value === "string" || typeof value === "number" ? String(value) : "";
}
function mapFields(settings, change) {
	const changed = (value, field) => {
		const text = change(field);
		return text === field.text ? value : text;
	};
	const named = (value, key, stem) => changed(value, {
		key,
		stem,
		text: textOf(value),
		secrets: classifyValue(textOf(value), stem).secrets
	});
	const clientSecret = (value) => named(value, "oauth.clientSecret", "client_secret");
	return mapValues(settings, (value, key) => {
		if (NAMED_KEYS.includes(key) && isObject(value)) return mapValues(value, (item, name) => named(item, `${key}.${name}`, name));
		if (key === "oauth.clientSecret") return clientSecret(value);
		if (key === "oauth" && isObject(value) && value.clientSecret) return {
			...value,
			clientSecret: clientSecret(value.clientSecret)
		};
		if (!WORD_KEYS.includes(key)) return value;
		const items = Array.isArray(value) ? value : [value];
		const words = items.map(textOf);
		const list = classifyWords(words).map(({ secrets }, at) => {
			const text = words[at];
			const option = /^[\w.-]+(?==|: )/.exec(text)?.[0] ?? /^-[\w.-]+$/.exec(words[at - 1] ?? "")?.[0] ?? "";
			return changed(items[at], {
				key,
				stem: key,
				text,
				secrets,
				option
			});
		});
		return Array.isArray(value) ? list : list[0];
	});
}
function hostIn(text) {
	return /^.*(?:@|:\/\/)([\w.-]*)/s.exec(text)?.[1];
}
function placeOf({ key, option }, text, settings) {
	const url = URL_KEYS.map((urlKey) => stringOr(settings[urlKey], "")).join("");
	return JSON.stringify([
		key,
		option,
		hostIn(text),
		URL_KEYS.includes(key) || URL.parse(url)?.hostname
	]);
}
function earlierSecrets({ before, released }) {
	const [namesByPlace, wholeKeys, unused] = [
		new Map(),
		new Set(),
		new Set(released)
	];
	mapFields(before, (field) => {
		const names = secretsNamedIn(field.text);
		if (field.option === void 0 && names[0] && withoutScheme(field.text) === secretReference(names[0])) wholeKeys.add(field.key);
		const place = placeOf(field, field.text, before);
		if (!namesByPlace.has(place)) namesByPlace.set(place, []);
		for (const name of names) if (unused.delete(name)) namesByPlace.get(place).push(name);
		return field.text;
	});
	return {
		namesByPlace,
		wholeKeys
	};
}
function isAmong(key, keys) {
	return keys.some((given) => `${key}.`.toLowerCase().startsWith(`${given}.`.toLowerCase()));
}
function wholeOf(text) {
	const [value, end] = [withoutScheme(text.trim()), text.trimEnd().length];
	return value && !text.includes("${") ? [{
		start: end - value.length,
		end
	}] : void 0;
}
function extractSecrets(server, given, takenNames = new Set(), change) {
	const earlier = change && earlierSecrets(change);
	const [taken, keys] = [new Set(), new Set()];
	const secrets = {};
	const lastNumbers = new Map();
	const newName = (field) => {
		const stem = `${server}_${field.stem}`.replace(/\W+/g, "_").toUpperCase();
		let [name, number] = [stem, lastNumbers.get(stem) ?? 1];
		while (takenNames.has(name) || taken.has(name)) name = `${stem}_${++number}`;
		lastNumbers.set(stem, number);
		taken.add(name);
		return name;
	};
	return {
		settings: mapFields(given, (field) => {
			const { key, text } = field;
			if (change && !isAmong(key, change.keys)) return text;
			const spans = earlier?.wholeKeys.has(key) && wholeOf(text) || merged(field.secrets);
			if (spans.length === 0) return text;
			keys.add(key);
			const blanks = spans.map((span) => ({
				...span,
				text: secretReference("")
			}));
			const oldNames = earlier?.namesByPlace.get(placeOf(field, splice(text, blanks), given));
			const references = spans.map((span) => {
				const name = oldNames?.shift() ?? newName(field);
				secrets[name] = text.slice(span.start, span.end);
				return {
					...span,
					text: secretReference(name)
				};
			});
			return splice(text, references);
		}),
		secrets,
		keys: [...keys]
	};
}
// src/inventory/dialects/placeholders.ts
const DOLLAR_SIGN = "${DOLLAR_SIGN:-$}";
function keepAsText(draft, { isCopied }) {
	if (!JSON.stringify(draft.settings).includes("${")) return;
	const isVariable = (text, key) => classifyName(key).mentionsSecret && /^\$\{(env:)?\w+\}$/.test(withoutScheme(text));
	draft.changeText((text, key) => isVariable(text, key) ? text : text.replaceAll("${", () => `${DOLLAR_SIGN}{`));
	if (!JSON.stringify(draft.settings).includes(DOLLAR_SIGN)) return;
	draft.note(t`its client fills in no \${NAME}, so that stays text, with ${DOLLAR_SIGN} for its $`);
	const { http_headers: headers = {}, ...settings } = draft.settings;
	if (isCopied && Object.values(extractSecrets("", {
		...settings,
		headers
	}).secrets).includes("$")) draft.refuse(t`a secret holds the characters \${`, t`add the server with dsh-mcp add, and store that secret by itself`);
}
function withoutInputScope(text) {
	return text.replace(/(?<=\$\{INPUT_)[\dA-F]{6}_/g, "");
}
function inputsAsVariables(draft, { root, inputScope }) {
	draft.replaceText(/\$\{input:([^{}]+)\}/g, (whole, id) => {
		if (!inputScope && /[^\x20-\x7e]/.test(id)) return whole;
		const tag = inputScope ? `${digest([inputScope, id]).slice(0, 6)}_` : "";
		const words = id.replace(/([a-z])([A-Z])/g, "$1_$2").replace(/\W+/g, "_");
		const fallback = inputsIn(root).find((input) => input.id === id)?.default;
		const hasFallback = typeof fallback === "string" && !/[{}]/.test(fallback);
		return `\${INPUT_${(tag + words).toUpperCase()}${hasFallback ? `:-${fallback}` : ""}}`;
	});
}
function inputsIn(root) {
	return [valueAt(root, ["inputs"]) ?? valueAt(root, ["mcp", "inputs"]) ?? []].flat().filter(isObject);
}
function fillPlaceholders(draft, source) {
	const { project } = draft;
	inputsAsVariables(draft, source);
	const values = new Map([
		["userHome", homedir()],
		["pathSeparator", sep],
		["/", sep],
		["workspaceRoot", project ?? "${workspaceFolder}"]
	]);
	if (project) values.set("workspaceFolder", project).set("workspaceFolderBasename", basename(project));
	draft.replaceText(/\$\{(\w+|\/)\}/g, (whole, name) => values.get(name) ?? whole);
	if (!project) return;
	draft.replaceText(/\$\{CLAUDE_PROJECT_DIR(?::-[^{}]*)?\}/g, () => project);
	if (draft.settings.command === void 0) return;
	if (!draft.settings.cwd) {
		draft.take("cwd");
		draft.implied.cwd = project;
	}
	for (const key of ["cwd", "envFile"]) {
		const path = draft.settings[key];
		if (typeof path === "string" && !path.startsWith("${")) draft.settings[key] = resolvePath(project, path);
	}
}
// src/settings/texts.ts
function textsIn(value) {
	if (typeof value === "string") return [value];
	return typeof value === "object" && value !== null ? Object.values(value).flatMap(textsIn) : [];
}
function mapTexts(settings, change) {
	const changed = (value, key) => {
		if (typeof value === "string") return change(value, key);
		if (Array.isArray(value)) return value.map((item) => changed(item, key));
		return isObject(value) ? mapValues(value, changed) : value;
	};
	return mapValues(settings, changed);
}
// src/inventory/dialects/draft.ts
var Draft = class {
	path;
	label;
	project;
	settings;
	implied = {};
	notes = [];
	refusal;
	isBuiltIn = false;
	constructor(path, written, project) {
		this.path = path;
		this.project = project;
		this.settings = isObject(written) ? structuredClone(written) : {};
		const { name } = this.settings;
		const key = path.at(-1);
		this.label = typeof key === "string" ? key : typeof name === "string" || typeof name === "number" ? `${name}` : "";
		if (!isObject(written)) this.refuse(t`the settings are not a map of keys`, t`give command or url`);
	}
	get oauth() {
		this.settings.oauth ??= {};
		return isObject(this.settings.oauth) ? this.settings.oauth : {};
	}
	take(key) {
		const value = this.settings[key];
		delete this.settings[key];
		return value ?? void 0;
	}
	rename(names) {
		for (const [theirs, ours] of Object.entries(names)) {
			const value = this.take(theirs);
			if (value === void 0) continue;
			const present = this.settings[ours];
			this.settings[ours] = isObject(present) && isObject(value) ? {
				...present,
				...value
			} : value;
		}
	}
	namesIn(key, value) {
		if (value === void 0 || value === null) return void 0;
		if (Array.isArray(value) && value.every((item) => typeof item === "string")) return value;
		this.refuse(t`${key} is not valid`, t`${key} must be a list of names`);
	}
	addTools(list, tools = []) {
		if (tools.length > 0) this.settings[list] = [...new Set([this.settings[list] ?? [], tools].flat())];
	}
	askAlways(reason) {
		this.settings.toolApproval = "always";
		this.take("allowTools");
		this.note(t`each of its tools asks first, because ${reason}`);
	}
	note(text) {
		if (!this.notes.some((note) => String(note) === text.english)) this.notes.push(text);
	}
	changeText(change) {
		this.settings = mapTexts(this.settings, change);
	}
	replaceText(pattern, replace) {
		this.changeText((text) => text.replace(pattern, replace));
	}
	switchOff(reason) {
		this.settings.disabled = true;
		if (reason) this.note(reason);
	}
	refuse(message, fix) {
		this.refusal ??= new Fault("invalid-config", message, fix);
	}
	refuseAsBuiltIn() {
		this.isBuiltIn = true;
		this.refuse(t`this server is built into the other client, or into an extension of it`, t`leave it out`);
	}
};
// src/inventory/dialects/dialect.ts
function draftsAt(source, path) {
	const servers = valueAt(source.root, path);
	if (servers === void 0 || servers === null) return void 0;
	if (typeof servers !== "object") {
		const message = t`${path.join(".")} in ${source.name} is not valid`;
		throw new Fault("invalid-config", message, t`it must be a map of names to servers`);
	}
	return (Array.isArray(servers) ? [...servers.entries()] : Object.entries(servers)).map(([key, server]) => new Draft([...path, key], server, source.project));
}
function isServer(value) {
	const keys = [
		"command",
		"url",
		"serverUrl",
		"httpUrl",
		"baseUrl"
	];
	if (!isObject(value)) return false;
	return keys.some((key) => typeof value[key] === "string" || Array.isArray(value[key])) || isServer(value.transport);
}
function standardDrafts(source) {
	const lists = [
		["mcpServers"],
		["servers"],
		["mcp", "servers"]
	].flatMap((path) => {
		const drafts = draftsAt(source, path);
		return drafts ? [{
			key: path.join("."),
			drafts
		}] : [];
	});
	const [used, ...others] = lists.filter(({ drafts }) => drafts.length > 0);
	for (const { key } of others) used.drafts[0].notes.push(t`the servers under ${key} are not read, since ${used.key} is`);
	if (lists.length > 0) return used?.drafts ?? [];
	if (typeof source.root !== "object" || /(settings(\.local)?|\.claude|desktop_config)\.json$/.test(source.name)) return void 0;
	const drafts = draftsAt(source, [])?.filter(({ label }) => label !== "$schema" && label !== "inputs");
	return drafts?.some(({ settings }) => isServer(settings)) && !drafts.some(({ refusal }) => refusal) ? drafts : void 0;
}
function folderFrom(variable, ...path) {
	return process.env[variable]?.trim() || join(homedir(), ...path);
}
function pathsIn(folder, names = /./) {
	try {
		return readdirSync(folder).flatMap((name) => names.test(name) ? join(folder, name) : []);
	} catch {
		return [];
	}
}
function applicationFolder(name) {
	if (WINDOWS) return join(folderFrom("APPDATA", "AppData", "Roaming"), name);
	if (MACOS) return join(homedir(), "Library", "Application Support", name);
	return join(folderFrom("XDG_CONFIG_HOME", ".config"), name);
}
const standard = {
	id: "standard",
	title: "mcpServers",
	userFiles: () => [],
	projectFiles: [],
	read: standardDrafts
};
// src/inventory/dialects/rule-files.ts
const RESTRICTS = /permission|polic(y|ies)|hooks|den(y|ied)|disable|exclude|block|allow|restrict|(black|white)_?list/i;
function projectFolders({ project, cwd }) {
	const folders = [project ?? cwd];
	const top = checkoutOf(folders[0])?.top;
	while (top !== void 0 && folders.at(-1) !== top) folders.push(dirname(folders.at(-1)));
	return folders;
}
async function readRuleFiles(paths, drafts) {
	const files = [...new Set(drafts.length > 0 ? paths : [])].map(async (path) => {
		try {
			const document = await readDocument(path);
			return document ? [{
				path,
				root: document.root
			}] : [];
		} catch (error) {
			if (!(error instanceof Fault)) throw error;
			for (const draft of drafts) draft.askAlways(t`${error.words.message}, and it may have rules for it`);
			return [];
		}
	});
	return (await Promise.all(files)).flat();
}
async function ruleFilesOf(source, paths, drafts) {
	const others = source.isInPlace ? paths.filter((path) => path !== source.name) : [];
	return [{
		path: source.name,
		root: source.root
	}, ...await readRuleFiles(others, drafts)];
}
function mayMatch(matcher, prefix) {
	return matcher.split("|").some((alternative) => {
		const [, start = "", rest = ""] = /^[\s(^]*([\w-]*)[\s)$]*(.*)/s.exec(alternative);
		return prefix.startsWith(start) || start.startsWith(prefix) || /^(?!mcp)[a-z_]/.test(start) && rest !== "";
	});
}
function askIfHooked(draft, { path, root }, event, prefix = "") {
	if ([valueAt(root, ["hooks", event]) ?? []].flat().some((hook) => mayMatch(stringOr(valueAt(hook, ["matcher"]), ""), prefix))) draft.askAlways(t`a ${event} hook in ${path} may refuse its calls, and dsh does not run that hook`);
}
function askIfOtherRules(drafts, { name, root }, readKeys = []) {
	const serverKeys = new Set(drafts.flatMap(({ path }) => [path[0], `${path[0]}.${path[1]}`]));
	const entriesOf = (value) => isObject(value) && !isServer(value) ? Object.entries(value) : [];
	const entries = entriesOf(root).flatMap(([key, value]) => RESTRICTS.test(key) ? [[key, value]] : entriesOf(value).map(([inner, part]) => [`${key}.${inner}`, part]));
	for (const [key, value] of entries) {
		if (!RESTRICTS.test(key) || isEmpty(value) || serverKeys.has(key)) continue;
		if (readKeys.some((read) => `${key}.`.startsWith(`${read}.`))) continue;
		const text = JSON.stringify([key, value]).toLowerCase();
		const concernsAll = /mcp|tool|server|"\*"/.test(text);
		for (const draft of drafts) if (concernsAll || text.includes(draft.label.toLowerCase())) draft.askAlways(t`"${excerpt(key, 60)}" in ${name} may restrict it, and dsh cannot read those rules`);
	}
}
function selects(value, levels = 2) {
	if (levels === 0 || typeof value !== "object" || value === null) return false;
	return Object.entries(value).some(([key, inner]) => inner === false || key === "include" || RESTRICTS.test(key) || selects(inner, levels - 1));
}
function askIfOtherKeys(draft) {
	for (const [key, value] of Object.entries(draft.settings)) {
		if (KEYS.includes(key) || isEmpty(value) || value === "never") continue;
		if (/filter|(?<!auto.?)approv|confirm|polic(y|ies)|hooks/i.test(key) || /tool/i.test(key) && selects(value)) draft.askAlways(t`its key "${excerpt(key, 60)}" may restrict its tools, and dsh cannot read that`);
	}
}
// src/inventory/sources/config-file.ts
function nameSoFar({ path, label }, root) {
	const ran = /^(mcpServers|servers|mcp\.servers)$/.test(path.slice(0, -1).join(".")) && [
		"command",
		"url",
		"serverUrl"
	].some((key) => typeof valueAt(root, [...path, key]) === "string");
	const key = path.at(-1);
	return ran ? establishedName(typeof key === "string" ? key : label) : void 0;
}
async function listServersIn(document, dialect, origin) {
	const { root } = document;
	const source = {
		...origin,
		root
	};
	return (await dialect.read(source))?.map((draft) => {
		translateCommonKeys(draft);
		if (source.isCopied) askIfOtherKeys(draft);
		if (JSON.stringify([draft.label, draft.settings]).includes("�")) draft.refuse(t`the settings hold a character that is not UTF-8`, t`save the file as UTF-8`);
		fillPlaceholders(draft, source);
		const { path, label, project, settings, implied, refusal, isBuiltIn } = draft;
		const repeated = document.repeatedKeys(path).map((keys) => t`"${excerpt(String(keys.at(-1)), 60)}" is written twice, and only the last one counts`);
		const line = document.lineOf(path);
		return {
			label,
			path,
			established: nameSoFar(draft, root),
			scope: path[0] === "projects" ? project : void 0,
			place: line ? t`${origin.name}, line ${line}` : origin.name,
			project,
			settings,
			implied,
			notes: [...draft.notes, ...repeated],
			refusal,
			isBuiltIn
		};
	});
}
async function readClientFile(path, cwd, { isCopied = false } = {}) {
	const document = await readDocument(path);
	if (!document) return void 0;
	const { identifyFile, inputScopeOf } = await import("./identify.js");
	const { dialect, ...place } = identifyFile(path, document.root);
	return {
		dialect,
		servers: await listServersIn(document, dialect, {
			...place,
			name: path,
			cwd,
			isCopied,
			inputScope: inputScopeOf(path, isCopied)
		})
	};
}
function noServersFault(source) {
	return new Fault("invalid-config", t`${source} lists no servers`, t`put them under the key mcpServers`);
}
async function readConfigFile(configFile, home, cwd) {
	if (typeof configFile !== "string" || configFile === "") throw new Fault("invalid-config", t`configFile is not valid`, t`configFile must be the path of a JSON or TOML file`);
	const path = resolvePath(home, configFile);
	const file = await readClientFile(path, cwd);
	if (!file) throw new Fault("invalid-config", t`${path} does not exist`, t`correct configFile; a relative path starts at the dsh home`);
	if (!file.servers) throw noServersFault(path);
	return file.servers;
}
export { OTHER_SPELLINGS, applicationFolder, applyFileRules, askIfHooked, askIfOtherRules, callbackKeys, commandWords, documentOf, draftsAt, extractSecrets, folderFrom, isServer, keepAsText, listServersIn, mapTexts, mayBeSeconds, noServersFault, oauthInCamelCase, parseJsonDocument, parseTomlDocument, pathsIn, projectFolders, readClientFile, readConfigFile, readDocument, readRuleFiles, ruleFilesOf, shellLine, standard, standardDrafts, textsIn, timeoutInMilliseconds, timeoutInSeconds, withoutInputScope };
