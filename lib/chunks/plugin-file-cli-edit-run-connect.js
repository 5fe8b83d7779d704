import { createHash } from "node:crypto";
// src/language/text.ts
const ENGLISH = {};
const isChinese = (locale) => /^zh(?![a-z])/i.test(locale ?? "");
var Text = class {
	english;
	#write;
	constructor(write) {
		this.english = write(ENGLISH);
		this.#write = write;
	}
	in(dictionary) {
		return this.#write(dictionary);
	}
	toString() {
		return this.english;
	}
	toJSON() {
		return this.english;
	}
};
function translate(words, dictionary) {
	return typeof words === "string" ? words : words.in(dictionary);
}
function translated(data, dictionary) {
	function replacer(key, value) {
		const held = this[key];
		return held instanceof Text ? held.in(dictionary) : value;
	}
	return JSON.parse(JSON.stringify(data, replacer));
}
function templateOf(parts) {
	return parts.reduce((template, part, at) => `${template}{${at - 1}}${part}`);
}
function t(parts, ...values) {
	const template = templateOf(parts);
	return new Text((dictionary) => (Object.hasOwn(dictionary, template) ? dictionary[template] : template).replace(/\{(\d+)\}/g, (_, at) => {
		const value = values[Number(at)];
		return value instanceof Text ? value.in(dictionary) : String(value);
	}));
}
function recalled(words) {
	if (words instanceof Text) return words;
	return new Text((dictionary) => Object.hasOwn(dictionary, words) ? dictionary[words] : words);
}
function mapText(words, change) {
	return new Text((dictionary) => change(translate(words, dictionary)));
}
function joined(parts, separator = "") {
	return new Text((dictionary) => parts.map((part) => part && translate(part, dictionary)).filter(Boolean).join(translate(separator, dictionary)));
}
function distinct(list) {
	return [...new Map(list.map((words) => [String(words), words])).values()];
}
const listOf = (items) => joined(items, t`, `);
const clauses = (items) => joined(items, t`; `);
const sentences = (...parts) => joined(parts, t` `);
const paragraphs = (...parts) => joined(parts, "\n\n");
const MIN_RUN_LENGTH = 8;
const RANDOM_SCORE = 5;
const CREDENTIAL_WORD = /(authorization|api_?key|private_?key|token|secret|pass(wo?r?d|wort|_?phrase|code)|bearer|cookie|mnemonic|(seed|recovery)_phrase)s?(_|$)|(^|_)(pat|psw|mima)$|((?<!by|com|ask)pass|pwd?)$|_(pass|pwd|pat)_/;
const KEY_WORD = /((?<!mon|val|hot)key|auth|credential|signature|jwt)s?(_|$)|(^|_)(creds?|dsn|sig|salt|pepper|pin|psk|t?otp)$/;
const WEAK_WORD = /(project|space|team|issue|partition|sort|row|primary|object|cache|routing|public)_?keys?$|^o?auth$|tokens$/;
const LAST_KEY_WORD = /(key|auth|credential|signature|jwt|cred|dsn|sig|salt|pepper|pin|psk|otp|code|id)s?$/;
const IDENTIFIER = /(^|_)((?<!(secret|key|token|session)_)id|uid|uuid|guid|name|(pg)?user|username|email|account|tenant|org|organization|project|workspace|subscription|(pg)?database|db|dbname|catalog|bucket|(pg)?host|hostname|domain|region|profile|model|version|ref|rev|revision|branch|commit|sha|digest|checksum|fingerprint|container|device|serial)s?$/;
const SETTING = /(^|_)(max|min|num)_|^(no|use|enable|disable|allow|skip|show|require)_|(^|_)(path|file|dir|directory|folder|home|sock|url|uri|endpoint|(pg)?port|type|mode|method|mechanism|alias|interval|scheme|provider|backend|storage|store|source|env|var|command|cmd|stdin|header|prefix|scope|enabled|required|limit|budget|count|size|length|ttl|timeout|expiry|seconds|ms)s?$/;
const CODE = /(^|_)(repo|repositor(y|ie)|package|module|image|action|from)s?$/;
const PATH = /^(~|\.\.?|[A-Za-z]:|\$[A-Z_]+|%\w+%)[\\/]|^\\\\|^\/([a-z]{3,}|Users|Volumes|Library|Applications)(\/|$)|^\/[a-z][a-z\d_-]*\/\w[\w./-]*$/;
const UUID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/i;
const UUID_IN_PATH = new RegExp(String.raw`(?<=[/\\][\w{-]{0,40})${UUID.source}`, "gi");
const WALLET_WORDS = /^[a-z]{3,8}( [a-z]{3,8}){11}(( [a-z]{3,8}){3}){0,4}$/;
const APP_PASSWORD = /^[a-z]{4}([ -][a-z]{4}){3}$/;
const SCHEME = /^(bearer|basic|token|api-?key|key|bot|ssws)\s+/i;
function snakeCase(name) {
	return (name.replace(/([a-z])([A-Z])/g, "$1_$2").match(/[A-Za-z]+/g) ?? []).join("_").toLowerCase();
}
function kindOf(words) {
	const isCredential = CREDENTIAL_WORD.test(words);
	if (IDENTIFIER.test(words) && !isCredential) return "identifier";
	if (IDENTIFIER.test(words) || SETTING.test(words)) return "setting";
	if (WEAK_WORD.test(words)) return "key-or-setting";
	if (isCredential) return "credential";
	if (!KEY_WORD.test(words)) return "unknown";
	return LAST_KEY_WORD.test(words) ? "key" : "key-or-setting";
}
function classifyName(name) {
	const words = snakeCase(name);
	const mentionsSecret = CREDENTIAL_WORD.test(words) || KEY_WORD.test(words);
	return {
		kind: kindOf(words),
		mentionsSecret,
		namesCode: CODE.test(words)
	};
}
function isKeyLike({ kind }) {
	return kind === "credential" || kind === "key" || kind === "key-or-setting";
}
function withoutScheme(value) {
	return value.replace(SCHEME, "");
}
function isWordOrNumber(value) {
	return value.length < 16 && /^([A-Za-z][a-z]*|[A-Z]+|[\d.]+)$/.test(value);
}
function isReadableName(value) {
	return value.split(/[-_.]/).every((part) => /^([A-Za-z][a-z]{0,11}|[A-Z]{2,12}|\d{1,4})$/.test(part));
}
function isPath(value) {
	return PATH.test(value);
}
function withoutPaths(value) {
	const rest = value.replace(/[^:;]+/g, (part) => isPath(part) ? "" : part);
	return rest.split(/[/\\]/).length > 2 && !/^[^/\\]*\w[.:]\w/.test(rest) ? rest.replace(UUID_IN_PATH, "") : rest;
}
function randomScore(run) {
	const parts = run.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g) ?? [];
	const scraps = parts.filter((part) => part.length < 3 || !/[aeiouy]/i.test(part)).length;
	const heaps = parts.flatMap((part) => part.match(/[^aeiouy\d]{4,}/gi) ?? []);
	const [letters, vowels] = [run.replace(/\d/g, "").length, run.replace(/[^aeiou]/gi, "").length];
	const lacksVowels = letters >= 12 && vowels < letters / 4;
	return scraps + heaps.reduce((sum, heap) => sum + heap.length - 3, 0) + (lacksVowels ? 2 : 0);
}
function isRandomRun(run) {
	return run.length >= 12 && !/[^\da-f]/i.test(run) && /\d/.test(run) && /\D/.test(run) || run.length >= MIN_RUN_LENGTH && randomScore(run) >= RANDOM_SCORE;
}
function hasRandomGroups(runs) {
	const mixed = runs.filter((run) => run.length >= 4 && /\d[a-z]+\d|[a-z]\d+[a-z]/i.test(run));
	return mixed.length >= 3 || mixed.length === 2 && runs.length >= 4 && runs.every((run) => run.length === runs[1].length);
}
function looksRandom(value) {
	if (isPath(value) || /\.[a-z]{1,5}(:\d+)?$|:\/\//.test(value)) return false;
	const runs = value.match(/[A-Za-z\d]+/g) ?? [];
	return UUID.test(value) || runs.some(isRandomRun) || hasRandomGroups(runs);
}
function looksLikePassword(value) {
	return [
		/[a-z]/,
		/[A-Z]/,
		/\d/,
		/[!#$%^&*?@]/
	].every((kind) => kind.test(value)) && value.length >= MIN_RUN_LENGTH && !/[\s/\\[{]|\.[a-z\d]{1,5}$/.test(value);
}
function isJumble(value) {
	if (!/^(?=.*[a-z])(?=.*[A-Z])(?=.*[!#$%^&*?@~<>|`])[!-~]{12,128}$/.test(value) || /\.[a-z\d]{1,5}$/.test(value)) return false;
	return value.match(/[A-Z][a-z]{2,}|[a-z]+|[A-Z]+|\d+|[^A-Za-z\d]+/g).length >= value.length * .55 && value.replace(/[^A-Za-z\d]/g, "").length > value.length / 2;
}
function looksLikeWholeSecret(value) {
	return WALLET_WORDS.test(value) || APP_PASSWORD.test(value) || isJumble(value) && !isPath(value);
}
function looksLikeToken(value) {
	return (/^[A-Za-z][A-Za-z\d]{1,11}[-_.][\w.+/=-]{29,}$/.test(value) && !UUID.test(value) || /^eyJ[\w-]+\.[\w.-]+$/.test(value)) && looksRandom(value);
}
// src/fault/redact.ts
const MASK = "[redacted]";
const INVISIBLE = /(?!\n)[\p{Cf}\p{Cc}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;
const MAX_READ_LENGTH = 65536;
const SENTENCE_END = ".,:;)";
const TERMINAL_SEQUENCE = /(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\x9c]*(?:[\x07\x9c]|\x1b\\)|\x1b[ -/]*[0-~]/g;
function redactUserinfo(userinfo) {
	const [user = "", password] = userinfo.split(":", 2);
	return (looksRandom(user) ? MASK : user) + (password === void 0 ? "" : `:${MASK}`);
}
function redactQuery(url) {
	const start = url.indexOf("?");
	if (start === -1) return url;
	let end = url.length;
	while (SENTENCE_END.includes(url[end - 1])) end--;
	return `${url.slice(0, start)}?${MASK}${url.slice(end)}`;
}
function redactUrls(text) {
	return text.replace(/:\/\/([^\s/?#"'<>]+)@/g, (_, userinfo) => `://${redactUserinfo(userinfo)}@`).replace(/:\/\/[^\s"'<>?]*(?:\?[^\s"'<>，。；：）”]*)?/g, redactQuery);
}
function printable(text) {
	return text.replace(TERMINAL_SEQUENCE, "").replace(/(?![\n\t])[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu, "").toWellFormed();
}
function unicodeEscapes(text) {
	return text.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
function visibleJson(value, indent) {
	return JSON.stringify(value, void 0, indent).replace(INVISIBLE, unicodeEscapes);
}
function truncate(text, length) {
	return text.length > length ? `${text.slice(0, length).toWellFormed()}…` : text;
}
function excerpt(text, length = 200) {
	return truncate(redactUrls(printable(text.slice(0, MAX_READ_LENGTH))).replace(/\s+/g, " ").trim(), length);
}
// src/fault/shortage.ts
const FREE_SPACE = t`free some space on that disk`;
const CLOSE_PROGRAMS = t`close some programs, or use fewer servers`;
const SHORTAGES = new Map([
	["ENOSPC", {
		reason: t`the disk is full`,
		fix: FREE_SPACE
	}],
	["EDQUOT", {
		reason: t`the disk quota is used up`,
		fix: t`${FREE_SPACE}, or raise the quota`
	}],
	["EFBIG", {
		reason: t`there is no room for a file of this size`,
		fix: t`${FREE_SPACE}, or raise the limit (ulimit -f)`
	}],
	["EMFILE", {
		reason: t`this process has too many open files`,
		fix: t`raise the limit (ulimit -n), or use fewer servers`
	}],
	["ENFILE", {
		reason: t`the system has too many open files`,
		fix: CLOSE_PROGRAMS
	}],
	["ENOMEM", {
		reason: t`the system is out of memory`,
		fix: CLOSE_PROGRAMS
	}]
]);
const PROCESSES = {
	reason: t`there are too many processes`,
	fix: t`${CLOSE_PROGRAMS}, or raise the limit (ulimit -u)`
};
function shortageOf(error) {
	if (!(error instanceof Error)) return void 0;
	const { code, syscall } = error;
	const shortage = code === "EAGAIN" && syscall?.startsWith("spawn") ? PROCESSES : SHORTAGES.get(code);
	return shortage && {
		reason: t`${shortage.reason} (${code})`,
		fix: shortage.fix
	};
}
// src/fault/fault.ts
const REMEDIES = {
	"invalid-config": "user",
	"missing-secret": "user",
	"command-not-found": "user",
	"sandbox-unavailable": "user",
	"untrusted-folder": "user",
	"not-approved": "user",
	exited: "time",
	dns: "time",
	refused: "time",
	tls: "time",
	proxy: "time",
	timeout: "time",
	"connection-lost": "time",
	"http-error": "time",
	"rate-limited": "time",
	"not-mcp": "time",
	protocol: "time",
	"too-large": "time",
	"name-conflict": "user",
	"token-rejected": "user",
	"proof-rejected": "time",
	forbidden: "user",
	"refused-by-policy": "user",
	"sign-in-required": "sign-in",
	"sign-in-failed": "sign-in",
	"insufficient-scope": "sign-in",
	"registration-refused": "user",
	"auth-server-unavailable": "time",
	"store-unavailable": "user",
	"out-of-resources": "time",
	"plugin-replaced": "user"
};
const safeToShow = (words) => mapText(words, (text) => redactUrls(printable(text)));
var Fault = class Fault extends Error {
	name = "Fault";
	cause;
	fix;
	words;
	details;
	constructor(cause, message, fix, details = {}) {
		const words = {
			cause,
			message: safeToShow(message),
			fix: safeToShow(fix)
		};
		super(words.message.english);
		this.cause = cause;
		this.fix = words.fix.english;
		this.words = words;
		this.details = details;
	}
	get remedy() {
		return this.details.remedy ?? REMEDIES[this.cause];
	}
	with(details) {
		return new Fault(this.cause, this.words.message, this.words.fix, {
			...this.details,
			...details
		});
	}
	toJSON() {
		return {
			cause: this.cause,
			message: this.message,
			fix: this.fix
		};
	}
};
var TextError = class extends Error {
	words;
	constructor(words) {
		super(String(words));
		this.words = words;
	}
};
const RPC_CODES = {
	parseError: -32700,
	methodNotFound: -32601,
	invalidParams: -32602,
	internalError: -32603,
	headerMismatch: -32020,
	unsupportedProtocolVersion: -32022,
	urlElicitationRequired: -32042
};
var RpcError = class extends Error {
	code;
	data;
	constructor(code, message, data) {
		super(message.toWellFormed());
		this.code = code;
		this.data = data;
	}
};
function faultText(fault) {
	const { cause, message, fix } = fault instanceof Fault ? fault.words : fault;
	return t`${cause}: ${mapText(message, (text) => text.replace(/[.。]$/, ""))}. Fix: ${fix}`;
}
function describeFault(fault) {
	return faultText(fault).english;
}
function messageOf(error) {
	return error instanceof Error ? error.message : String(error);
}
function wordsOf(error) {
	if (error instanceof Fault) return error.words.message;
	return error instanceof TextError && String(error.words) === error.message ? error.words : messageOf(error);
}
function codeOf(error) {
	return error instanceof Error && "code" in error && typeof error.code === "string" ? error.code : void 0;
}
function outOfResources(what, error, details) {
	const shortage = shortageOf(error);
	return shortage && new Fault("out-of-resources", t`${what}: ${shortage.reason}`, shortage.fix, details);
}
function toFault(error) {
	if (error instanceof Fault) return error;
	if (error instanceof Error && error.cause instanceof Fault) return error.cause;
	const shortage = outOfResources(t`the plugin cannot go on`, error);
	if (shortage) return shortage;
	if (codeOf(error)?.endsWith("MODULE_NOT_FOUND")) return new Fault("plugin-replaced", t`a file of this plugin is gone, as after an update: ${excerpt(messageOf(error))}`, t`restart dsh; if that does not help, install the plugin again`);
	return new Fault("protocol", t`the server's answer could not be used: ${error instanceof Error && "code" in error && typeof error.code === "number" ? `${error.code} ` : ""}${mapText(wordsOf(error), excerpt)}`, t`update the server, or set protocolVersion to one that it speaks (such as legacy)`);
}
function explained(error) {
	throw new Error(describeFault(toFault(error)));
}
function tooLarge(limit, unit = t`bytes`) {
	return new Fault("too-large", t`the server sent a message of more than ${limit} ${unit}`, t`ask for less at a time, or raise maxMessageBytes`);
}
function timedOut(what, ms, key) {
	return new Fault("timeout", t`${what} within ${ms} ms`, t`check that the server is working, or raise ${key}`);
}
function connectionLost(what, details) {
	return new Fault("connection-lost", what, t`try again; if it recurs, look at the server's own log`, details);
}
// src/platform/system.ts
const WINDOWS = process.platform === "win32";
const MACOS = process.platform === "darwin";
const KEYRING_TIMEOUT_MS = MACOS ? 12e4 : 2e4;
const UNLOCK_KEYRING = MACOS ? t`unlock the keychain, and choose Always Allow when it asks` : t`unlock the keyring`;
const PRIVATE_FILE = WINDOWS ? t`a file that has the permissions of its folder` : t`a file that only you can read`;
function variableKey(name) {
	return WINDOWS ? name.toUpperCase() : name;
}
function readVariable(env, name) {
	return Object.entries(env).findLast(([other]) => variableKey(other) === variableKey(name))?.[1];
}
function mergeVariables(...layers) {
	const byKey = new Map(layers.flatMap(Object.entries).map((entry) => [variableKey(entry[0]), entry]));
	return Object.fromEntries(byKey.values());
}
function describeExitCode(code) {
	return code > 65535 ? t`code 0x${code.toString(16).toUpperCase()}` : t`code ${code}`;
}
// src/platform/json/json.ts
function isObject(value) {
	return typeof value === "object" && value !== null && !Array.isArray(value);
}
function parseJson(text) {
	try {
		return JSON.parse(text);
	} catch {
		return;
	}
}
function stringOr(value, fallback) {
	return typeof value === "string" && value !== "" ? value : fallback;
}
function stringsIn(value) {
	return Array.isArray(value) ? value.filter((item) => typeof item === "string") : [];
}
function holds(value, test) {
	return test(value) || typeof value === "object" && Object.values(value ?? {}).some((part) => holds(part, test));
}
function valueAt(root, keys) {
	let value = root;
	for (const key of keys) {
		if (typeof value !== "object" || value === null || !Object.hasOwn(value, key)) return void 0;
		value = value[key];
	}
	return value;
}
function mapValues(object, map) {
	return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, map(value, key)]));
}
function digest(value) {
	return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 32);
}
// src/platform/json/json-text.ts
const JSON_WITH_SOURCE = JSON;
const MAX_INDENT = 16;
const KEY_CHARS = 64;
function endOfString(text, start) {
	for (let quote = text.indexOf("\"", start + 1); quote !== -1; quote = text.indexOf("\"", quote + 1)) {
		let backslashes = 0;
		while (text[quote - 1 - backslashes] === "\\") backslashes++;
		if (backslashes % 2 === 0) return quote + 1;
	}
	return text.length;
}
function replaceTokens(text, token, replace) {
	const pattern = new RegExp(`"|${token.source}`, "g");
	const parts = [];
	let copied = 0;
	for (let match; match = pattern.exec(text);) {
		if (match[0] === "\"") {
			pattern.lastIndex = endOfString(text, match.index);
			continue;
		}
		parts.push(text.slice(copied, match.index), replace(match[0], match.index));
		copied = pattern.lastIndex;
	}
	return parts.join("") + text.slice(copied);
}
function isLongInteger(text) {
	return /^-?[1-9]\d{15,}(\.0+)?$/.test(text) && !Number.isSafeInteger(Number(text));
}
function quoteLongIntegers(text, exceptAfter) {
	if (!/(?:^|[:,[])\s*-?\d{16}/.test(text)) return text;
	return replaceTokens(text, /(?<![\d.eE+-])-?\d{16}[\d.eE+-]*/, (number, at) => isLongInteger(number) && !exceptAfter?.test(text.slice(Math.max(0, at - KEY_CHARS), at)) ? `"${number}"` : number);
}
function mayBeRounded(value) {
	return typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER;
}
function isExactNumber(value) {
	return JSON_WITH_SOURCE.isRawJSON(value);
}
function parseToSend(text) {
	if (!/\d{16}|\d[eE]/.test(text)) return parseJson(text);
	try {
		return JSON_WITH_SOURCE.parse(text, (_key, value, { source }) => mayBeRounded(value) ? JSON_WITH_SOURCE.rawJSON(source) : value);
	} catch {
		return;
	}
}
function indentJson(text) {
	let depth = 0;
	const newLine = () => `\n${" ".repeat(Math.min(depth, MAX_INDENT))}`;
	return replaceTokens(text, /\{\s*\}|\[\s*\]|[{}[\],:]|\s+/, (token) => {
		if (token === ",") return `,${newLine()}`;
		if (token === ":") return ": ";
		if (token === "{" || token === "[") {
			depth++;
			return token + newLine();
		}
		if (token !== "}" && token !== "]") return token.trim();
		depth--;
		return newLine() + token;
	});
}
export { ENGLISH, Fault, INVISIBLE, KEYRING_TIMEOUT_MS, MACOS, MASK, PRIVATE_FILE, RPC_CODES, RpcError, Text, TextError, UNLOCK_KEYRING, WINDOWS, classifyName, clauses, codeOf, connectionLost, describeExitCode, describeFault, digest, distinct, endOfString, excerpt, explained, faultText, holds, indentJson, isChinese, isExactNumber, isKeyLike, isLongInteger, isObject, isPath, isReadableName, isWordOrNumber, joined, listOf, looksLikePassword, looksLikeToken, looksLikeWholeSecret, looksRandom, mapText, mapValues, mayBeRounded, mergeVariables, messageOf, outOfResources, paragraphs, parseJson, parseToSend, printable, quoteLongIntegers, readVariable, recalled, redactUrls, sentences, shortageOf, stringOr, stringsIn, t, timedOut, toFault, tooLarge, translate, translated, truncate, unicodeEscapes, valueAt, variableKey, visibleJson, withoutPaths, withoutScheme, wordsOf };
