import { Fault, WINDOWS, codeOf, digest, excerpt, isObject, outOfResources, t } from "./plugin-file-cli-edit-run-connect.js";
import { MAX_TIMER_MS, ignore, onProcessEnd, sleep } from "./plugin-file-edit-run-connect.js";
import { closestWord, foldWord, isInside, isSamePath, realPath } from "./plugin-file-cli-edit-run.js";
import { randomBytes, randomUUID } from "node:crypto";
import { lstatSync, readFileSync, readdirSync, rmSync, statSync, unwatchFile, watchFile } from "node:fs";
import { mkdir, open, readFile, readdir, readlink, realpath, rename, rm, stat } from "node:fs/promises";
import { basename, dirname, isAbsolute, join, relative, resolve } from "node:path";
import { homedir } from "node:os";
import { isDeepStrictEqual } from "node:util";
import * as v from "valibot";
// src/platform/files/busy-files.ts
const MAX_WAIT_MS = 5e3;
const POLL_MS = 20;
async function retryWhileBusy(operation) {
	const deadline = performance.now() + MAX_WAIT_MS;
	for (;;) {
		try {
			return await operation();
		} catch (error) {
			if (!(WINDOWS && /^(EPERM|EBUSY|EACCES)$/.test(codeOf(error) ?? "")) || performance.now() > deadline) throw error;
		}
		await sleep(POLL_MS * (.5 + Math.random()));
	}
}
// src/platform/files/files.ts
const WATCH_INTERVAL_MS = 500;
const OWNER_ONLY = 384;
const DRAFT_SUFFIX = /^(\.\d{17}\.bak)?\.[\da-f]{8}\.tmp$/;
const lastWrites = new Map();
const prunedFolders = new Set();
async function makePrivateFolder(path) {
	await mkdir(path, {
		recursive: true,
		mode: 448
	});
}
function ignoreMissing(error) {
	if (codeOf(error) !== "ENOENT") throw error;
}
async function followLinks(path) {
	const real = await realpath(path).catch(ignoreMissing);
	if (real) return real;
	const target = await readlink(path).catch(ignoreMissing);
	return target ? followLinks(resolve(await realpath(dirname(path)), target)) : path;
}
async function withDraft(path, content, { mode, fsync = true }, use) {
	const old = await stat(path).catch(ignoreMissing);
	const permissions = mode ?? old?.mode;
	const draft = `${path}.${randomUUID().slice(0, 8)}.tmp`;
	const file = await open(draft, "wx", permissions);
	const discard = () => {
		try {
			rmSync(draft, { force: true });
		} catch {}
	};
	const cancelCleanup = onProcessEnd(discard);
	try {
		try {
			await file.writeFile(content);
			if (old) await file.chown(old.uid, old.gid).catch(ignore);
			if (permissions !== void 0) await file.chmod(permissions).catch(ignore);
			if (fsync) await file.sync();
		} finally {
			await file.close();
		}
		await use?.(draft);
	} finally {
		cancelCleanup();
		discard();
	}
}
function writeWhole(path, content, options = {}) {
	const write = async () => {
		const real = await followLinks(path);
		await makePrivateFolder(dirname(real));
		await withDraft(real, content, options, async (draft) => {
			await options.beforeReplace?.();
			await retryWhileBusy(() => rename(draft, real));
		});
	};
	const written = (lastWrites.get(path) ?? Promise.resolve()).then(write, write).finally(() => {
		if (lastWrites.get(path) === written) lastWrites.delete(path);
	});
	lastWrites.set(path, written);
	return written;
}
function writePrivate(path, text, options) {
	return writeWhole(path, text, {
		...options,
		mode: OWNER_ONLY
	});
}
function throwUnwritable(path, error) {
	if (!codeOf(error)) throw error;
	throw outOfResources(t`${path} was not changed`, error) ?? new Fault("invalid-config", t`${path} cannot be written (${codeOf(error)})`, t`make it and its folder writable`);
}
async function assertRoomFor(path, growth) {
	const real = await followLinks(path);
	await makePrivateFolder(dirname(real));
	const size = (await stat(real).catch(ignoreMissing))?.size ?? 0;
	await withDraft(real, randomBytes(size + growth), {
		mode: OWNER_ONLY,
		fsync: false
	});
}
async function readText(path) {
	const bytes = await retryWhileBusy(() => readFile(path)).catch(ignoreMissing);
	return bytes && new TextDecoder().decode(bytes);
}
async function removeDrafts(realPath) {
	const [folder, name] = [dirname(realPath), basename(realPath)];
	for (const entry of await readdir(folder).catch(() => [])) if (entry.startsWith(name) && DRAFT_SUFFIX.test(entry.slice(name.length))) await rm(join(folder, entry), { force: true }).catch(ignore);
}
async function removeFile(path) {
	const real = await followLinks(path);
	await retryWhileBusy(() => rm(real, { force: true }));
	await removeDrafts(real);
}
async function pruneFolderOnce(folder, keptMs) {
	if (prunedFolders.has(folder)) return;
	prunedFolders.add(folder);
	for (const path of (await readdir(folder)).map((name) => join(folder, name))) if (Date.now() - (await stat(path)).mtimeMs > keptMs) await retryWhileBusy(() => rm(path, { force: true }));
}
async function pruneCopies(path, suffix, newest) {
	const [folder, name] = [dirname(path), basename(path)];
	const older = (await readdir(folder)).filter((entry) => entry.startsWith(name) && suffix.test(entry.slice(name.length)) && entry !== basename(newest)).sort();
	for (const entry of older.slice(1, -3)) await rm(join(folder, entry), { force: true });
}
async function backUp(path) {
	const copy = `${path}.${new Date().toISOString().replace(/\D/g, "")}.bak`;
	await writeWhole(copy, await readFile(path), { mode: OWNER_ONLY });
	await pruneCopies(path, /^\.\d{17}\.bak$/, copy).catch(ignore);
	return copy;
}
function stampOf(path) {
	try {
		const stats = statSync(path, {
			bigint: true,
			throwIfNoEntry: false
		});
		return `${stats?.ino} ${stats?.ctimeNs} ${stats?.size}`;
	} catch {
		return "unreadable";
	}
}
function watch(path, onChange) {
	const listener = (now, before) => {
		if (now.ino !== 0 || before.ino !== 0) onChange();
	};
	watchFile(path, {
		interval: WATCH_INTERVAL_MS,
		persistent: false
	}, listener).setMaxListeners(0);
	return () => unwatchFile(path, listener);
}
function folderEntries(folder) {
	try {
		return readdirSync(folder, { withFileTypes: true });
	} catch {
		return [];
	}
}
// src/language/issues.ts
const TEXTS = new Map();
function asMessage(text) {
	TEXTS.set(text.english, text);
	return text.english;
}
function issueWords({ message }) {
	return TEXTS.get(message) ?? message;
}
// src/settings/sandbox.ts
const HOST = /^(\*|(\*\.)?[\w-]+(\.[\w-]+)*|\[[\da-f:.]+\])(:(?<port>[1-9]\d*))?$/i;
const listOf = (item) => v.optional(v.pipe(v.unknown(), v.transform((value) => [value].flat()), v.array(item)), []);
const paths = listOf(v.pipe(v.string(asMessage(t`a path`)), v.transform((path) => path.replace(/(?<=.)\/\*\*$/, "")), v.regex(/^[^*\0]+$/, asMessage(t`the path of one file or folder, with no *`))));
const hosts = listOf(v.pipe(v.string(asMessage(t`a host`)), v.trim(), v.check((host) => Number(HOST.exec(host)?.groups.port ?? 0) < 65536 && HOST.test(host), asMessage(t`a host such as example.com, *.example.com or localhost:8080, with no scheme or path`))));
const Filesystem = v.object({
	allowWrite: paths,
	denyWrite: paths,
	denyRead: paths,
	allowRead: paths
});
const Hosts = v.object({
	allowedDomains: hosts,
	deniedDomains: hosts
});
const flagOr = (map) => v.lazy((input) => isObject(input) ? map : v.boolean(asMessage(t`true, false or a map of keys`)));
const Rules = v.object({
	filesystem: v.optional(v.pipe(v.custom(isObject, asMessage(t`a map of keys`)), Filesystem), {}),
	network: v.optional(v.pipe(flagOr(Hosts), v.transform((network) => network || v.parse(Hosts, {}))), false)
});
const SandboxSetting = v.pipe(flagOr(Rules), v.transform((sandbox) => sandbox === true ? v.parse(Rules, {}) : sandbox || void 0));
const SANDBOX_KEYS = Object.entries({
	filesystem: Filesystem,
	network: Hosts
}).flatMap(([group, { entries }]) => [`sandbox.${group}`, ...Object.keys(entries).map((key) => `sandbox.${group}.${key}`)]);
const lastName = (key) => key.split(".").at(-1);
function unknownKeyFault(path) {
	const name = closestWord(lastName(path), SANDBOX_KEYS.map(lastName), 2);
	const meant = SANDBOX_KEYS.find((key) => lastName(key) === name) ?? t`one of ${SANDBOX_KEYS.join(", ")}`;
	return new Fault("invalid-config", t`unknown setting "${excerpt(path, 60)}"`, t`use ${meant}`);
}
function mergeSandbox(under, over, path = "sandbox") {
	if (!isObject(under)) return over ?? under;
	if (!isObject(over)) return over === true && path === "sandbox" ? under : over ?? under;
	const merged = Object.keys(over).map((key) => [key, mergeSandbox(under[key], over[key], `${path}.${key}`)]);
	return {
		...under,
		...Object.fromEntries(merged)
	};
}
function sandboxFrom(path, value) {
	if (path !== "sandbox" && !SANDBOX_KEYS.includes(path)) throw unknownKeyFault(path);
	const names = path.split(".").slice(1);
	const nested = (inner) => names.reduceRight((below, name) => ({ [name]: below }), inner);
	if (!isObject(value) || names.length === 2) return nested(value ?? void 0);
	return Object.entries(value).map(([key, inner]) => sandboxFrom(`${path}.${key}`, inner)).reduce((merged, part) => mergeSandbox(merged, part), nested({}));
}
// src/settings/schema.ts
const VARIABLE_NAME = /^[A-Za-z_]\w*$/;
const text = v.pipe(v.string(asMessage(t`a string`)), v.nonEmpty(asMessage(t`a string that is not empty`)));
const flag = v.boolean(asMessage(t`true or false`));
const scalar = v.pipe(v.union([
	v.string(),
	v.number(),
	v.boolean()
], asMessage(t`a string or a number`)), v.transform(String));
const map = (value) => v.pipe(v.custom((input) => !Array.isArray(input), asMessage(t`a map of names to values`)), v.record(v.string(), value, asMessage(t`a map of names to values`)));
const variable = v.pipe(v.string(asMessage(t`the name of a variable`)), v.regex(VARIABLE_NAME, asMessage(t`the name of a variable, such as MY_TOKEN, and not its value`)));
const list = (split) => v.union([v.array(text), v.pipe(text, v.transform(split))], asMessage(t`a string or a list of strings`));
function whole(min, max) {
	const message = asMessage(t`a whole number from ${min} to ${max}`);
	return v.pipe(v.union([v.number(), v.pipe(v.string(), v.digits(), v.transform(Number))], message), v.integer(message), v.minValue(min, message), v.maxValue(max, message));
}
function oneOf(...values) {
	const message = asMessage(t`one of ${values.join(", ")}`);
	return v.pipe(v.string(message), v.trim(), v.toLowerCase(), v.picklist(values, message));
}
const ms = (fallback, min = 1) => v.optional(whole(min, MAX_TIMER_MS), fallback);
const clientId = v.union([text, v.pipe(v.number(), v.safeInteger(asMessage(t`a string in quotes`)), v.transform(String))], asMessage(t`a string`));
const group = (entries) => v.object(entries, asMessage(t`a map of keys`));
const KEY_GROUPS = {
	reconnect: group({
		enabled: v.optional(flag, true),
		initialDelayMs: ms(500),
		maxDelayMs: ms(3e4),
		maxAttempts: v.optional(whole(0, Number.MAX_SAFE_INTEGER), 0)
	}),
	tls: group({
		caFile: v.optional(text),
		certFile: v.optional(text),
		keyFile: v.optional(text)
	}),
	oauth: group({
		scopes: v.optional(list((scopes) => scopes.split(/[\s,]+/).filter(Boolean))),
		offlineAccess: v.optional(flag, true),
		clientId: v.optional(clientId),
		clientSecret: v.optional(text),
		clientSecretEnv: v.optional(variable),
		privateKeyFile: v.optional(text),
		keyId: v.optional(scalar),
		assertionAudience: v.optional(text),
		clientMetadataUrl: v.optional(text),
		grant: v.optional(oneOf("authorization_code", "device_code", "client_credentials", "enterprise", "jwt_bearer"), "authorization_code"),
		identityProvider: v.optional(v.strictObject({
			issuer: text,
			clientId,
			clientSecretEnv: v.optional(variable)
		}, ({ expected }) => expected === "never" ? asMessage(t`left out: the keys are issuer, clientId and clientSecretEnv`) : expected === "Object" ? asMessage(t`a map with issuer and clientId`) : "set")),
		assertionFile: v.optional(text),
		assertionEnv: v.optional(variable),
		dpop: v.optional(flag),
		callbackHost: v.optional(oneOf("127.0.0.1", "localhost", "::1"), "127.0.0.1"),
		callbackPort: v.optional(whole(0, 65535), 0),
		callbackPath: v.optional(v.pipe(text, v.regex(/^\/(?!\/)[\w./~-]*$/, asMessage(t`a path such as /callback`))), "/callback"),
		authorizationTimeoutMs: ms(3e5),
		requestTimeoutMs: ms(3e4),
		openBrowser: v.optional(flag, true),
		resource: v.optional(v.union([text, v.literal(false)], asMessage(t`a URL, or false`))),
		issuer: v.optional(text),
		authServerMetadataUrl: v.optional(text),
		authorizationParams: v.optional(map(scalar), {}),
		assumePkce: v.optional(flag, false),
		credentialKey: v.optional(text),
		store: v.optional(oneOf("auto", "keyring", "file"), "auto"),
		storePath: v.optional(text)
	})
};
const SERVER_NAME = /^[A-Za-z0-9_-]{1,32}$/;
const Settings = group({
	serverName: v.pipe(scalar, v.regex(SERVER_NAME, asMessage(t`1 to 32 of the characters A-Z, a-z, 0-9, _ and -`))),
	transport: v.optional(oneOf("stdio", "streamable-http", "sse")),
	command: v.optional(text),
	args: v.optional(v.array(scalar, asMessage(t`a list`)), []),
	env: v.optional(map(v.nullish(scalar)), {}),
	envFile: v.optional(text),
	unsetEnv: v.optional(v.array(text, asMessage(t`a list of names`))),
	cwd: v.optional(v.string(asMessage(t`a string`)), ""),
	sandbox: v.optional(SandboxSetting),
	url: v.optional(text),
	headers: v.optional(map(v.nullish(scalar)), {}),
	auth: v.optional(oneOf("none", "bearer", "oauth")),
	tokenEnv: v.optional(variable),
	headerEnv: v.optional(map(variable), {}),
	headersHelper: v.optional(v.pipe(list((command) => [command]), v.nonEmpty(asMessage(t`a command and its arguments`)))),
	tls: v.optional(KEY_GROUPS.tls, {}),
	proxy: v.optional(v.union([text, v.literal(false)], asMessage(t`a URL, or false`))),
	connectTimeoutMs: v.optional(whole(1, MAX_TIMER_MS)),
	discoveryTimeoutMs: ms(3e4),
	toolCallTimeoutMs: ms(6e4),
	maxToolCallMs: v.optional(whole(1, MAX_TIMER_MS)),
	maxConcurrentCalls: v.optional(whole(0, 1 << 20), 0),
	closeTimeoutMs: ms(1e3, 0),
	startupWaitMs: ms(1e4, 0),
	failOnStartupError: v.optional(flag, false),
	reconnect: v.optional(KEY_GROUPS.reconnect, {}),
	lifecycle: v.optional(oneOf("eager", "lazy"), "eager"),
	idleDisconnectMs: v.optional(whole(1, MAX_TIMER_MS)),
	catalogTtlMs: v.optional(whole(0, Number.MAX_SAFE_INTEGER), 864e5),
	toolLoading: v.optional(oneOf("auto", "eager", "on-demand"), "auto"),
	alwaysLoadTools: v.optional(list((glob) => [glob])),
	catalogDescriptionMaxLength: v.optional(whole(1, 1 << 20), 300),
	includeTools: v.optional(list((glob) => [glob])),
	excludeTools: v.optional(list((glob) => [glob])),
	toolApproval: v.optional(oneOf("auto", "always", "never"), "auto"),
	allowTools: v.optional(list((glob) => [glob])),
	askTools: v.optional(list((glob) => [glob])),
	toolChanges: v.optional(oneOf("notify", "hold"), "notify"),
	protocolVersion: v.optional(oneOf("auto", "legacy", "2026-07-28", "2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05", "2024-10-07"), "auto"),
	skills: v.optional(flag, true),
	maxInstructionBytes: v.optional(whole(0, 1 << 24), 32768),
	maxMessageBytes: v.optional(whole(1024, 1 << 28), 33554432),
	expandTemplates: v.optional(flag),
	disabled: v.optional(flag, false),
	workspaces: v.optional(v.pipe(list((folder) => [folder]), v.everyItem((folder) => isAbsolute(folder) || /^~($|[\\/])/.test(folder), asMessage(t`a list of full paths`)))),
	oauth: v.optional(KEY_GROUPS.oauth, {})
});
// src/settings/keys.ts
const ALIASES = new Map([
	["startupTimeoutMs", "connectTimeoutMs"],
	["callTimeoutMs", "toolCallTimeoutMs"],
	["type", "transport"],
	["serverUrl", "url"],
	["name", "serverName"],
	["oauth.scope", "oauth.scopes"]
]);
const STREAMABLE_HTTP = /^(streamable_?)?http$/i;
const MAPS = [
	"env",
	"headers",
	"headerEnv",
	...Object.keys(KEY_GROUPS)
];
const KEYS = [
	...Object.keys(Settings.entries),
	...Object.entries(KEY_GROUPS).flatMap(([group, { entries }]) => Object.keys(entries).map((key) => `${group}.${key}`)),
	...SANDBOX_KEYS
];
const REPLACED = new Map([
	["token", "tokenEnv"],
	["bearerToken", "tokenEnv"],
	["mcpServers", "servers"],
	["disabledTools", "excludeTools"],
	["enabled", "disabled"],
	["sandboxEnabled", "sandbox"]
]);
const NO_EFFECT = {
	enabled: true,
	disabledTools: [],
	sandboxEnabled: false
};
const SWITCH = /^(is_?)?(enabled?|active)$/i;
const RESTRICTION = /disable|exclude|include|block|deny|denied|allowed|(allow|white|black)_?list|sandbox|read_?only|permission|restrict/i;
function isEmpty(value) {
	return !value || typeof value === "object" && Object.keys(value).length === 0;
}
function keysWithOAuth(settings) {
	return Object.entries(settings).flatMap(([key, value]) => key === "oauth" && isObject(value) ? Object.keys(value).map((inner) => `oauth.${inner}`) : key);
}
const lastPart = (key) => key.slice(key.indexOf(".") + 1);
function suggestKey(key) {
	const name = foldWord(lastPart(key));
	const nearest = closestWord(key, [
		...KEYS,
		...ALIASES.keys(),
		"servers",
		"configFile"
	], name.length > 5 ? 2 : 1);
	const misplaced = KEYS.find((known) => foldWord(lastPart(known)) === name);
	const meant = REPLACED.get(key) ?? nearest ?? misplaced;
	return meant && (ALIASES.get(meant) ?? meant);
}
function respelled(key) {
	return REPLACED.has(key) ? void 0 : suggestKey(key);
}
function normalize(raw, unknown, prefix = "") {
	const result = {};
	const dotted = [];
	for (const [written, value] of Object.entries(raw)) {
		if (value === void 0 || value === null || isDeepStrictEqual(value, NO_EFFECT[prefix + written])) continue;
		const path = ALIASES.get(prefix + written) ?? prefix + written;
		if (path.split(".")[0] === "sandbox") {
			result.sandbox = mergeSandbox(result.sandbox, sandboxFrom(path, value));
			continue;
		}
		if (!KEYS.includes(path)) {
			const meant = suggestKey(path);
			if (meant) throw new Fault("invalid-config", t`unknown setting "${excerpt(path, 60)}"`, t`use ${meant}`);
			if (SWITCH.test(path) ? value !== true : RESTRICTION.test(path) && !isEmpty(value)) {
				const message = t`unknown setting "${excerpt(path, 60)}" may be meant to switch off or confine the server`;
				throw new Fault("invalid-config", message, t`use disabled, includeTools, excludeTools or sandbox, or remove it`);
			}
			unknown.push(excerpt(path, 60));
			continue;
		}
		const key = path.slice(prefix.length);
		const [group, inner] = key.split(".");
		if (inner) dotted.push([group, { [inner]: value }]);
		else if (key in result && key !== written) continue;
		else result[key] = key in KEY_GROUPS && isObject(value) ? normalize(value, unknown, `${key}.`) : value;
	}
	if (typeof result.transport === "string") result.transport = result.transport.trim().replace(STREAMABLE_HTTP, "streamable-http");
	return dotted.reduce((merged, [group, keys]) => withDefaults(merged, { [group]: keys }), result);
}
function withDefaults(defaults, own) {
	const merged = {
		...defaults,
		...own
	};
	for (const key of MAPS) if (isObject(defaults[key]) && isObject(own[key])) merged[key] = {
		...defaults[key],
		...own[key]
	};
	if ("sandbox" in merged) merged.sandbox = mergeSandbox(defaults.sandbox, own.sandbox);
	return merged;
}
// src/inventory/sources/server-names.ts
const MAX_LENGTH = 32;
const SUFFIX_LENGTH = 4;
function establishedName(key) {
	return key.replace(/[^\w-]+/g, "-").replace(/^-|-$/g, "").slice(-32) || void 0;
}
async function inLatinLetters(text) {
	if (/^[\x20-\x7e]*$/.test(text)) return text;
	const [{ pinyin }, { default: anyAscii }] = await Promise.all([import("pinyin-pro"), import("any-ascii")]);
	const spell = (run) => ` ${pinyin(run, {
		toneType: "none",
		v: true,
		separator: ""
	})} `;
	return anyAscii(text.replace(/\p{Script=Han}+/gu, spell));
}
function cutAtWord(name, length) {
	if (name.length <= length) return name;
	const end = name.slice(0, length + 1).search(/[-_][^-_]*$/);
	return name.slice(0, end > length / 2 ? end : length);
}
async function readableName(label) {
	if (SERVER_NAME.test(label)) return label;
	const text = await inLatinLetters(label.slice(0, 256));
	const joined = (part) => (part.match(/\w+/g) ?? []).join("-");
	const withoutFiller = (part) => joined(part.replace(/\b(mcp|server)\b/gi, ""));
	const last = text.slice(text.lastIndexOf("/") + 1);
	const own = withoutFiller(last) ? last : text;
	return [
		joined(text),
		joined(own),
		withoutFiller(own)
	].find((name) => SERVER_NAME.test(name)) ?? (cutAtWord(withoutFiller(own), MAX_LENGTH) || "server");
}
function withSuffix(name, identity) {
	return `${cutAtWord(name, 27)}-${digest(identity).slice(0, SUFFIX_LENGTH)}`;
}
async function serverNames(servers) {
	const holders = Map.groupBy(servers, ({ established }) => established);
	const wanted = await Promise.all(servers.map(async (server) => {
		const { label, established, scope } = server;
		const stays = established !== void 0 && holders.get(established).length === 1;
		const name = stays ? established : await readableName(label);
		return {
			server,
			name,
			hasPriority: stays || name === label && scope === void 0
		};
	}));
	const rivals = Map.groupBy(wanted, ({ name }) => name);
	const taken = new Set(rivals.keys());
	const winners = new Set([...rivals.values()].map((all) => all.length === 1 ? all[0] : all.find((one) => one.hasPriority)));
	return wanted.map((one) => {
		if (winners.has(one)) return one.name;
		let name = withSuffix(one.name, [one.server.label, one.server.scope]);
		while (taken.has(name)) name = withSuffix(one.name, [name, taken.size]);
		taken.add(name);
		return name;
	});
}
// src/settings/secrets/secret-references.ts
const PREFIX = "secret:";
const SECRET_REFERENCE = /\$\{(secret:\w+)\}/g;
function secretReference(name) {
	return `\${${PREFIX}${name}}`;
}
function isSecretName(name) {
	return name.startsWith(PREFIX);
}
function storedName(name) {
	return name.slice(7);
}
function secretsNamedIn(settings) {
	const references = JSON.stringify(settings ?? "").matchAll(SECRET_REFERENCE);
	return [...new Set(Array.from(references, ([, name]) => storedName(name)))];
}
// src/platform/repository.ts
const MAX_POINTER_BYTES = 4096;
function hasGitEntry(folder) {
	try {
		return lstatSync(join(folder, ".git"), { throwIfNoEntry: false }) !== void 0;
	} catch {
		return false;
	}
}
function follow(file) {
	try {
		const stats = statSync(file);
		if (!stats.isFile() || stats.size > MAX_POINTER_BYTES) return void 0;
		const target = readFileSync(file, "utf8").replace(/^gitdir: /, "");
		return realPath(resolve(dirname(file), target.trim()));
	} catch {
		return;
	}
}
function gitDirOf(top) {
	const own = join(top, ".git");
	const record = follow(own);
	if (!record || basename(dirname(record)) !== "worktrees") return own;
	return isSamePath(follow(join(record, "gitdir")) ?? record, own) ? dirname(dirname(record)) : own;
}
function checkoutOf(folder) {
	let top = folder;
	while (!hasGitEntry(top)) {
		if (top === dirname(top)) return void 0;
		top = dirname(top);
	}
	return isInside(realPath(homedir()), top) ? void 0 : {
		top,
		gitDir: gitDirOf(top)
	};
}
function isMainCheckout({ top, gitDir }) {
	return gitDir === join(top, ".git");
}
function inMainCheckout(folder) {
	const checkout = checkoutOf(folder);
	if (!checkout || isMainCheckout(checkout) || basename(checkout.gitDir) !== ".git") return void 0;
	return join(dirname(checkout.gitDir), relative(checkout.top, folder));
}
function isOtherWorktree(folder, of) {
	const [one, other] = [checkoutOf(folder), checkoutOf(of)];
	return one !== void 0 && one.gitDir === other?.gitDir && one.top !== other.top;
}
export { ALIASES, KEYS, SERVER_NAME, Settings, VARIABLE_NAME, asMessage, assertRoomFor, backUp, checkoutOf, establishedName, folderEntries, followLinks, ignoreMissing, inMainCheckout, isEmpty, isMainCheckout, isOtherWorktree, isSecretName, issueWords, keysWithOAuth, makePrivateFolder, mergeSandbox, normalize, pruneFolderOnce, readText, readableName, removeDrafts, removeFile, respelled, retryWhileBusy, secretReference, secretsNamedIn, serverNames, stampOf, storedName, throwUnwritable, watch, withDefaults, withSuffix, writePrivate, writeWhole };
