import { Fault, RPC_CODES, RpcError, Text, TextError, WINDOWS, connectionLost, describeFault, digest, distinct, excerpt, faultText, isExactNumber, isObject, joined, listOf, mapText, mayBeRounded, messageOf, paragraphs, parseJson, parseToSend, printable, redactUrls, sentences, stringOr, stringsIn, t, timedOut, toFault, truncate } from "./plugin-file-cli-edit-run-connect.js";
import { MAX_TIMER_MS, NEVER_ABORTED, abortable, backoff, detach, ignore, isScriptOption, onAbort, outerPlaceholdersIn, settlesWithin, sleep, splice, splitWords, withDeadline } from "./plugin-file-edit-run-connect.js";
import { checkoutOf, folderEntries, ignoreMissing, makePrivateFolder, pruneFolderOnce, readText, removeFile, retryWhileBusy, writePrivate, writeWhole } from "./plugin-file-edit-run.js";
import { closestWord, dataPath, fileStem, foldWord, realPath } from "./plugin-file-cli-edit-run.js";
import { addressWithoutLogin, withWithheld } from "./plugin-edit-run-connect.js";
import { InactiveServer, NEEDS_TASKS, NO_TOOLS, PROJECT_FILE, Secrets, TrustStore, UserData, faultOf, folderStamp, followsWorkspace, idForCache, idForLog, idsForBaseline, isAlwaysLoaded, isForWorkspace, lacksTasks, needsWorkspace, nextAttemptAt, resolveTarget, shownFolder, toolFilter, transition, workspacesOf } from "./plugin-edit-run.js";
import { FOR_MODEL, isToolError, loginFix, resultText, shellCommand, signInFix, toolValue, withNotes, withoutAsking } from "./plugin-cli-edit-run.js";
import { clean } from "./plugin-cli-edit-run-connect.js";
import { References, allowsType, findSignInLink, isLoopback, publicName, resolvePointer, subschemas } from "./plugin-run-connect.js";
import { hash } from "node:crypto";
import { existsSync, lstatSync } from "node:fs";
import { appendFile, open, readFile, readdir, rename, rm, rmdir, stat } from "node:fs/promises";
import { basename, dirname, isAbsolute, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { distance } from "fastest-levenshtein";
import * as v from "valibot";
import { unescape } from "node:querystring";
import { once } from "node:events";
// src/calls/results/result-files.ts
const KEPT_MS$3 = 6048e5;
const MAX_FOLDER_BYTES = 256 << 20;
const MAX_FOLDER_FILES = 1e3;
const MAX_FILES_PER_RESULT = 100;
const EXTENSIONS = new Set("aac avif bmp csv doc docx epub flac gif gz heic jpeg jpg json m4a md mov mp3 mp4 ogg opus parquet pdf png ppt pptx svg tar tiff txt wav webm webp xls xlsx xml zip".split(" "));
const EXTENSION_BY_SUBTYPE = new Map([
	["mpeg", "mp3"],
	["plain", "txt"],
	["gzip", "gz"],
	["svg+xml", "svg"],
	["vnd.openxmlformats-officedocument.wordprocessingml.document", "docx"],
	["vnd.openxmlformats-officedocument.spreadsheetml.sheet", "xlsx"],
	["vnd.openxmlformats-officedocument.presentationml.presentation", "pptx"]
]);
function extensionOf({ mimeType, uri }) {
	const subtype = /\/(?:x-)?([^;\s]+)/.exec(stringOr(mimeType, "").toLowerCase())?.[1] ?? "";
	const ending = /\.(\w{1,8})$/.exec(stringOr(uri, "").toLowerCase())?.[1] ?? "";
	return [EXTENSION_BY_SUBTYPE.get(subtype) ?? subtype, ending].find((name) => EXTENSIONS.has(name)) ?? "bin";
}
function bytesOf({ blob, data }) {
	const base64 = stringOr(blob ?? data, "").replace(/^data:[^,]{0,200};base64,/, "");
	return base64 && !/[^\w+/=\s-]/.test(base64) ? Buffer.from(base64, "base64") : void 0;
}
async function pruneResultFiles(home) {
	const folder = dataPath(home, "results");
	const paths = (await readdir(folder).catch(ignore) ?? []).map((name) => join(folder, name));
	const newestFirst = (await Promise.all(paths.map((path) => stat(path).then(({ mtimeMs, size }) => ({
		path,
		mtimeMs,
		size
	}), ignore)))).filter((file) => file !== void 0).sort((a, b) => b.mtimeMs - a.mtimeMs);
	let bytes = 0;
	for (const [at, { path, mtimeMs, size }] of newestFirst.entries()) {
		bytes += size;
		if (!(at < MAX_FOLDER_FILES && bytes <= MAX_FOLDER_BYTES && Date.now() - mtimeMs <= KEPT_MS$3)) await rm(path, { force: true }).catch(ignore);
	}
}
async function savedImage(home, name) {
	const [, extension] = /^[\da-f]{20}\.(png|jpe?g|gif|webp|avif|bmp|svg)$/.exec(name) ?? [];
	const data = extension && await readFile(join(dataPath(home, "results"), name), "base64").catch(ignore);
	return data && `data:image/${extension === "svg" ? "svg+xml" : extension};base64,${data}`;
}
var ResultFiles = class {
	#home;
	#count = 0;
	#bytes = 0;
	constructor(home) {
		this.#home = home;
	}
	async save(part) {
		try {
			return {
				...part,
				savedTo: await this.#write(part)
			};
		} catch (error) {
			return {
				...part,
				savedTo: null,
				notSaved: excerpt(messageOf(error), 200)
			};
		}
	}
	async prune() {
		if (this.#count > 0) await pruneResultFiles(this.#home);
	}
	async #write(part) {
		const bytes = bytesOf(part);
		if (!bytes) throw new Error("its data is not base64");
		if (++this.#count > MAX_FILES_PER_RESULT) throw new Error(`a result may have ${MAX_FILES_PER_RESULT} files`);
		if ((this.#bytes += bytes.length) > MAX_FOLDER_BYTES) throw new Error(`a result may have ${MAX_FOLDER_BYTES} bytes`);
		const path = join(dataPath(this.#home, "results"), `${hash("sha256", bytes).slice(0, 20)}.${extensionOf(part)}`);
		await writeWhole(path, bytes, {
			mode: 384,
			fsync: false
		});
		return path;
	}
};
async function withSavedFiles(home, blocks, shown = new Set()) {
	const files = new ResultFiles(home);
	const save = async (block) => {
		if (!isObject(block) || shown.has(block)) return block;
		const { type, resource, blob, text } = block;
		if (type === "resource" && isObject(resource)) return {
			...block,
			resource: await save(resource)
		};
		return type === "image" || type === "audio" || typeof blob === "string" && !text ? files.save(block) : block;
	};
	const saved = [];
	for (const block of blocks) saved.push(await save(block));
	await files.prune();
	return saved;
}
// src/catalog/tool-budget.ts
const MAX_DIRECT_TOOLS = 100;
const MAX_DIRECT_BYTES = 1e5;
const MAX_TOOLS_OF_APIS = 128;
const definitionSizes = new WeakMap();
function definitionBytes(tool) {
	const { publicName: name, description, inputSchema: parameters } = tool;
	if (!definitionSizes.has(tool)) definitionSizes.set(tool, Buffer.byteLength(JSON.stringify({
		name,
		description,
		parameters
	})));
	return definitionSizes.get(tool);
}
const directTools = ({ onDemand, tools, alwaysLoaded }) => onDemand ? alwaysLoaded : tools;
const sum = (items, size) => items.reduce((total, item) => total + size(item), 0);
function exceedsLimits(members) {
	const lists = members.map((member) => member.toolLoading === "on-demand" ? member.alwaysLoaded : member.tools);
	return sum(lists, (list) => list.length) > MAX_DIRECT_TOOLS || sum(lists.flat(), definitionBytes) > MAX_DIRECT_BYTES;
}
var ToolBudget = class {
	#host;
	#members = new Set();
	#scopesOnDemand = new WeakSet();
	constructor(host = {
		isInUse: () => false,
		obstacle: () => void 0
	}) {
		this.#host = host;
	}
	join(toolLoading, onChange, scope) {
		const onDemand = toolLoading === "auto" ? this.#scopesOnDemand.has(scope ?? this) : toolLoading === "on-demand";
		const member = {
			scope,
			toolLoading,
			onChange,
			tools: [],
			alwaysLoaded: [],
			oversized: new Set(),
			onDemand
		};
		this.#members.add(member);
		return {
			get onDemand() {
				return member.onDemand;
			},
			get oversized() {
				return member.oversized;
			},
			get warning() {
				return member.warning;
			},
			report: (tools, alwaysLoaded) => {
				const oversized = toolLoading === "auto" ? this.#oversized(tools, alwaysLoaded) : new Set();
				Object.assign(member, {
					tools: tools.filter(({ name }) => !oversized.has(name)),
					alwaysLoaded,
					oversized
				});
				this.#review(member);
			},
			leave: () => this.#members.delete(member) && this.#review(member)
		};
	}
	#oversized(tools, alwaysLoaded) {
		const found = tools.filter((tool) => definitionBytes(tool) > MAX_DIRECT_BYTES && !alwaysLoaded.includes(tool));
		return new Set(found.length > 0 && !this.#host.obstacle() ? found.map(({ name }) => name) : []);
	}
	#review(cause) {
		const byScope = Map.groupBy(this.#members, ({ scope }) => scope);
		const global = byScope.get(void 0) ?? [];
		const changed = this.#decide(this, global, global);
		for (const [scope, own] of byScope) if (scope) changed.push(...this.#decide(scope, own, [...global, ...own]));
		for (const member of changed) if (member !== cause) member.onChange();
	}
	#decide(scope, own, visible) {
		const wasOnDemand = this.#scopesOnDemand.has(scope);
		const wanted = wasOnDemand && this.#host.isInUse() || exceedsLimits(visible);
		const obstacle = wanted && !wasOnDemand ? this.#host.obstacle() : void 0;
		const onDemand = wanted && !obstacle;
		if (onDemand) this.#scopesOnDemand.add(scope);
		else this.#scopesOnDemand.delete(scope);
		const auto = own.filter(({ toolLoading }) => toolLoading === "auto");
		const changed = auto.filter((member) => member.onDemand !== onDemand);
		for (const member of changed) member.onDemand = onDemand;
		for (const member of own) member.warning = void 0;
		const [largest] = own.toSorted((a, b) => directTools(b).length - directTools(a).length);
		const direct = sum(visible, (member) => directTools(member).length);
		if (largest) largest.warning = warningOf(direct, auto.length > 0 ? obstacle : void 0);
		return changed;
	}
};
function warningOf(direct, obstacle) {
	const risk = t`some model APIs refuse more than ${MAX_TOOLS_OF_APIS}`;
	if (obstacle) return t`toolLoading: auto keeps all ${direct} MCP tools direct, because ${obstacle}; ${risk}. Fix: choose fewer with includeTools`;
	if (direct <= MAX_TOOLS_OF_APIS) return void 0;
	return t`${direct} MCP tools are direct, and ${risk}. Fix: set toolLoading to auto, or choose fewer with includeTools or alwaysLoadTools`;
}
// src/platform/plural.ts
const COUNTED = {
	"approved project server": (n) => n === 1 ? t`1 approved project server` : t`${n} approved project servers`,
	"destructive tool": (n) => n === 1 ? t`1 destructive tool` : t`${n} destructive tools`,
	"direct tool": (n) => n === 1 ? t`1 direct tool` : t`${n} direct tools`,
	fault: (n) => n === 1 ? t`1 fault` : t`${n} faults`,
	line: (n) => n === 1 ? t`1 line` : t`${n} lines`,
	"MCP server": (n) => n === 1 ? t`1 MCP server` : t`${n} MCP servers`,
	prompt: (n) => n === 1 ? t`1 prompt` : t`${n} prompts`,
	row: (n) => n === 1 ? t`1 row` : t`${n} rows`,
	server: (n) => n === 1 ? t`1 server` : t`${n} servers`,
	"stored secret": (n) => n === 1 ? t`1 stored secret` : t`${n} stored secrets`,
	tool: (n) => n === 1 ? t`1 tool` : t`${n} tools`,
	"trusted folder": (n) => n === 1 ? t`1 trusted folder` : t`${n} trusted folders`
};
function count(n, noun) {
	return COUNTED[noun](n);
}
// src/servers/status/tool-names.ts
const MAX_NAMES_BYTES = 16e3;
const HEADING_BYTES = 500;
function shownName({ name, publicName }) {
	if (name.length > 128 || /[\p{C}\p{Zl}\p{Zp}<>`]/u.test(name)) return publicName;
	return /^[\p{L}\p{N}_./-]+$/u.test(name) ? name : JSON.stringify(name);
}
const lineCache = new WeakMap();
function nameLineOf({ name: server, exposed }) {
	const known = lineCache.get(exposed);
	if (known) return known;
	const tools = [...exposed.tools.values()].filter(({ name }) => !exposed.direct.has(name));
	const named = `${server}: ${tools.map(shownName).sort().join(", ")}`;
	const counted = `${server}: (${count(tools.length, "tool").english}, search for them)`;
	const line = {
		server,
		named,
		counted,
		extraBytes: Buffer.byteLength(named) - Buffer.byteLength(counted)
	};
	lineCache.set(exposed, line);
	return line;
}
function nameLines(servers) {
	const all = servers.filter(({ exposed }) => exposed.tools.size > exposed.direct.size).map(nameLineOf).sort((a, b) => Number(a.server > b.server) - Number(a.server < b.server));
	const lines = new Map(all.map(({ server, counted }) => [server, counted]));
	let bytes = HEADING_BYTES + Buffer.byteLength([...lines.values()].join("\n"));
	for (const { server, named, extraBytes } of all.toSorted((a, b) => a.extraBytes - b.extraBytes)) {
		bytes += extraBytes;
		if (bytes > 16e3 && extraBytes > 0) break;
		lines.set(server, named);
	}
	return lines;
}
// src/catalog/skills/skill.ts
const MAIN_FILE = "SKILL.md";
const labelOf = ({ name }) => `skill ${name}`;
function uriKey(uri) {
	const url = URL.parse(uri);
	if (url) url.hash = "";
	return unescape(url?.href ?? uri);
}
function isFileOf({ root }, uri) {
	return uriKey(uri).startsWith(uriKey(root));
}
function splitMainFile(text) {
	const parts = /^\uFEFF?---\r?\n([^]*?)^---[ \t]*\r?$\n?/m.exec(text);
	return parts?.index === 0 ? {
		frontmatter: parts[1],
		body: text.slice(parts[0].length)
	} : void 0;
}
// src/catalog/lookup.ts
const MAX_SIMILAR = 3;
const MAX_COMPARED_CHARS = 200;
function hitsOf({ name, exposed }) {
	return [...exposed.tools.values()].map((tool) => ({
		server: name,
		tool
	}));
}
function withoutServer(asked, server) {
	const prefix = [
		`mcp__${server}__`,
		`${server}__`,
		`${server}/`,
		`${server}.`,
		`${server}: `,
		`${server}:`
	].find((start) => asked.startsWith(start));
	return prefix && asked.slice(prefix.length);
}
function findTool({ name, exposed: { tools } }, asked) {
	const found = tools.get(asked) ?? tools.get(withoutServer(asked, name) ?? asked);
	if (found || !asked.startsWith(`mcp__${name}__`)) return found;
	return [...tools.values()].find(({ publicName }) => publicName === asked);
}
function toolsNamed(servers, asked) {
	return servers.flatMap((server) => {
		const tool = findTool(server, asked);
		return tool ? {
			server: server.name,
			tool
		} : [];
	});
}
const lettersOf = (name) => name.slice(0, MAX_COMPARED_CHARS).toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
function similarTools(servers, asked) {
	const unprefixed = servers.map(({ name }) => withoutServer(asked, name)).find(Boolean);
	const wanted = lettersOf(unprefixed ?? asked.replace(/^mcp__.+?__/, ""));
	if (!wanted) return [];
	const allowed = Math.min(3, Math.floor(wanted.length / 4));
	const near = servers.flatMap(hitsOf).map((hit) => ({
		hit,
		edits: distance(wanted, lettersOf(hit.tool.name))
	})).filter(({ edits }) => edits <= allowed).sort((a, b) => a.edits - b.edits);
	return near.filter(({ edits }) => edits === near[0].edits).slice(0, MAX_SIMILAR).map(({ hit }) => hit);
}
// src/connection/log/call-record.ts
const PERMITS = {
	unneeded: "no question needed",
	allowTools: "the setting allowTools",
	toolApproval: "the setting toolApproval: never",
	fullAccess: "dsh's setting Full access",
	always: "an \"always\"",
	conversation: "this conversation",
	once: "once",
	terminal: "typed in a terminal"
};
var CallRefused = class extends Error {
	why;
	constructor(message, why) {
		super(message);
		this.why = why;
	}
};
const callLine = (tool, text) => `call ${excerpt(tool, 128)}: ${text}`;
var CallRecord = class {
	permit;
	#log;
	#tool;
	#startedAt = performance.now();
	constructor(log, tool) {
		this.#log = log;
		this.#tool = tool;
	}
	restartClock() {
		this.#startedAt = performance.now();
	}
	async of(call, stopped) {
		try {
			const result = await call;
			this.#add("ok", "info");
			return result;
		} catch (error) {
			if (error instanceof CallRefused) this.#add("refused", "warning", `not allowed: ${error.why}`);
			else this.#add(stopped.aborted ? "stopped" : this.#failure(error), "warning");
			throw error;
		}
	}
	#failure(error) {
		if (error instanceof Fault) return `failed (${error.cause})`;
		if (error instanceof RpcError) return `failed (JSON-RPC error ${error.code})`;
		return this.permit ? "the tool reported an error" : "failed";
	}
	#add(outcome, level, why = this.permit ? `allowed: ${PERMITS[this.permit]}` : "not sent") {
		const ms = Math.round(performance.now() - this.#startedAt);
		this.#log.addEvent(callLine(this.#tool, `${outcome}, ${ms} ms, ${why}`), level);
	}
};
// src/connection/log/log-file.ts
const MAX_FILE_BYTES = 5e5;
const KEPT_MS$2 = 2592e6;
const shownText = v.pipe(v.string(), v.transform(printable));
const LogEntry = v.object({
	at: shownText,
	source: v.picklist([
		"stderr",
		"stdout",
		"server",
		"client"
	]),
	level: v.optional(shownText),
	text: shownText
});
function logPath(home, server, project) {
	return join(dataPath(home, "logs"), `${server.replace(/[^\w-]/g, "_").slice(0, 32)}-${idForLog(server, project)}.log`);
}
const olderPath = (path) => `${path}.1`;
async function appendLogEntries(path, entries) {
	const lines = `\n${entries.map((entry) => JSON.stringify(entry)).join("\n")}\n`;
	const bytes = Buffer.byteLength(lines);
	const size = (await stat(path).catch(ignoreMissing))?.size;
	if (size === void 0) await makePrivateFolder(dirname(path));
	else if (size + bytes > MAX_FILE_BYTES) await retryWhileBusy(() => rename(path, olderPath(path))).catch(ignoreMissing);
	await retryWhileBusy(() => appendFile(path, lines, { mode: 384 }));
	await pruneFolderOnce(dirname(path), KEPT_MS$2).catch(ignore);
}
async function readLines(path, from) {
	const file = await open(path).catch(ignoreMissing);
	if (!file) return void 0;
	try {
		const { ino: inode, size } = await file.stat({ bigint: true });
		const isKnown = inode === from?.inode && from.offset <= size;
		const start = Math.max(isKnown ? from.offset : 0, Number(size) - 2 * MAX_FILE_BYTES);
		const { buffer, bytesRead } = await file.read({
			buffer: Buffer.alloc(Number(size) - start),
			position: start
		});
		const end = buffer.subarray(0, bytesRead).lastIndexOf("\n") + 1;
		return {
			inode,
			offset: start + end,
			text: buffer.toString("utf8", 0, end)
		};
	} finally {
		await file.close();
	}
}
async function readLogEntries(path, from) {
	const newer = await readLines(path, from);
	const older = from && newer?.inode === from.inode ? void 0 : await readLines(olderPath(path), from);
	const parts = (older?.inode === newer?.inode ? [older] : [older, newer]).filter((part) => part !== void 0);
	return {
		entries: parts.flatMap(({ text }) => text.split("\n")).flatMap((line) => {
			const parsed = line ? v.safeParse(LogEntry, parseJson(line)) : void 0;
			return parsed?.success ? parsed.output : [];
		}),
		position: parts.at(-1) ?? from
	};
}
// src/connection/log/server-log.ts
const MAX_BATCH_CHARS = 32768;
const MAX_BATCH_LINES = 500;
const MAX_BATCH_EVENTS = 2e3;
const MAX_LINE_CHARS = 2e3;
const MAX_HELD_LINE_CHARS = 16384;
const TOO_LONG = `(a line of more than ${MAX_HELD_LINE_CHARS} characters was left out)`;
const MIN_PAUSE_MS = 100;
const MAX_OUTPUT_BYTES_PER_SECOND = 16e3;
const LEVELS = [
	"debug",
	"info",
	"notice",
	"warning",
	"error",
	"critical",
	"alert",
	"emergency"
];
function entriesOf({ order, time, source, level, text, secrets }) {
	const at = new Date(time).toISOString();
	const broken = text.replaceAll("\r", "\n");
	return redactUrls(printable(secrets?.maskFault(broken) ?? broken)).split("\n").filter((line) => line.trim()).map((line) => truncate(line, MAX_LINE_CHARS)).map((line) => ({
		order,
		at,
		source,
		level,
		text: line
	}));
}
const afterLastBreak = (text) => Math.max(text.lastIndexOf("\n"), text.lastIndexOf("\r")) + 1;
var ServerLog = class ServerLog {
	static #byPath = new Map();
	path;
	secrets;
	#output = [];
	#outputChars = 0;
	#events = [];
	#hasLostOutput = false;
	#order = 0;
	#timer;
	#pausedUntil = 0;
	#writing = Promise.resolve();
	constructor(path) {
		this.path = path;
	}
	static of(home, { serverName, project }) {
		const path = logPath(home, serverName, project);
		if (!ServerLog.#byPath.has(path)) ServerLog.#byPath.set(path, new ServerLog(path));
		return ServerLog.#byPath.get(path);
	}
	addEvent(text, level = "info") {
		this.#events.push({
			order: this.#order++,
			time: Date.now(),
			source: "client",
			level,
			text,
			secrets: this.secrets
		});
		if (this.#events.length > MAX_BATCH_EVENTS) this.#events.shift();
		this.#schedule();
	}
	stderrWriter() {
		let unfinished = "";
		return (chunk, secrets) => {
			const end = afterLastBreak(chunk);
			if (end > 0) {
				const lines = chunk.slice(0, end);
				const text = unfinished === void 0 ? lines.slice(lines.search(/[\r\n]/)) : unfinished + lines;
				this.#hold({
					source: "stderr",
					text,
					secrets
				});
				unfinished = "";
			}
			if (unfinished === void 0) return;
			unfinished += chunk.slice(end);
			if (unfinished.length <= MAX_HELD_LINE_CHARS) return;
			unfinished = void 0;
			this.#hold({
				source: "stderr",
				text: TOO_LONG
			});
		};
	}
	addStdout(line, secrets) {
		this.#hold({
			source: "stdout",
			text: line.length > MAX_HELD_LINE_CHARS ? TOO_LONG : line.toString(),
			secrets
		});
	}
	addMessage({ level, logger, data = null }, secrets) {
		const text = [stringOr(logger, ""), typeof data === "string" ? data : JSON.stringify(clean(data))].filter(Boolean).join(": ");
		const known = LEVELS.find((name) => name === level);
		this.#hold({
			source: "server",
			level: known,
			text: text.length > MAX_HELD_LINE_CHARS ? TOO_LONG : text,
			secrets
		});
	}
	flush() {
		clearTimeout(this.#timer);
		return this.#writing = this.#writing.then(async () => {
			const entries = this.#takeBatch();
			if (entries.length > 0) await appendLogEntries(this.path, entries).catch(ignore);
			const outputBytes = Buffer.byteLength(JSON.stringify(entries.filter(({ source }) => source !== "client")));
			this.#pausedUntil = performance.now() + 1e3 * outputBytes / MAX_OUTPUT_BYTES_PER_SECOND;
			clearTimeout(this.#timer);
			this.#timer = void 0;
			if (this.#output.length + this.#events.length > 0) this.#schedule();
		});
	}
	#hold(piece) {
		let { text } = piece;
		if (text.length > MAX_BATCH_CHARS) {
			const tail = text.slice(-32768);
			text = tail.slice(tail.search(/[\r\n]/));
			this.#hasLostOutput = true;
		}
		this.#output.push({
			...piece,
			text,
			order: this.#order++,
			time: Date.now()
		});
		this.#outputChars += text.length;
		while (this.#outputChars > MAX_BATCH_CHARS || this.#output.length > MAX_BATCH_LINES) {
			this.#outputChars -= this.#output.shift().text.length;
			this.#hasLostOutput = true;
		}
		this.#schedule();
	}
	#schedule() {
		if (this.#timer) return;
		const delayMs = Math.max(MIN_PAUSE_MS, this.#pausedUntil - performance.now());
		this.#timer = setTimeout(() => detach(this.flush()), delayMs).unref();
	}
	#takeBatch() {
		const all = this.#output.flatMap(entriesOf);
		const kept = all.slice(-500);
		if (this.#hasLostOutput || kept.length < all.length) {
			const { order, time } = this.#output[0];
			kept.unshift(...entriesOf({
				order,
				time,
				source: "client",
				level: "warning",
				text: "the server wrote too much at once, and only the end of it is kept"
			}));
		}
		const entries = [...kept, ...this.#events.flatMap(entriesOf)].sort((a, b) => a.order - b.order);
		this.#output = [];
		this.#events = [];
		this.#outputChars = 0;
		this.#hasLostOutput = false;
		return entries.map(({ order: _order, ...entry }) => entry);
	}
};
// src/platform/serial-queue.ts
var SerialQueue = class {
	#last = Promise.resolve();
	run(work) {
		const result = this.#last.then(work);
		this.#last = result.catch(ignore);
		return result;
	}
	finished() {
		return this.#last;
	}
};
// src/platform/question.ts
function soleChoice(answer) {
	if (typeof answer === "string" || answer.typed !== void 0) return void 0;
	return answer.selected.length === 1 ? answer.selected[0] : void 0;
}
// src/servers/snapshot.ts
function loadsOnDemand({ onDemand = false, exposed }) {
	return onDemand || exposed.direct.size < exposed.tools.size;
}
function unattended(snapshot) {
	const { fault, state } = snapshot;
	if (fault) return {
		...snapshot,
		fault: withoutAsking(fault)
	};
	if (state.tag !== "connected" || !state.signInFault) return snapshot;
	return {
		...snapshot,
		state: {
			...state,
			signInFault: withoutAsking(state.signInFault)
		}
	};
}
// src/servers/status/missing-tool.ts
const STILL_STARTING = "It is still starting. Call mcp_connect to wait for it.";
function down({ name, state, refusal, fault = refusal }) {
	const why = fault ? ` ${describeFault(fault)}` : state.tag === "connecting" ? ` ${STILL_STARTING}` : "";
	return {
		server: name,
		reason: "server-down",
		message: `The server ${name} is in the state ${state.tag}.${why}`
	};
}
function hasName(server, asked) {
	const prefix = `mcp__${server}__`;
	return ({ name }) => name === asked || asked.startsWith(prefix) && [prefix + name, publicName(server, name)].includes(asked);
}
function isListed(servers, asked) {
	return servers.some(({ name, catalog }) => catalog?.tools.some(hasName(name, asked)));
}
function throughMcpCall(server, tool) {
	const name = shownName(tool);
	return `mcp_call with server "${server}" and tool ${name.startsWith("\"") ? name : `"${name}"`}`;
}
function verdictOf(server, asked) {
	const { name, spec, catalog, exposed, fault } = server;
	if (!spec || !catalog) return void 0;
	const say = (reason, message) => ({
		server: name,
		reason,
		message
	});
	const tool = catalog.tools.find(hasName(name, asked));
	if (!tool) {
		const skipped = catalog.skipped.find(hasName(name, asked));
		return skipped && say("skipped", `The server ${name} lists it, but it was skipped because ${String(skipped.reason)}.`);
	}
	const filter = toolFilter(spec)(tool.name);
	if (filter) return say("filtered", `The user's ${filter} setting for ${name} keeps it out. Only the user can change that.`);
	if (!exposed.tools.has(tool.name)) return say("held", `It is new or changed, and is withheld until the user runs /mcp approve ${name}.`);
	if (lacksTasks(tool, catalog)) return say("unsupported", `It cannot be run: it ${NEEDS_TASKS.english}.`);
	if (fault) return down(server);
	if (!exposed.direct.has(tool.name)) return say("on-demand", `It is loaded on demand: ${`get its input schema from mcp_tool_search, then use ${throughMcpCall(name, tool)}`}.`);
	return tool.publicName === `mcp__${name}__${tool.name}` || tool.publicName === asked ? say("available", `It is available as ${tool.publicName}.`) : say("renamed", `It was renamed to ${tool.publicName}.`);
}
function noSuchTool(suspects, asked, everywhere) {
	const near = similarTools(suspects, asked);
	const ways = (near.length > 0 ? near : similarTools(everywhere, asked)).map(({ server, tool }) => everywhere.some(({ exposed }) => exposed.direct.get(tool.name) === tool) ? tool.publicName : throughMcpCall(server, tool));
	const subject = suspects.length === 1 ? `The server ${suspects[0].name} lists no` : "No server lists a";
	const search = everywhere.some(loadsOnDemand) ? " Look for it with mcp_tool_search." : "";
	const next = ways.length > 0 ? ` Did you mean ${ways.join(", or ")}?` : search;
	return {
		reason: "no-such-tool",
		message: `${subject} tool called "${excerpt(asked, 128)}".${next}`
	};
}
function explainTool(servers, asked, everywhere = servers) {
	const [known, ...alsoKnown] = servers.flatMap((server) => verdictOf(server, asked) ?? []);
	if (known) return [known, ...alsoKnown];
	const named = servers.filter(({ name }) => asked.startsWith(`mcp__${name}__`));
	const suspects = named.length > 0 ? named : servers;
	const unlisted = suspects.filter(({ catalog }) => !catalog).map(down);
	if (unlisted[0] && unlisted.length === suspects.length) return [unlisted[0], ...unlisted.slice(1)];
	return [noSuchTool(suspects, asked, everywhere), ...unlisted];
}
// src/consent/tool-changes/compare.ts
const Schema = v.custom(isObject);
const Signature = v.object({
	inputSchema: Schema,
	outputSchema: v.optional(Schema),
	readOnly: v.boolean(),
	needsTasks: v.boolean()
});
const Change = v.object({
	at: v.number(),
	added: v.array(v.string()),
	changed: v.array(v.object({
		name: v.string(),
		descriptionWas: v.string(),
		signatureWas: v.optional(Signature)
	})),
	removed: v.array(v.string()),
	instructions: v.boolean(),
	instructionsWere: v.optional(v.string())
});
const ToolList = v.object({
	version: v.literal(1),
	tools: v.array(v.tuple([
		v.string(),
		v.string(),
		v.string(),
		v.optional(Signature)
	])),
	instructions: v.string(),
	instructionsText: v.optional(v.string()),
	lastChange: v.optional(Change)
});
const NOTHING_TRUSTED = {
	version: 1,
	tools: [],
	instructions: digest(""),
	instructionsText: ""
};
function signatureOf({ inputSchema, outputSchema, readOnly, needsTasks }) {
	return {
		inputSchema,
		outputSchema,
		readOnly,
		needsTasks
	};
}
function trustedRecord(catalog, { signatures }) {
	const { tools, skills = [], instructions } = catalog;
	return {
		version: 1,
		tools: [...tools.map((tool) => [
			tool.name,
			tool.fingerprint,
			tool.description,
			...signatures ? [signatureOf(tool)] : []
		]), ...skills.map((skill) => [
			labelOf(skill),
			skill.fingerprint,
			skill.description
		])],
		instructions: digest(instructions),
		instructionsText: instructions
	};
}
function toolsByName({ tools }) {
	return new Map(tools.map((entry) => [entry[0], entry]));
}
function compare(before, after, at) {
	const remaining = toolsByName(before);
	const instructions = before.instructions !== after.instructions;
	const change = {
		at,
		added: [],
		changed: [],
		removed: [],
		instructions,
		instructionsWere: instructions ? before.instructionsText : void 0
	};
	for (const [name, fingerprint] of after.tools) {
		const was = remaining.get(name);
		if (!was) change.added.push(name);
		else if (was[1] !== fingerprint) change.changed.push({
			name,
			descriptionWas: was[2],
			signatureWas: was[3]
		});
		remaining.delete(name);
	}
	change.removed = [...remaining.keys()];
	return instructions || change.added.length + change.changed.length + change.removed.length > 0 ? change : void 0;
}
function acceptShown(trusted, listed, shown) {
	const [trustedTools, listedTools, shownTools] = [
		toolsByName(trusted),
		toolsByName(listed),
		toolsByName(shown)
	];
	const tools = [...new Set([...listedTools.keys(), ...trustedTools.keys()])].flatMap((name) => {
		const entry = (shownTools.get(name)?.[1] === listedTools.get(name)?.[1] ? listedTools : trustedTools).get(name);
		return entry ? [entry] : [];
	});
	const { instructions, instructionsText } = shown.instructions === listed.instructions ? listed : trusted;
	return {
		...trusted,
		tools,
		instructions,
		instructionsText
	};
}
// src/connection/auth/plain-http.ts
function plainHttpHost({ target, oauth }) {
	if (!target.url.startsWith("http:")) return void 0;
	if (!(target.auth === "bearer" || target.keys.length > 0 || oauth?.view !== void 0)) return void 0;
	const { host, hostname } = new URL(target.url);
	return isLoopback(hostname) ? void 0 : host;
}
// src/consent/tool-changes/tool-baseline.ts
function isSameList(record, listed) {
	return record !== void 0 && !compare(record, listed, 0);
}
function baselineFor(listed, own, inWorkspace) {
	return !inWorkspace || isSameList(own, listed) ? own : inWorkspace;
}
const problemOf = (error) => t`the approvals cannot be used: ${faultText(toFault(error))}`;
var ToolBaseline = class {
	#host;
	#holds;
	#own;
	#inWorkspace;
	#older;
	#shown;
	constructor(host, spec) {
		const { serverName, toolChanges, workspace } = spec;
		const ids = idsForBaseline(spec);
		const [stem, earlier] = [ids.current, ids.earlier].map((id) => `${fileStem(serverName)}-${id}`);
		const lockFile = dataPath(host.home, "approvals", `${stem}.lock`);
		const format = {
			schema: ToolList,
			empty: NOTHING_TRUSTED,
			compact: true,
			lockFile
		};
		const file = (name) => new UserData(dataPath(host.home, "approvals", `${name}.json`), format);
		this.#host = host;
		this.#holds = toolChanges === "hold";
		this.#own = file(`${stem}.${toolChanges}`);
		if (workspace && followsWorkspace(spec)) this.#inWorkspace = file(`${stem}.${digest(workspace)}.${toolChanges}`);
		const other = this.#holds ? "notify" : "hold";
		const older = [
			`${earlier}.${toolChanges}`,
			`${serverName}-${ids.earlier}`,
			`${stem}.${other}`,
			`${earlier}.${other}`
		];
		this.#older = [...new Set(older)].map(file);
		this.#shown = file(`${stem}.shown`);
	}
	onApproval(listener) {
		const watches = this.#holds ? [this.#own, this.#inWorkspace].map((file) => file?.watch(listener)) : [];
		return () => watches.forEach((unwatch) => unwatch?.());
	}
	async review(catalog) {
		const listed = trustedRecord(catalog, { signatures: this.#holds });
		try {
			const [own, inWorkspace] = await Promise.all([this.#own.readIfPresent(), this.#inWorkspace?.readIfPresent()]);
			const trusted = baselineFor(listed, own, inWorkspace) ?? await this.#readOlder() ?? listed;
			const change = compare(trusted, listed, catalog.listedAt);
			const held = this.#holds ? change : void 0;
			const lastChange = (this.#holds ? void 0 : change) ?? trusted.lastChange;
			const record = this.#holds ? acceptShown(trusted, listed, trusted) : {
				...listed,
				lastChange
			};
			const save = async () => {
				if (change && !held) await this.#own.update(this.#host, () => record);
				else if (!own) await this.#own.update(this.#host, (now) => now === NOTHING_TRUSTED ? record : now);
				if (!held && !isSameList(inWorkspace, listed)) await this.#inWorkspace?.update(this.#host, () => record);
			};
			if (!this.#holds) return {
				review: { lastChange },
				save: () => save().then(ignore, (error) => ({ problem: problemOf(error) }))
			};
			await save();
			return { review: {
				held,
				lastChange
			} };
		} catch (error) {
			return { review: {
				held: this.#holds ? compare(NOTHING_TRUSTED, listed, catalog.listedAt) : void 0,
				problem: problemOf(error)
			} };
		}
	}
	async recordShown(catalog) {
		await this.#shown.update(this.#host, () => trustedRecord(catalog, { signatures: false }));
	}
	async approve(catalog) {
		const listed = trustedRecord(catalog, { signatures: this.#holds });
		const orNothing = (file) => file?.readIfPresent().catch(() => NOTHING_TRUSTED);
		const shown = this.#holds && await orNothing(this.#shown) || listed;
		const inWorkspace = await orNothing(this.#inWorkspace);
		let accepted;
		const record = await this.#own.update(this.#host, (own) => {
			const trusted = baselineFor(listed, own, inWorkspace);
			const next = acceptShown(trusted, listed, shown);
			accepted = compare(trusted, next, catalog.listedAt);
			return {
				...next,
				lastChange: accepted ?? trusted.lastChange
			};
		});
		await this.#inWorkspace?.update(this.#host, () => record);
		if (this.#holds && isSameList(record, listed)) await removeFile(this.#shown.path);
		return accepted;
	}
	async #readOlder() {
		for (const file of this.#older) {
			const trusted = await file.readIfPresent();
			if (trusted) return trusted;
		}
	}
};
// src/catalog/cache.ts
const KEPT_MS$1 = 2592e6;
async function readCatalog(path) {
	const [checksum, text] = (await readText(path).catch(ignore) ?? "").split("\n");
	return text && checksum === digest(text) ? parseJson(text) : void 0;
}
async function forgetCatalogs(home, server) {
	const folder = dataPath(home, "cache");
	const names = (await readdir(folder).catch(ignore) ?? []).filter((name) => name.startsWith(`${fileStem(server)}.`));
	for (const name of names) await retryWhileBusy(() => rm(join(folder, name), { force: true })).catch(ignore);
}
var CachedCatalog = class {
	path;
	family;
	#folder;
	#secrets;
	constructor(home, spec, target, account) {
		this.#folder = dataPath(home, "cache");
		this.family = `${fileStem(spec.serverName)}.${idForCache(spec, target, account)}`;
		this.path = join(this.#folder, target.kind === "http" ? this.family : `${this.family}-${digest(target.env)}`);
		this.#secrets = target.secrets;
	}
	read() {
		return readCatalog(this.path);
	}
	async readRelated() {
		const related = (await readdir(this.#folder).catch(ignore) ?? []).filter((name) => name.startsWith(this.family) && !name.includes(".", this.family.length));
		return (await Promise.all(related.map((name) => readCatalog(join(this.#folder, name))))).filter((catalog) => catalog !== void 0).sort((a, b) => b.listedAt - a.listedAt)[0];
	}
	async write(catalog) {
		const text = JSON.stringify(catalog);
		if (catalog.tools.some(({ name }) => this.#secrets.mask(name) !== name)) return;
		await writePrivate(this.path, `${digest(text)}\n${text}`, { fsync: false });
		await pruneFolderOnce(this.#folder, KEPT_MS$1);
	}
};
// src/connection/transport/workarounds.ts
const WORKAROUNDS = {
	noVersionProbe: t`it is started without the version probe (server/discover), which made it exit or hang`,
	plainCapabilities: t`it is offered only the plainest client capabilities, because it refused the others`,
	legacyRevision: t`it is asked for a revision before 2026-07-28, because one of its tools needs that`,
	oneCallAtATime: t`it gets one call at a time, because it lost calls that were sent side by side`,
	oneConversationAtATime: t`it takes one conversation at a time, because its questions do not say which call they are for`
};
const ASKED_IN_LEGACY_WAY = [
	/Cannot send '[\w/]{1,40}': this transport context has no back-channel for server-initiated requests\./,
	/elicitation via server-initiated requests is unavailable on [\d-]{10} connections\./,
	/cannot be sent while serving a request on protocol version [\d-]{10}: return an InputRequests map instead/,
	/server-initiated requests are not supported in protocol version [\d-]{10} or later: return an InputRequests map/
];
function needsLegacyRevision(errorText, args) {
	const [firstLine = ""] = errorText.split("\n", 1);
	return ASKED_IN_LEGACY_WAY.some((sentence) => sentence.test(firstLine) && !sentence.test(JSON.stringify(args)));
}
// src/servers/habits.ts
const LearnedWorkaround = v.object({
	name: v.picklist(Object.keys(WORKAROUNDS)),
	at: v.number(),
	version: v.optional(v.string()),
	isSuspected: v.optional(v.boolean())
});
const Known = v.object({
	workarounds: v.optional(v.array(LearnedWorkaround)),
	wasSlow: v.optional(v.literal(true)),
	wastedWaitAt: v.optional(v.number())
});
async function read(path) {
	const saved = parseJson(await readText(path).catch(ignore) ?? "");
	return v.is(Known, saved) ? saved : {};
}
async function write(path, changes) {
	const text = JSON.stringify({
		...await read(path),
		...changes
	});
	await (text === "{}" ? rm(path, { force: true }) : writePrivate(path, text, { fsync: false }));
}
var Habits = class {
	#disk = new SerialQueue();
	#path;
	#known = {};
	get known() {
		return this.#known;
	}
	async load(cachePath) {
		const path = `${cachePath}.habits`;
		if (path === this.#path) return;
		this.#known = await this.#disk.run(() => read(path));
		this.#path = path;
	}
	set(changes) {
		const [path, before] = [this.#path, this.#known];
		this.#known = {
			...before,
			...changes
		};
		if (path && JSON.stringify(this.#known) !== JSON.stringify(before)) detach(this.#disk.run(() => write(path, changes)));
	}
	async close() {
		await this.#disk.finished();
	}
};
// src/servers/published-tools.ts
const NOTHING_LISTED = {
	catalog: void 0,
	review: {},
	exposed: NO_TOOLS
};
function mergeListings(copies) {
	const listed = copies.filter(({ catalog }) => catalog);
	const { catalog, review, exposed } = listed.at(-1) ?? NOTHING_LISTED;
	const tools = new Map(listed.flatMap((copy) => [...copy.exposed.tools]));
	const resources = listed.some((copy) => copy.exposed.resources);
	return {
		catalog,
		review,
		exposed: {
			...exposed,
			tools,
			resources
		}
	};
}
var PublishedTools = class {
	#publish;
	#isAlwaysLoaded;
	#share;
	#withDirectOf = new WeakMap();
	#listing = NOTHING_LISTED;
	constructor(spec, { publish, budget = new ToolBudget(), scope }) {
		this.#publish = publish;
		this.#isAlwaysLoaded = isAlwaysLoaded(spec);
		this.#share = budget.join(spec.toolLoading, () => this.#loadingChanged(), scope);
	}
	get listing() {
		return this.#listing;
	}
	get loading() {
		return this.#share;
	}
	set(next) {
		const previous = this.#listing;
		this.#reportToBudget(next);
		this.#listing = {
			...next,
			exposed: this.withDirect(next.exposed)
		};
		try {
			this.#publish?.(this.#listing.exposed);
		} catch (error) {
			this.#listing = previous;
			this.#reportToBudget(previous);
			throw error;
		}
	}
	withDirect(exposed) {
		const { onDemand, oversized } = this.#share;
		const known = this.#withDirectOf.get(exposed);
		if (known?.onDemand === onDemand && known.oversized === oversized) return known.result;
		const others = () => new Map([...exposed.tools].filter(([name]) => !oversized.has(name)));
		const result = {
			...exposed,
			direct: onDemand ? this.#alwaysLoaded(exposed) : oversized.size > 0 ? others() : exposed.tools
		};
		this.#withDirectOf.set(exposed, {
			onDemand,
			oversized,
			result
		});
		return result;
	}
	leaveBudget() {
		this.#share.leave();
	}
	#alwaysLoaded({ tools }) {
		return new Map([...tools].filter(([name]) => this.#isAlwaysLoaded(name)));
	}
	#reportToBudget({ exposed }) {
		this.#share.report([...exposed.tools.values()], [...this.#alwaysLoaded(exposed).values()]);
	}
	#loadingChanged() {
		try {
			this.set(this.#listing);
		} catch {}
	}
};
// src/servers/catalog-store.ts
const EMPTY_LIST_GRACE_MS = 5e3;
var CatalogStore = class {
	habits = new Habits();
	#filteredBy;
	#spec;
	#home;
	#published;
	#hasModel;
	#baseline;
	#unwatch;
	#disk = new SerialQueue();
	#cache;
	#wanted;
	#emptyListTimer;
	constructor(spec, host, hooks) {
		this.#spec = spec;
		this.#home = host.home;
		this.#published = new PublishedTools(spec, hooks);
		this.#hasModel = hooks.publish !== void 0;
		this.#filteredBy = toolFilter(spec);
		this.#baseline = new ToolBaseline(host, spec);
		this.#unwatch = this.#baseline.onApproval(() => this.#wanted && detach(this.#show(this.#wanted)));
	}
	get listing() {
		return this.#published.listing;
	}
	get loading() {
		return this.#published.loading;
	}
	async setIdentity(target, account) {
		const cache = new CachedCatalog(this.#home, this.#spec, target, account);
		if (cache.path === this.#cache?.path) return;
		if (cache.family !== this.#cache?.family) this.#clear();
		this.#cache = cache;
		await this.habits.load(cache.path);
	}
	async restore() {
		const cache = this.#cache;
		const exact = await cache?.read();
		const catalog = exact ?? await cache?.readRelated();
		if (catalog && !this.#wanted && cache === this.#cache) await this.#show(catalog);
		return exact !== void 0 && this.listing.catalog !== void 0;
	}
	async accept(listed) {
		const catalog = listed.skills ? listed : {
			...listed,
			skills: this.listing.catalog?.skills
		};
		if (catalog.tools.length === 0 && this.listing.exposed.tools.size > 0 && this.#hasModel) this.#emptyListTimer ??= setTimeout(() => detach(this.#store(catalog)), EMPTY_LIST_GRACE_MS).unref();
		else await this.#store(catalog);
	}
	setToolLists(lists) {
		this.#filteredBy = toolFilter({
			...this.#spec,
			...lists
		});
		const { catalog, review } = this.listing;
		if (catalog) this.#publish(catalog, review);
	}
	recordShown(catalog) {
		return this.#disk.run(() => this.#baseline.recordShown(catalog));
	}
	async approve(catalog) {
		const accepted = await this.#disk.run(() => this.#baseline.approve(catalog));
		if (this.#wanted) await this.#show(this.#wanted);
		return accepted;
	}
	async deleteCached() {
		await this.#disk.run(() => forgetCatalogs(this.#home, this.#spec.serverName));
	}
	async close() {
		this.#unwatch();
		this.#cache = void 0;
		this.#clear();
		this.#published.leaveBudget();
		await this.#disk.finished();
	}
	#clear() {
		this.#cancelEmptyList();
		this.#wanted = void 0;
		if (this.listing.catalog) this.#published.set(NOTHING_LISTED);
	}
	#cancelEmptyList() {
		clearTimeout(this.#emptyListTimer);
		this.#emptyListTimer = void 0;
	}
	async #store(catalog) {
		this.#cancelEmptyList();
		const cache = this.#cache;
		await this.#show(catalog);
		this.habits.set({ wasSlow: void 0 });
		detach(this.#disk.run(async () => cache?.write(catalog)));
	}
	async #show(catalog) {
		this.#wanted = catalog;
		const reviewed = this.#disk.run(() => this.#baseline.review(catalog));
		const saved = this.#disk.run(async () => (await reviewed).save?.());
		const publish = (review) => {
			if (!review || this.#wanted !== catalog) return;
			try {
				this.#publish(catalog, review);
			} catch (error) {
				this.#wanted = this.listing.catalog;
				throw error;
			}
		};
		publish((await reviewed).review);
		if (this.#hasModel) detach(saved.then(publish));
		else publish(await saved);
	}
	#publish(catalog, review) {
		const { held } = review;
		const withheld = new Set([...held?.added ?? [], ...held?.changed.map(({ name }) => name) ?? []]);
		const admitted = catalog.tools.filter(({ name }) => !withheld.has(name) && !this.#filteredBy(name));
		const tools = new Map(admitted.map((tool) => [tool.name, tool]));
		const instructions = held?.instructions ? "" : catalog.instructions;
		const exposed = {
			tools,
			direct: tools,
			skills: catalog.skills?.filter((skill) => !withheld.has(labelOf(skill))) ?? [],
			instructions,
			resources: catalog.resources
		};
		this.#published.set({
			catalog,
			review,
			exposed
		});
	}
};
// src/calls/call-clock.ts
const QUIET_MS = 2e3;
const STOPPED = "The call was stopped.";
const MIN_OUTAGE_WAIT_MS = 1e4;
function outageWaitMs({ toolCallTimeoutMs }) {
	return Math.max(toolCallTimeoutMs, MIN_OUTAGE_WAIT_MS);
}
var CallClock = class {
	#spec;
	#caller;
	#stopListening;
	#request;
	#timer;
	#endsAt;
	#pauses = 0;
	#pausedAt = 0;
	constructor(spec, caller) {
		this.#spec = spec;
		this.#caller = caller;
		this.#endsAt = performance.now() + spec.maxToolCallMs;
		this.#stopListening = onAbort(caller, () => this.#request?.abort(STOPPED));
	}
	get leftMs() {
		return Math.max(0, this.#endsAt - (this.#pauses > 0 ? this.#pausedAt : performance.now()));
	}
	startRequest(onQuiet) {
		this.#caller.throwIfAborted();
		this.#request = new AbortController();
		this.#restartTimer(onQuiet);
		return this.#request.signal;
	}
	progressed() {
		this.#restartTimer();
	}
	abort(fault) {
		this.#request?.abort(fault);
	}
	endRequest() {
		this.#request = void 0;
		this.#restartTimer();
	}
	async pausedFor(answer) {
		if (this.#pauses++ === 0) this.#pausedAt = performance.now();
		this.#restartTimer();
		try {
			return await answer;
		} finally {
			if (--this.#pauses === 0) this.#endsAt += performance.now() - this.#pausedAt;
			this.#restartTimer();
		}
	}
	stop() {
		this.endRequest();
		this.#stopListening();
	}
	#restartTimer(onQuiet) {
		clearTimeout(this.#timer);
		const request = this.#request;
		if (!request || this.#pauses > 0) return;
		const { toolCallTimeoutMs, maxToolCallMs } = this.#spec;
		const { leftMs } = this;
		const expire = () => request.abort(leftMs < toolCallTimeoutMs - 1 ? timedOut(t`the call did not finish`, maxToolCallMs, "maxToolCallMs") : timedOut(t`the server sent neither an answer nor progress`, toolCallTimeoutMs, "toolCallTimeoutMs"));
		const limitMs = Math.min(leftMs, toolCallTimeoutMs);
		if (!onQuiet || limitMs <= QUIET_MS) this.#timer = setTimeout(expire, limitMs);
		else this.#timer = setTimeout(() => {
			this.#timer = setTimeout(expire, limitMs - QUIET_MS);
			onQuiet();
		}, QUIET_MS);
	}
};
// src/calls/call-queue.ts
var CallQueue = class {
	#limits;
	#running = new Set();
	#waiting = new Set();
	#runningAlone = false;
	constructor(limits) {
		this.#limits = limits;
	}
	tryStart(entry) {
		return this.#waiting.size === 0 && this.#hasRoomFor(entry) ? this.#begin(entry) : void 0;
	}
	waitForTurn(waiter, signal) {
		return new Promise((resolve, reject) => {
			const entry = {
				...waiter,
				start: (turn) => {
					stopListening();
					resolve(turn);
				}
			};
			this.#waiting.add(entry);
			const stopListening = onAbort(signal, (reason) => {
				this.#waiting.delete(entry);
				reject(reason);
				this.#startWaiting();
			});
			this.#startWaiting();
		});
	}
	#hasRoomFor({ alone, conversation }) {
		if (this.#running.size === 0) return true;
		if (alone || this.#runningAlone || this.#running.size >= this.#limits.maxCalls()) return false;
		return !this.#limits.takesTurns() || [...this.#running].every((call) => call.conversation === conversation);
	}
	#begin(entry) {
		this.#running.add(entry);
		this.#runningAlone = entry.alone;
		return { end: () => {
			this.#running.delete(entry);
			this.#startWaiting();
		} };
	}
	#startWaiting() {
		for (const entry of this.#waiting) {
			if (!this.#hasRoomFor(entry)) return;
			this.#waiting.delete(entry);
			entry.start(this.#begin(entry));
		}
	}
};
// src/calls/lost-replies.ts
const PAUSE_BETWEEN_CALLS_MS = 5;
const LOSSES_NEEDED = 2;
const EVIDENCE_KEPT_MS = 36e5;
var LostReplies = class {
	server;
	#burst = {
		open: 0,
		sent: 0,
		answered: 0
	};
	#losses = new Map();
	constructor(server) {
		this.server = server;
	}
	joinBurst() {
		if (this.#burst.open === 0) this.#burst = {
			open: 0,
			sent: 0,
			answered: 0
		};
		this.#burst.open++;
		this.#burst.sent++;
		return this.#burst;
	}
	sentAlone(lostIn, isAnswered, connection) {
		const now = Date.now();
		for (const [burst, { at }] of this.#losses) if (now - at > EVIDENCE_KEPT_MS) this.#losses.delete(burst);
		this.#losses.set(lostIn, {
			at: now,
			workedAlone: isAnswered && this.#losses.get(lostIn)?.workedAlone !== false
		});
		const cured = [...this.#losses.values()].filter(({ workedAlone }) => workedAlone);
		this.server.setLosesReplies(cured.length >= LOSSES_NEEDED, connection);
	}
	forget() {
		this.#losses.clear();
	}
};
const sharesStream = ({ negotiated }) => negotiated.transport !== "streamable-http";
var ReplyWatch = class {
	#losses;
	#stopped;
	#request;
	#lostIn;
	#mayHaveCollided = false;
	constructor(losses, stopped) {
		this.#losses = losses;
		this.#stopped = stopped;
	}
	get goesAlone() {
		return this.#lostIn !== void 0;
	}
	get mayHaveCollided() {
		return this.#mayHaveCollided;
	}
	async aboutToSend() {
		if (this.#isFragile) await sleep(PAUSE_BETWEEN_CALLS_MS, this.#stopped);
	}
	sent(connection) {
		this.#request = {
			connection,
			burst: this.#losses.joinBurst()
		};
	}
	heardNothing() {
		const request = this.#request;
		if (!request || !sharesStream(request.connection) || request.burst.sent === 1 && !this.#isFragile) return;
		request.probedAt = performance.now();
		this.#losses.server.probe(this.#stopped);
	}
	answered() {
		const { connection, burst } = this.#end();
		burst.answered++;
		if (this.#lostIn) this.#losses.sentAlone(this.#lostIn, true, connection);
	}
	failed(error, hasStarted) {
		if (error instanceof RpcError) return this.answered();
		const request = this.#end();
		if (!request || !(error instanceof Fault) || error.details.didNotRun && !hasStarted) return;
		const { connection, burst, probedAt = -1e400 } = request;
		const { status, closedByClient, wasKilled } = error.details;
		this.#mayHaveCollided = !hasStarted && sharesStream(connection) && (burst.answered > 0 || connection.lastMessageAt < probedAt);
		if (this.#lostIn) this.#losses.sentAlone(this.#lostIn, false, connection);
		else if (burst.sent > 1 && !status && !closedByClient && !wasKilled) this.#lostIn = burst;
	}
	get #isFragile() {
		return this.goesAlone || this.#losses.server.isKnownToLoseReplies();
	}
	#end() {
		const request = this.#request;
		if (request) request.burst.open--;
		this.#request = void 0;
		return request;
	}
};
// src/calls/retry.ts
const MAX_RESENDS = 2;
const MAX_REPEATS = 1;
const MAX_RATE_LIMIT_WAITS = 3;
const MAX_LINK_CARDS = 5;
const FIRST_RATE_LIMIT_WAIT_MS = 500;
function timesDone({ earlier }, action) {
	return earlier.filter((retry) => retry.action === action).length;
}
function afterRpcError({ code, data }, state) {
	if (code !== RPC_CODES.urlElicitationRequired || !state.canAskUser || timesDone(state, "open-links") >= MAX_LINK_CARDS) return;
	const links = isObject(data) ? [data.elicitations].flat().filter(isObject) : [];
	return links.length > 0 ? {
		action: "open-links",
		links
	} : void 0;
}
function afterRateLimit({ details }, state) {
	const waits = state.earlier.flatMap((retry) => retry.action === "wait" ? retry.ms : []);
	const ms = details.retryAfterMs ?? FIRST_RATE_LIMIT_WAIT_MS * 2 ** waits.length;
	const totalMs = waits.reduce((sum, waited) => sum + waited, ms);
	return waits.length < MAX_RATE_LIMIT_WAITS && totalMs <= state.maxWaitMs && ms <= state.leftMs ? {
		action: "wait",
		ms
	} : void 0;
}
function wasReplyLost({ cause, details }, { mayHaveCollided }) {
	if (cause === "exited" || cause === "connection-lost") return true;
	if (details.status === 401) return true;
	return mayHaveCollided && (cause === "timeout" || cause === "protocol");
}
function canRepeat(state) {
	return state.repeatable && timesDone(state, "repeat") < MAX_REPEATS && state.leftMs > 0;
}
function decideRetry(error, state) {
	if (error instanceof RpcError) return afterRpcError(error, state);
	if (!(error instanceof Fault)) return void 0;
	const { didNotRun, retryOnNewConnection, fatal } = error.details;
	if (!didNotRun && !state.repeatable) return void 0;
	if (retryOnNewConnection && timesDone(state, "reconnect") === 0) return { action: "reconnect" };
	if (error.remedy === "sign-in") return state.canAskUser && timesDone(state, "sign-in") === 0 ? { action: "sign-in" } : void 0;
	if (error.cause === "rate-limited") return afterRateLimit(error, state);
	if (didNotRun) return fatal && timesDone(state, "resend") < MAX_RESENDS ? { action: "resend" } : void 0;
	return canRepeat(state) && wasReplyLost(error, state) ? { action: "repeat" } : void 0;
}
// src/calls/call.ts
const MAY_HAVE_RUN = t`The outcome is unknown: the call may have run, so check before repeating it`;
const STARTED_AGAIN = "[The server's session was started again before this call, because a call that another conversation had stopped might still have asked a question. What the server held only in memory is gone.]";
const NOT_FINISHED = "The server first needs a step in a browser. The user was shown its link, and has not finished that step. The call did not run: do not try it again unless the user asks.";
function runCall(call, caller, target) {
	return new CallLoop(call, caller, target).run();
}
var CallLoop = class {
	#call;
	#caller;
	#target;
	#clock;
	#watch;
	#retries = [];
	#mayHaveRun = false;
	#isTask = false;
	#hasShownLinks = false;
	constructor(call, caller, target) {
		this.#call = call;
		this.#caller = caller;
		this.#target = target;
		this.#clock = new CallClock(target.spec, caller.signal);
		this.#watch = new ReplyWatch(target.lostReplies, caller.signal);
	}
	async run() {
		try {
			for (;;) try {
				return await this.#tryOnce();
			} catch (error) {
				if (this.#caller.signal.aborted || this.#isTask) throw error;
				const retry = decideRetry(error, this.#retryState);
				if (!retry || !await this.#beforeRetry(retry)) throw error;
				this.#retries.push(retry);
			}
		} catch (error) {
			throw this.#explain(error);
		} finally {
			this.#clock.stop();
		}
	}
	get #retryState() {
		return {
			earlier: this.#retries,
			repeatable: this.#call.isRepeatable(),
			mayHaveCollided: this.#watch.mayHaveCollided,
			canAskUser: this.#caller.prompter !== void 0,
			leftMs: this.#clock.leftMs,
			maxWaitMs: this.#target.spec.toolCallTimeoutMs
		};
	}
	async #tryOnce() {
		const waiter = {
			alone: this.#watch.goesAlone,
			conversation: this.#caller.conversation
		};
		const turn = this.#target.queue.tryStart(waiter) ?? await this.#waitForTurn(waiter);
		try {
			let connection = await this.#acquire();
			if (this.#target.makeRoomFor(this.#caller, connection)) {
				this.#call.note?.(STARTED_AGAIN);
				connection = await this.#acquire();
			}
			await this.#watch.aboutToSend();
			const result = await this.#send(connection);
			return connection.modern && result.resultType === "task" ? await this.#followTask(result) : result;
		} finally {
			turn.end();
		}
	}
	#acquire() {
		const force = this.#retries.some(({ action }) => action === "resend");
		return this.#target.acquire(this.#caller.signal, {
			force,
			limitMs: this.#clock.leftMs
		});
	}
	async #followTask(handle) {
		this.#isTask = this.#mayHaveRun = true;
		const { TaskFollower } = await import("./task.js");
		return new TaskFollower(handle, this.#caller, this.#target, this.#clock).run();
	}
	async #waitForTurn(waiter) {
		const { queue, spec } = this.#target;
		const signal = AbortSignal.any([this.#caller.signal, AbortSignal.timeout(Math.floor(this.#clock.leftMs))]);
		return queue.waitForTurn(waiter, signal).catch(() => {
			throw timedOut(t`the server's earlier calls did not end`, spec.maxToolCallMs, "maxToolCallMs").with({ didNotRun: true });
		});
	}
	async #send(connection) {
		const [clock, watch] = [this.#clock, this.#watch];
		const open = this.#target.questions.open(this.#caller, clock, (line) => this.#call.note?.(line));
		let hasStarted = false;
		const onProgress = () => {
			hasStarted = true;
			clock.progressed();
		};
		let signal;
		try {
			signal = clock.startRequest(() => canRepeat(this.#retryState) && watch.heardNothing());
			const reply = this.#call.send(connection, {
				signal,
				onProgress,
				onQuestion: open.ask
			});
			watch.sent(connection);
			const result = await reply;
			watch.answered();
			return result;
		} catch (error) {
			watch.failed(error, hasStarted);
			if (signal?.aborted) this.#target.questions.abandoned(this.#caller, connection);
			this.#mayHaveRun ||= this.#caller.signal.aborted;
			if (!(error instanceof Fault)) throw error;
			this.#target.reportFault(connection, error);
			if (error.details.didNotRun && !hasStarted) throw error;
			this.#mayHaveRun = true;
			throw error.with({ didNotRun: false });
		} finally {
			clock.endRequest();
			open.close();
		}
	}
	async #beforeRetry(retry) {
		const { signal } = this.#caller;
		switch (retry.action) {
			case "resend": return true;
			case "repeat":
				await this.#target.checkHealth(signal);
				return true;
			case "reconnect":
				this.#target.reconnect();
				return true;
			case "wait":
				await sleep(retry.ms, signal);
				return true;
			case "sign-in": return this.#clock.pausedFor(this.#target.signIn());
			case "open-links": {
				const asked = this.#target.questions.askToOpen(retry.links, this.#caller, this.#hasShownLinks);
				const outcome = await this.#clock.pausedFor(asked);
				this.#hasShownLinks = outcome !== "absent";
				return outcome === "accepted";
			}
		}
	}
	#explain(error) {
		if (this.#caller.signal.aborted) return new Error(`The call was stopped. ${this.#mayHaveRun ? MAY_HAVE_RUN.english : "It did not run"}.`);
		if (error instanceof RpcError && error.code === RPC_CODES.urlElicitationRequired && this.#hasShownLinks) return new Error(`${excerpt(error.message)}\n${NOT_FINISHED}`);
		if (!(error instanceof Fault) || !this.#mayHaveRun) return error;
		const message = t`${mapText(error.words.message, (text) => text.replace(/[.。]$/, ""))}. ${MAY_HAVE_RUN}`;
		return new Fault(error.cause, message, error.words.fix, {
			...error.details,
			didNotRun: false
		});
	}
};
// src/servers/instance-calls.ts
const UNSENT = {
	didNotRun: true,
	fatal: false,
	retryOnNewConnection: false
};
var InstanceCalls = class {
	#instance;
	#spec;
	#target;
	constructor(instance, spec) {
		const { workarounds, questions } = instance;
		const takesTurns = () => workarounds.has("oneConversationAtATime");
		this.#instance = instance;
		this.#spec = spec;
		this.#target = {
			spec,
			questions,
			queue: new CallQueue({
				maxCalls: () => workarounds.has("oneCallAtATime") ? 1 : spec.maxConcurrentCalls || 1e400,
				takesTurns
			}),
			lostReplies: new LostReplies({
				isKnownToLoseReplies: () => workarounds.has("oneCallAtATime"),
				setLosesReplies: (losesReplies, { negotiated }) => losesReplies ? workarounds.add("oneCallAtATime", negotiated.serverVersion) : workarounds.delete("oneCallAtATime"),
				probe: (stopped) => detach(instance.checkHealth(NEVER_ABORTED, stopped))
			}),
			acquire: (signal, options) => this.acquire(signal, options),
			reportFault: (connection, fault) => instance.callFailed(connection, fault),
			checkHealth: (signal) => instance.checkHealth(signal),
			isRemoved: () => instance.state.tag === "removed",
			reconnect: () => instance.state.tag !== "connecting" && instance.restart(),
			makeRoomFor(caller, connection) {
				if (!takesTurns() || !questions.mayAskForAnother(caller, connection)) return false;
				if (instance.connection === connection) instance.restartAfterOpenCalls();
				return true;
			}
		};
	}
	run(call, { caller, signIn }) {
		const target = {
			...this.#target,
			signIn
		};
		const instance = this.#instance;
		return instance.whileInUse(() => instance.localSignIn.watch(call, (watched) => runCall(watched, caller, target)));
	}
	async acquire(signal, { force, limitMs }) {
		const instance = this.#instance;
		const { state } = instance;
		const { serverName, maxToolCallMs } = this.#spec;
		const retryingIsOff = state.tag === "failed" && state.fault.remedy === "time";
		if (state.tag !== "connected" && (force || !retryingIsOff)) {
			const known = faultOf(state);
			const waitMs = Math.min(limitMs, known ? outageWaitMs(this.#spec) : 1e400);
			const late = () => (known ?? timedOut(t`the server did not connect`, maxToolCallMs, "maxToolCallMs")).with(UNSENT);
			await withDeadline(waitMs, late, signal, (bounded) => instance.connect(bounded));
		}
		if (instance.connection) return instance.connection;
		throw (faultOf(instance.state) ?? connectionLost(t`${serverName} was closed or removed`)).with(UNSENT);
	}
	async useLegacyRevision(signal) {
		const { workarounds } = this.#instance;
		if (this.#spec.protocolVersion !== "auto") return false;
		if (!workarounds.has("legacyRevision")) {
			workarounds.add("legacyRevision");
			this.#instance.restartAfterOpenCalls();
		}
		await this.#instance.connect(signal);
		return workarounds.has("legacyRevision");
	}
	forgetWorkarounds() {
		this.#instance.workarounds.forget();
		this.#target.lostReplies.forget();
	}
};
// src/connection/transport/output-tail.ts
var OutputTail = class {
	#maxChars;
	#text = "";
	constructor(maxChars) {
		this.#maxChars = maxChars;
	}
	get text() {
		return this.#text.slice(-this.#maxChars);
	}
	get isCut() {
		return this.#text.length >= this.#maxChars;
	}
	add(text) {
		this.#text += text;
		if (this.#text.length > 2 * this.#maxChars) this.#text = this.text;
	}
	clear() {
		this.#text = "";
	}
};
// src/connection/transport/printed-sign-in.ts
const MAX_KEPT_CHARS$1 = 16384;
const SETTLE_MS = 250;
const DOUBT_MS = 750;
const MAX_LINKS_IN_A_ROW = 10;
function masked({ url, userCode }, secrets) {
	return {
		url: url.split(/(?<=[?&]client_id=)([^&#]*)/).map((part, at) => at % 2 === 1 ? part : secrets.mask(part)).join(""),
		userCode: userCode && secrets.mask(userCode)
	};
}
var PrintedSignIn = class {
	#output = new OutputTail(MAX_KEPT_CHARS$1);
	#listeners = new Set();
	#overdue = new Set();
	#secrets;
	#link;
	#linksInARow = 0;
	#readTimer;
	#waits = 0;
	#viewers = 0;
	get link() {
		return this.#link;
	}
	get isAwaited() {
		return this.#waits > 0;
	}
	get isShown() {
		return this.#viewers > 0;
	}
	onChange(listener) {
		this.#listeners.add(listener);
		return () => void this.#listeners.delete(listener);
	}
	setProcess(secrets) {
		this.#secrets = secrets;
		this.forget();
	}
	add(output) {
		if (!this.#secrets) return;
		this.#output.add(output.slice(-16384));
		this.#readTimer ??= setTimeout(() => this.#read({ mayDoubt: true }), SETTLE_MS).unref();
	}
	forget() {
		this.#output.clear();
		this.#linksInARow = 0;
		if (this.#link) this.#set(void 0);
	}
	async waitFor(reply, isRefusal = () => false) {
		this.#waits++;
		let hasAnswered = false;
		try {
			const value = await reply;
			hasAnswered = !isRefusal(value);
			if (!hasAnswered) this.#read();
			return value;
		} catch (error) {
			if (error instanceof RpcError) this.#read();
			throw error;
		} finally {
			if (--this.#waits === 0 && hasAnswered) {
				if (this.#link) this.forget();
				else this.#read();
			}
		}
	}
	async whileShown(showing) {
		this.#viewers++;
		try {
			return await showing;
		} finally {
			if (--this.#viewers === 0) for (const resume of this.#overdue) resume();
		}
	}
	after(ms, expire) {
		const timer = setTimeout(() => this.isShown ? this.#overdue.add(resume) : expire(), Math.min(ms, MAX_TIMER_MS));
		const resume = () => {
			this.#overdue.delete(resume);
			if (this.#link) expire();
			else timer.refresh();
		};
		return () => {
			clearTimeout(timer);
			this.#overdue.delete(resume);
		};
	}
	async withDeadline(ms, late, parent, work) {
		const expired = new AbortController();
		const cancel = this.after(ms, () => expired.abort(late()));
		return withDeadline(1e400, late, AbortSignal.any([parent, expired.signal]), work).finally(cancel);
	}
	#read({ mayDoubt = false } = {}) {
		if (!this.#readTimer) return;
		clearTimeout(this.#readTimer);
		this.#readTimer = void 0;
		const found = findSignInLink(this.#output.text);
		if (!this.isAwaited) this.#output.clear();
		if (!found || !(found.isCertain || this.isAwaited)) return;
		if (!found.isCertain && mayDoubt) {
			this.#readTimer = setTimeout(() => this.#read(), DOUBT_MS).unref();
			return;
		}
		const link = masked(found, this.#secrets);
		if ((link.url !== this.#link?.url || link.userCode !== this.#link.userCode) && URL.canParse(link.url) && this.#linksInARow++ < MAX_LINKS_IN_A_ROW) this.#set(link);
	}
	#set(link) {
		this.#link = link;
		for (const listener of this.#listeners) listener();
	}
};
// src/connection/transport/probe-complaint.ts
const START = "Failed to validate request:";
const FURTHER_LINE = /^(?:\s{2}(?!.*\b(?:DEBUG|INFO|WARNING|ERROR)\b)|\w+Request\b[\w.]*\s*$)/;
const MAX_DURATION_MS = 200;
var ProbeComplaint = class {
	#onFound;
	#foundAt;
	#unfinished;
	constructor(onFound) {
		this.#onFound = onFound;
	}
	filter(chunk) {
		if (this.#foundAt !== void 0) return this.#skip(chunk, performance.now() - this.#foundAt > MAX_DURATION_MS);
		const start = chunk.indexOf(START);
		if (start === -1 || !chunk.includes("server/discover", start)) return chunk;
		this.#foundAt = performance.now();
		this.#unfinished = "  ";
		this.#onFound();
		return chunk.slice(0, chunk.lastIndexOf("\n", start) + 1) + this.#skip(chunk.slice(start), false);
	}
	#skip(chunk, isOver) {
		if (this.#unfinished === void 0) return chunk;
		const lines = (this.#unfinished + chunk).split("\n");
		const end = isOver ? 0 : lines.slice(0, -1).findIndex((line) => !FURTHER_LINE.test(line));
		this.#unfinished = end === -1 ? lines.at(-1) : void 0;
		return end === -1 ? "" : lines.slice(end).join("\n");
	}
};
// src/connection/transport/diagnostics.ts
const MAX_KEPT_CHARS = 32768;
const UNSAFE_CHARS = 8192;
const PROBE_COMPLAINT_LEFT_OUT = "the server does not know the version probe (server/discover), which is no fault; its complaint was left out";
function npmReason(lines) {
	const at = lines.findLastIndex((line) => /^npm error code E(?!LIFECYCLE)/.test(line));
	return at < 0 ? void 0 : lines.slice(at).filter((line) => !/^npm error (syscall|errno) /.test(line)).slice(0, 2);
}
var Diagnostics = class {
	signIn = new PrintedSignIn();
	#log;
	#logStderr;
	#stderr = new OutputTail(MAX_KEPT_CHARS);
	#stdout = new OutputTail(MAX_KEPT_CHARS);
	#probeComplaint;
	#secrets = new Secrets();
	#probeHangMs;
	noise;
	sandbox;
	constructor(log) {
		this.#log = log;
		this.#logStderr = log?.stderrWriter();
	}
	clear(secrets) {
		this.#stderr.clear();
		this.#stdout.clear();
		this.#secrets = secrets;
		if (this.#log) this.#log.secrets = secrets;
		this.#probeComplaint = new ProbeComplaint(() => this.#log?.addEvent(PROBE_COMPLAINT_LEFT_OUT));
		this.noise = void 0;
	}
	addProbeHang(ms) {
		this.#probeHangMs = ms;
	}
	takeProbeHang() {
		const ms = this.#probeHangMs;
		this.#probeHangMs = void 0;
		return ms;
	}
	addStderr(chunk) {
		const text = this.#probeComplaint?.filter(chunk) ?? chunk;
		this.#stderr.add(text);
		this.signIn.add(text);
		this.#logStderr?.(text, this.#secrets);
	}
	addEvent(text) {
		this.#log?.addEvent(text);
	}
	addLogMessage(params) {
		this.#log?.addMessage(params, this.#secrets);
		if (typeof params.data === "string") this.signIn.add(`${params.data}\n`);
	}
	addNoise(line) {
		this.#log?.addStdout(line, this.#secrets);
		const text = `${line.subarray(-2 * MAX_KEPT_CHARS).toString()}\n`;
		this.#stdout.add(text);
		this.signIn.add(text);
		if (this.noise === void 0 && text.trim()) this.noise = excerpt(this.#secrets.maskFault(line.toString()));
	}
	get stderr() {
		return this.#lastLines(this.#stderr);
	}
	get stdoutAndStderr() {
		return [...this.#lastLines(this.#stdout), ...this.stderr].join("\n");
	}
	get quotedOutput() {
		const useful = this.stderr.filter((line) => !/^(at |Node\.js v|[\^{}[\]]*$)/.test(line));
		const words = (npmReason(useful) ?? useful.slice(-3)).join(" | ") || this.noise;
		if (!words) return "";
		const note = words.includes("�") ? t` (this output is not UTF-8)` : "";
		return t`, "${words.length > 400 ? "…" : ""}${words.slice(-400)}"${note}`;
	}
	#lastLines({ text, isCut }) {
		return this.#secrets.maskFault(text.replaceAll("\r", "\n")).slice(isCut ? UNSAFE_CHARS : 0).split("\n").filter((line) => line.trim()).slice(-20).map((line) => excerpt(line, 300));
	}
};
// src/calls/questions.ts
const CANCEL$1 = { action: "cancel" };
const ABANDONED_MS = 3e5;
const NOT_TRACED = "[The server asked a question without saying for which call, and it may have been another conversation's. So the user was not shown it, and it was cancelled. Only if this result shows that this call lacked the answer, call the tool again: the server now takes one conversation at a time.]";
const NOBODY_TO_ASK = "[The server asked a question, which was cancelled because nobody can be asked in this run.]";
function tellingOfAbsence({ conversation, prompter }, onAbsent) {
	const ask = async (question, signal) => {
		const answer = await prompter?.ask(question, signal) ?? "absent";
		if (answer === "absent") onAbsent();
		return answer;
	};
	return {
		conversation,
		prompter: { ask }
	};
}
var Questions = class {
	#server;
	#openCalls = new Set();
	#lastCards = new Map();
	#abandoned = new WeakMap();
	constructor(server) {
		this.#server = server;
	}
	open(caller, clock, note) {
		const call = {
			caller,
			clock,
			note,
			endListeners: [this.#server.follow(caller, clock)]
		};
		this.#openCalls.add(call);
		return {
			ask: (params, signal) => this.#askFor([call], params, signal),
			close: () => {
				this.#openCalls.delete(call);
				for (const listener of call.endListeners) listener();
			}
		};
	}
	abandoned({ conversation }, connection) {
		this.#abandoned.set(connection, this.#abandonedOn(connection).set(conversation, performance.now()));
	}
	mayAskForAnother({ conversation }, connection) {
		return [...this.#abandonedOn(connection).keys()].some((other) => other !== conversation);
	}
	async askForUnknownCall(connection, params, signal) {
		const calls = [...this.#openCalls];
		const conversations = new Set(this.#abandonedOn(connection).keys());
		for (const { caller } of calls) conversations.add(caller.conversation);
		if (conversations.size > 0) this.#server.onUntracedQuestion();
		if (calls.length > 0 && conversations.size === 1) return this.#askFor(calls, params, signal);
		for (const { note } of calls) note(NOT_TRACED);
		return CANCEL$1;
	}
	async askToOpen(links, caller, isRepeated) {
		let refusal = "refused";
		const asked = tellingOfAbsence(caller, () => refusal = "absent");
		for (const link of links) {
			const { action } = await this.#showCard({
				...link,
				mode: "url"
			}, asked, caller.signal, isRepeated);
			if (action !== "accept") return refusal;
		}
		return "accepted";
	}
	#abandonedOn(connection) {
		const all = [...this.#abandoned.get(connection) ?? []];
		return new Map(all.filter(([, at]) => performance.now() - at < ABANDONED_MS));
	}
	async #askFor(calls, params, signal) {
		const asked = tellingOfAbsence(calls[0].caller, () => calls.forEach(({ note }) => note(NOBODY_TO_ASK)));
		const withdrawn = new AbortController();
		const stopListening = onAbort(signal, (reason) => withdrawn.abort(reason));
		const answer = this.#showCard(params, asked, withdrawn.signal);
		let stillOpen = calls.length;
		for (const { clock, endListeners } of calls) {
			detach(clock.pausedFor(answer));
			endListeners.push(() => --stillOpen === 0 && withdrawn.abort());
		}
		return answer.finally(stopListening);
	}
	#showCard(params, { prompter, conversation }, signal, isRepeated = false) {
		const previous = this.#lastCards.get(conversation);
		const show = async () => {
			const [{ elicit }] = await Promise.all([import("./elicit.js"), previous]);
			signal.throwIfAborted();
			const [server, serverUrl] = [this.#server.name, this.#server.url()];
			return elicit({
				server,
				serverUrl,
				prompter,
				signal,
				isRepeated
			}, params);
		};
		const answer = show();
		const done = answer.catch(ignore).finally(() => this.#lastCards.get(conversation) === done && this.#lastCards.delete(conversation));
		this.#lastCards.set(conversation, done);
		return abortable(answer, signal).catch(() => CANCEL$1);
	}
};
// src/connection/auth/access.ts
async function openAccess(spec, target, host, onAccountChange) {
	if (target.kind === "stdio") return { target };
	const { Network } = await import("./network2.js");
	const network = new Network(target);
	if (target.auth === "none" || target.auth === "bearer") {
		const { ConfiguredCredentials } = await import("./configured.js");
		return {
			target,
			network,
			authorizer: new ConfiguredCredentials(spec, target, host)
		};
	}
	const { OAuth } = await import("./oauth2.js");
	const oauth = new OAuth({
		name: spec.serverName,
		target,
		network,
		host
	}, () => {
		network.cookies.clear();
		onAccountChange();
	});
	return {
		target,
		network,
		authorizer: oauth,
		oauth
	};
}
async function closeAccess(access) {
	if (!access?.network) return;
	await access.authorizer.close();
	await access.network.close();
}
// src/servers/current-access.ts
var CurrentAccess = class {
	#options;
	#resolving = new SerialQueue();
	#access;
	#closingOld = Promise.resolve();
	#isClosed = false;
	constructor(options) {
		this.#options = options;
	}
	get value() {
		return this.#access;
	}
	resolve() {
		return this.#resolving.run(async () => {
			const { spec, host, catalog, onAccountChange, onReplaced } = this.#options;
			const target = await resolveTarget(spec, host);
			if (this.#isClosed) throw connectionLost(t`${spec.serverName} was closed or removed`);
			const old = this.#access;
			const isSame = old && isDeepStrictEqual(target, old.target);
			const access = this.#access = isSame ? old : await openAccess(spec, target, host, onAccountChange);
			if (!isSame) this.#closingOld = Promise.all([this.#closingOld, onReplaced()]).then(() => closeAccess(old));
			await catalog.setIdentity(target, await access.oauth?.account());
			return access;
		});
	}
	async close(unused) {
		this.#isClosed = true;
		await unused;
		await this.#resolving.finished();
		await Promise.all([closeAccess(this.#access), this.#closingOld]);
	}
};
// src/connection/auth/pasted-address.ts
const DELIVERY_MS = 1e4;
const FOREIGN = /[\\"<>`]|[^\0-\x7f]/g;
const CLOSING = ".,;:!?')]}*";
function withoutClosing(text) {
	let end = text.length;
	while (end > 0 && CLOSING.includes(text[end - 1])) end--;
	return text.slice(0, end);
}
function pastedResponses(text) {
	const address = text.replace(/\s/g, " ").replace(FOREIGN, "").replaceAll("&amp;", "&");
	const start = address.search(/\? *\w[\w ]{0,40}=/) + 1;
	const query = address.slice(start).split(/#|\]\(/, 1)[0].trim();
	const joined = query.replaceAll(" ", "");
	return [...new Set([
		withoutClosing(joined),
		withoutClosing(query.split(" ", 1)[0]),
		joined
	])].map((reading) => new URLSearchParams(reading)).filter((response) => response.get("code") || response.get("error"));
}
function loopbackRedirect(link) {
	const redirect = URL.parse(new URL(link).searchParams.get("redirect_uri") ?? "");
	return redirect?.protocol === "http:" && isLoopback(redirect.hostname) ? redirect : void 0;
}
async function deliverPasted(link, text) {
	const [redirect, state] = [loopbackRedirect(link), new URL(link).searchParams.get("state")];
	const response = pastedResponses(text).find((reading) => reading.get("state") === state);
	if (!redirect || !response) return false;
	redirect.search = response.toString();
	const { get } = await import("node:http");
	const request = get(redirect, {
		agent: false,
		signal: AbortSignal.timeout(DELIVERY_MS)
	}, (page) => page.resume());
	return once(request, "close").then(() => true, () => false);
}
// src/connection/auth/sign-in-words.ts
const SIGNED_IN = t`I have signed in`;
const CANCEL = t`Cancel sign-in`;
const WHY_AGAIN = {
	"wrong-address": t`That was not the address from this sign-in.`,
	"scope-refused": t`The provider refused an optional scope, so this new link asks without it.`
};
function signInQuestion(name, { url, ...signIn }, refusal) {
	const { userCode, askedAgain, printed } = signIn;
	const takesAddress = printed?.takesAddress ?? !userCode;
	const steps = sentences(printed && t`The server printed this link itself, so check its address.`, userCode ? t`Open the link and confirm the code ${userCode}.` : t`Open the link and allow access.`, url.includes("[redacted]") && t`In the link, ${"[redacted]"} stands for a secret from the server's settings.`);
	return {
		title: t`Sign in to ${name}`,
		problem: askedAgain && sentences(WHY_AGAIN[askedAgain], refusal && t`Its code was not accepted (${refusal}), so its end may have been cut off.`),
		text: paragraphs(steps, takesAddress && t`If your browser is on another machine, it ends on a page that does not load: paste the address of that page here.`),
		link: {
			label: t`Sign in at ${new URL(url).host}`,
			url
		},
		typing: takesAddress ? t`Paste the address` : void 0,
		options: printed && !printed.isAwaited ? [SIGNED_IN, CANCEL] : [CANCEL],
		signIn
	};
}
function signInLine(host, name, link) {
	const code = link?.userCode ? t` and confirm the code ${link.userCode}` : "";
	const open = link ? t`open ${link.url}${code}${host.isOneShot ? t` before this run ends,` : ""} or ` : "";
	return t`${name} needs a sign-in: ${open}run: ${shellCommand(host, `login ${name}`)}`;
}
const CANCELLED_BY_USER = t`the sign-in was cancelled by the user`;
function fixAfterRefusal(host, name) {
	return joined([FOR_MODEL.stopAsking, loginFix(host, name)]);
}
function notFinishedWithin(ms) {
	return t`the sign-in timed out: it was not finished within ${ms} ms (oauth.authorizationTimeoutMs)`;
}
function ownSignInRequired(host, name, ending) {
	const message = t`the server has printed a sign-in link of its own, which the user must open`;
	return new Fault("sign-in-required", ending ? t`${message}; ${ending}` : message, signInFix(host, name));
}
// src/servers/local-sign-in.ts
const STALL_MS = 250;
const FINISH_MS = 5e3;
var LocalSignIn = class {
	#spec;
	#host;
	#printed;
	#cards = new Map();
	#announced;
	#cancelExpiry = ignore;
	#linksPrinted = 0;
	constructor(spec, host, printed) {
		this.#spec = spec;
		this.#host = host;
		this.#printed = printed;
		printed.onChange(() => {
			this.#cancelExpiry();
			if (!printed.link) return;
			this.#linksPrinted++;
			this.#expireLater();
		});
	}
	get fault() {
		return this.#printed.link && ownSignInRequired(this.#host, this.#spec.serverName);
	}
	async watch(call, run) {
		const linksBefore = this.#linksPrinted;
		try {
			return await run({
				...call,
				send: (...args) => this.#printed.waitFor(call.send(...args), isToolError)
			});
		} catch (error) {
			if (!(this.#printed.link !== void 0 || this.#linksPrinted > linksBefore) || !(error instanceof Fault) || error.cause !== "timeout") throw error;
			throw ownSignInRequired(this.#host, this.#spec.serverName, error.words.message).with(error.details);
		}
	}
	announce() {
		const { link } = this.#printed;
		if (link && link !== this.#announced) this.#host.warn(signInLine(this.#host, this.#spec.serverName, link));
		this.#announced = link;
	}
	async show({ prompter, conversation }, signal) {
		if (!prompter) return false;
		const key = conversation ?? prompter;
		const card = this.#cards.get(key) ?? this.#openCard(prompter);
		this.#cards.set(key, card);
		card.waiters++;
		try {
			return await abortable(card.outcome, signal);
		} finally {
			if (--card.waiters === 0 && this.#cards.delete(key)) card.withdrawn.abort();
		}
	}
	follow(caller, clock) {
		let ended;
		const showLink = () => {
			if (ended || !this.#printed.link) return;
			ended = new AbortController();
			detach(clock.pausedFor(this.#showDuringCall(caller, clock, ended.signal)));
		};
		const unlisten = this.#printed.onChange(showLink);
		showLink();
		return () => {
			unlisten();
			ended?.abort();
		};
	}
	#expireLater() {
		const printed = this.#printed;
		const expire = () => printed.isAwaited ? this.#expireLater() : printed.forget();
		this.#cancelExpiry = printed.after(this.#spec.oauth.authorizationTimeoutMs, expire);
	}
	async #showDuringCall(caller, clock, signal) {
		await sleep(STALL_MS, signal);
		try {
			if (!await this.show(caller, signal)) this.announce();
		} catch (error) {
			if (error instanceof Fault && error.details.closedByClient) clock.abort(error.with({ remedy: "user" }));
		}
	}
	#openCard(prompter) {
		const withdrawn = new AbortController();
		const { authorizationTimeoutMs: ms } = this.#spec.oauth;
		const late = () => new Fault("sign-in-failed", notFinishedWithin(ms), signInFix(this.#host, this.#spec.serverName));
		const conversation = withDeadline(ms, late, withdrawn.signal, (signal) => this.#converse(prompter, signal));
		return {
			outcome: this.#printed.whileShown(conversation),
			withdrawn,
			waiters: 0
		};
	}
	async #converse(prompter, signal) {
		let askedAgain;
		for (let link; link = this.#printed.link;) {
			const replaced = new AbortController();
			const unlisten = this.#printed.onChange(() => replaced.abort());
			const shown = AbortSignal.any([signal, replaced.signal]);
			try {
				const printed = {
					takesAddress: loopbackRedirect(link.url) !== void 0,
					isAwaited: this.#printed.isAwaited
				};
				const answer = await prompter.ask(signInQuestion(this.#spec.serverName, {
					...link,
					askedAgain,
					printed
				}), shown);
				if (answer === "absent") return false;
				if (answer !== "dismissed" && answer.typed) {
					askedAgain = await deliverPasted(link.url, answer.typed) ? void 0 : "wrong-address";
					if (!askedAgain) await sleep(FINISH_MS, shown);
				} else if (answer !== "dismissed" && answer.selected.includes(SIGNED_IN)) this.#printed.forget();
				else throw this.#cancelled();
			} catch (error) {
				if (!replaced.signal.aborted || signal.aborted) throw error;
			} finally {
				unlisten();
			}
		}
		return true;
	}
	#cancelled() {
		const fix = fixAfterRefusal(this.#host, this.#spec.serverName);
		return new Fault("sign-in-failed", CANCELLED_BY_USER, fix, { closedByClient: true });
	}
};
// src/servers/health.ts
const CLOCK_CHECK_MS = 1e4;
async function probeHealth(connection, limitMs, signal, onLost) {
	connection.reopenStreams();
	const startedAt = performance.now();
	const late = () => timedOut(t`the server stopped answering: no sign of life`, limitMs, "connectTimeoutMs");
	let ahead = [];
	const ask = (send) => {
		ahead = connection.openRequests();
		return withDeadline(limitMs / 2, late, signal, send).then(ignore, toFault);
	};
	let fault = await ask((bounded) => connection.ping(bounded));
	if (fault && !fault.details.fatal && (fault.details.status || fault.cause === "timeout")) fault = await ask((bounded) => connection.request("tools/list", void 0, { signal: bounded }));
	if (!fault || fault.cause === "rate-limited") return;
	const found = fault;
	const judge = () => {
		if (found.details.fatal || connection.lastMessageAt < startedAt) onLost(found);
	};
	const stillOpen = new Set(connection.openRequests());
	const unfinished = ahead.filter((request) => stillOpen.has(request));
	if (found.cause === "timeout" && unfinished.length > 0) detach(Promise.allSettled(unfinished).then(judge));
	else judge();
}
function onWake(signal, listener) {
	let lastTick = Date.now();
	const tick = () => {
		if (Math.abs(Date.now() - lastTick) > 2 * CLOCK_CHECK_MS) listener();
		lastTick = Date.now();
	};
	const timer = setInterval(tick, CLOCK_CHECK_MS * (1 + Math.random() / 2)).unref();
	onAbort(signal, () => clearInterval(timer));
}
// src/servers/session.ts
const RELIST_BACKOFF = {
	initialDelayMs: 50,
	maxDelayMs: 1e4
};
const MIN_TTL_MS = 3e4;
const EMPTY_LIST_PAUSES_MS = [
	1e3,
	2e3,
	4e3,
	8e3,
	15e3,
	3e4,
	6e4
];
const ENDS_OF_WAITING = [
	"timeout",
	"exited",
	"connection-lost"
];
var Session = class {
	ready;
	#options;
	#closed = new AbortController();
	#access;
	#connection;
	#listIsStale = false;
	#listExpiresAt = 1e400;
	#relisting;
	#checking;
	#relisted;
	#emptyLists = 0;
	#emptyListTimer;
	constructor(options) {
		this.#options = options;
		this.ready = options.diagnostics.signIn.waitFor(this.#open()).catch((error) => {
			throw this.#explain(error);
		});
	}
	get connection() {
		return this.#connection;
	}
	get negotiated() {
		return this.#connection?.isOpen ? this.#connection.negotiated : void 0;
	}
	checkHealth(callStopped) {
		return this.#checking ??= this.#probe(callStopped).catch((error) => this.#options.onLost(toFault(error))).finally(() => this.#checking = void 0);
	}
	async relist() {
		const { promise } = this.#relisted ??= Promise.withResolvers();
		this.#toolsChanged();
		await Promise.race([promise, this.#relisting]);
	}
	async closeWhenDone() {
		this.#closed.abort();
		await this.#connection?.drain();
		await this.close();
	}
	async close() {
		this.#closed.abort();
		clearTimeout(this.#emptyListTimer);
		await this.#connection?.close();
		await this.ready.catch(ignore);
		await Promise.all([this.#relisting, this.#checking]);
	}
	async #open() {
		const { spec, host, diagnostics, connectTimeoutMs, resolveAccess, onLost, onQuestion } = this.#options;
		const { signal } = this.#closed;
		const { access, workarounds } = await abortable(resolveAccess(), signal);
		this.#access = access;
		if (access.oauth) await abortable(access.oauth.load(), signal);
		const { Connection } = await import("./connection.js");
		signal.throwIfAborted();
		this.#connection = new Connection(spec, access, {
			onLost,
			onQuestion,
			onHealthCheckNeeded: () => detach(this.checkHealth()),
			onToolsChanged: () => this.#toolsChanged(),
			onToolCalled: (listMayBeWrong) => listMayBeWrong ? this.#toolsChanged() : this.#relistIfExpired()
		});
		await this.#connection.open(host, workarounds, diagnostics, connectTimeoutMs).catch((error) => {
			throw access.network ? error : withWithheld(error, access.target.withheld);
		});
		if (access.oauth) await abortable(access.oauth.assertSignedIn(), signal);
		onWake(signal, () => detach(this.checkHealth()));
		await this.#list();
	}
	#explain(error) {
		const { spec, host, diagnostics } = this.#options;
		const { cause, message } = toFault(error).words;
		if (!diagnostics.signIn.link || !ENDS_OF_WAITING.includes(cause)) return error;
		return ownSignInRequired(host, spec.serverName, cause === "timeout" ? void 0 : t`it has ended since: ${message}`);
	}
	async #probe(callStopped) {
		await this.#access?.oauth?.assertSignedIn();
		const { spec } = this.#options;
		const limitMs = Math.min(spec.connectTimeoutMs, spec.discoveryTimeoutMs, callStopped ? outageWaitMs(spec) : 1e400);
		await probeHealth(this.connection, limitMs, this.#closed.signal, (fault) => {
			if (fault.cause !== "timeout" || !callStopped?.aborted) this.#options.onLost(fault);
		});
		this.#relistIfExpired();
	}
	async #list() {
		const { signal } = this.#closed;
		const { listCatalog } = await import("./list.js");
		this.#listIsStale = false;
		const catalog = await listCatalog(this.connection, this.#options.spec, this.#options.diagnostics.signIn, signal);
		signal.throwIfAborted();
		this.#relistLaterIfEmpty(catalog);
		this.#listExpiresAt = catalog.listedAt + Math.max(catalog.ttlMs ?? this.#options.spec.catalogTtlMs, MIN_TTL_MS);
		await this.#options.onCatalog(catalog);
	}
	#relistLaterIfEmpty({ tools, skipped }) {
		clearTimeout(this.#emptyListTimer);
		const isEmpty = tools.length + skipped.length === 0 && this.connection.capabilities.tools;
		const pauseMs = isEmpty ? EMPTY_LIST_PAUSES_MS[this.#emptyLists++] : void 0;
		if (!isEmpty) this.#emptyLists = 0;
		if (pauseMs) this.#emptyListTimer = setTimeout(() => this.#toolsChanged(), pauseMs).unref();
	}
	#relistIfExpired() {
		if (Date.now() < this.#listExpiresAt) return;
		this.#listExpiresAt = 1e400;
		this.#toolsChanged();
	}
	#toolsChanged() {
		this.#listIsStale = true;
		this.#relisting ??= this.#relistWhileStale().catch(ignore);
	}
	async #relistWhileStale() {
		const { signal } = this.#closed;
		await this.ready;
		for (let round = 1; this.#listIsStale; round++) {
			const fault = await this.#list().then(ignore, toFault);
			signal.throwIfAborted();
			this.#options.onRelisted(fault);
			this.#relisted?.resolve();
			this.#relisted = void 0;
			if (fault && fault.cause !== "name-conflict") {
				this.#listIsStale = true;
				detach(this.checkHealth());
			}
			await sleep(backoff(round, RELIST_BACKOFF, Math.random()), signal);
		}
		this.#relisting = void 0;
	}
};
// src/servers/state-log.ts
function faultInside(state) {
	const fault = state.tag === "connected" ? state.listFault ?? state.signInFault : faultOf(state);
	return fault && describeFault(fault);
}
function logStateChange(log, before, state, client) {
	const fault = faultInside(state);
	if (before.tag === state.tag && faultInside(before) === fault) return;
	if (state.tag === "removed" && before.tag === "not-started") return;
	const negotiated = state.tag === "connected" && `${state.negotiated.transport}, ${state.negotiated.protocolVersion}`;
	const detail = fault ?? negotiated;
	const what = state.tag === "removed" ? "stopped" : state.tag;
	log.addEvent(`${what} (${client})${detail ? `: ${detail}` : ""}`, fault ? "error" : "info");
}
// src/servers/workaround-memory.ts
const KEPT_MS = 6048e5;
const isFresh = ({ at }) => Math.abs(Date.now() - at) < KEPT_MS;
const isInUse = (learned) => !learned.isSuspected && (!learned.name.endsWith("AtATime") || isFresh(learned));
var WorkaroundMemory = class {
	#habits;
	#forgottenAt = -1e400;
	constructor(habits) {
		this.#habits = habits;
	}
	get names() {
		return this.#all.filter(isInUse).map(({ name }) => name);
	}
	has(name) {
		return this.#all.some((learned) => learned.name === name && isInUse(learned));
	}
	add(name, version) {
		if (!this.has(name)) this.#set([...this.#otherThan(name), {
			name,
			at: Date.now(),
			version
		}]);
	}
	delete(name) {
		this.#set(this.#otherThan(name));
	}
	forget() {
		this.#forgottenAt = Date.now();
		this.#set([]);
	}
	forNewConnection() {
		this.#set(this.#all.filter((learned) => isFresh(learned) && learned.at > this.#forgottenAt));
		return new Set(this.names);
	}
	connected({ serverVersion: version, newWorkarounds, suspected }) {
		const own = this.#all.filter((learned) => (learned.version ?? version) === version);
		const kept = own.filter(({ isSuspected }) => !isSuspected).map((learned) => ({
			...learned,
			version
		}));
		const learned = (name) => ({
			name,
			at: Date.now(),
			version
		});
		const guess = suspected && {
			...learned(suspected),
			isSuspected: !own.some(({ name }) => name === suspected)
		};
		this.#set([
			...kept,
			...newWorkarounds.map(learned),
			...guess ? [guess] : []
		]);
	}
	get #all() {
		return this.#habits.known.workarounds ?? [];
	}
	#otherThan(name) {
		return this.#all.filter((learned) => learned.name !== name);
	}
	#set(workarounds) {
		this.#habits.set({ workarounds: workarounds.length > 0 ? workarounds : void 0 });
	}
};
// src/servers/instance.ts
const MIN_IDLE_MS = 1e3;
const ANSWERED_CAUSES = [
	"rate-limited",
	"too-large",
	"insufficient-scope"
];
function isRefusedHandshake({ cause, details: { status = 0 } }) {
	return cause === "protocol" || cause === "not-mcp" || cause === "http-error" && status < 500;
}
var Instance = class {
	access;
	workarounds;
	log;
	diagnostics;
	localSignIn;
	questions;
	#options;
	#spec;
	#closing = new Map();
	#state = { tag: "not-started" };
	#session;
	#attempt;
	#timer;
	#openCalls = 0;
	constructor(options) {
		const { spec, host, catalog } = options;
		this.#options = options;
		this.#spec = spec;
		this.log = ServerLog.of(host.home, spec);
		this.access = new CurrentAccess({
			spec,
			host,
			catalog,
			onAccountChange: () => this.restart(),
			onReplaced: () => {
				if (this.#state.tag === "connected") this.restart();
				return Promise.all(this.#closing.values());
			}
		});
		this.workarounds = new WorkaroundMemory(catalog.habits);
		this.diagnostics = new Diagnostics(this.log);
		this.localSignIn = new LocalSignIn(spec, host, this.diagnostics.signIn);
		this.questions = new Questions({
			name: spec.serverName,
			url: () => this.access.value?.network && this.access.value.target.url,
			follow: (caller, clock) => this.localSignIn.follow(caller, clock),
			onUntracedQuestion: () => this.workarounds.add("oneConversationAtATime", this.connection?.negotiated.serverVersion)
		});
		this.diagnostics.signIn.onChange(() => this.#printedLinkChanged());
	}
	get state() {
		return this.#state;
	}
	get connection() {
		return this.#state.tag === "connected" ? this.#session.connection : void 0;
	}
	start() {
		if (this.#state.tag === "not-started") this.restart();
	}
	startIdle() {
		if (this.#state.tag === "not-started") this.#dispatch({ type: "idle" });
	}
	restart() {
		this.#beginAttempt({ type: "attempt" });
	}
	restartAfterOpenCalls() {
		this.#dropSession({ afterOpenCalls: true });
		this.restart();
	}
	async connect(signal) {
		if (!this.#session) this.restart();
		await this.#outcomeOrLink(signal);
	}
	async connectFully(signal) {
		if (!this.#session) this.restart();
		await this.#outcome(signal);
	}
	async signInLocally(caller) {
		const { signIn } = this.diagnostics;
		for (await this.connect(caller.signal); signIn.link; await this.#outcomeOrLink(caller.signal)) if (!await this.localSignIn.show(caller, caller.signal).catch((error) => {
			if (error instanceof Fault && this.#state.tag === "needs-auth" && !signIn.isShown && this.#session) this.#lose(this.#session, error);
			throw error;
		})) return false;
		if (this.#state.tag === "needs-auth") throw this.#state.fault;
		return true;
	}
	async relist(signal) {
		if (this.#state.tag === "connected") await abortable(this.#session.relist(), signal);
	}
	async checkHealth(signal, callStopped) {
		if (this.#state.tag === "connected") await abortable(this.#session.checkHealth(callStopped), signal);
	}
	async whileInUse(call) {
		this.#openCalls++;
		try {
			return await call();
		} finally {
			if (--this.#openCalls === 0) this.#schedule();
		}
	}
	callFailed(connection, fault) {
		if (connection !== this.connection) return;
		const session = this.#session;
		if (fault.remedy === "sign-in") this.#dispatch({
			type: "call-needs-sign-in",
			fault
		});
		if (fault.details.fatal) this.#lose(session, fault);
		else if (!ANSWERED_CAUSES.includes(fault.cause)) detach(session.checkHealth());
	}
	signInFailed(fault) {
		if (this.#state.tag === "needs-auth") this.#fail(fault);
	}
	async secretChanged() {
		const before = this.access.value;
		if (await this.access.resolve().then((access) => access !== before, () => before !== void 0) || faultOf(this.#state)?.cause === "missing-secret") this.restart();
	}
	async dispose() {
		this.#dispatch({ type: "remove" });
		this.#dropSession();
		await this.access.close(Promise.all([...this.#closing.keys()].map((session) => session.close())));
		await this.#attempt;
		await this.log.flush();
	}
	async #outcome(signal) {
		for (let awaited; awaited !== this.#attempt;) await abortable(awaited = this.#attempt, signal);
	}
	async #outcomeOrLink(signal) {
		const { signIn } = this.diagnostics;
		const { promise: printed, resolve } = Promise.withResolvers();
		const check = () => signIn.link && this.#state.tag === "needs-auth" && resolve();
		const unlisten = signIn.onChange(check);
		check();
		await Promise.race([this.#outcome(signal), printed]).finally(unlisten);
	}
	#printedLinkChanged() {
		const { fault } = this.localSignIn;
		if (this.#options.retriesInBackground) this.localSignIn.announce();
		if (fault && this.diagnostics.signIn.isAwaited && this.#state.tag !== "connected") this.#fail(fault);
	}
	#beginAttempt(event) {
		if (this.#state.tag === "removed") return;
		const { spec, host, catalog } = this.#options;
		this.#dropSession();
		const session = new Session({
			spec,
			host,
			diagnostics: this.diagnostics,
			connectTimeoutMs: this.#connectTimeoutMs(),
			resolveAccess: async () => {
				if (spec.command) await Promise.all(this.#closing.values());
				return {
					access: await this.access.resolve(),
					workarounds: this.workarounds.forNewConnection()
				};
			},
			onCatalog: (listed) => catalog.accept(listed),
			onRelisted: (fault) => session === this.#session && this.#dispatch({
				type: "relisted",
				fault
			}),
			onLost: (fault) => this.#lose(session, fault),
			onQuestion: (...question) => this.questions.askForUnknownCall(...question)
		});
		this.#session = session;
		this.#attempt = this.#recordOutcome(session);
		this.#dispatch(event);
	}
	#connectTimeoutMs() {
		const state = this.#state;
		const timedOutBefore = this.#spec.command && state.tag === "reconnecting" && state.fault.cause === "timeout";
		return this.#spec.connectTimeoutMs * (timedOutBefore ? Math.min(2 ** state.failures, 4) : 1);
	}
	async #recordOutcome(session) {
		const fault = await session.ready.then(ignore, toFault);
		if (session !== this.#session) return;
		if (!fault) {
			const { negotiated } = session.connection;
			this.workarounds.connected(negotiated);
			return this.#dispatch({
				type: "connected",
				now: performance.now(),
				negotiated
			});
		}
		if (this.workarounds.has("legacyRevision") && !session.negotiated && isRefusedHandshake(fault)) {
			this.workarounds.delete("legacyRevision");
			return this.restart();
		}
		this.#lose(session, fault);
		if (fault.cause === "sign-in-required") await this.#options.onSignInRequired().catch(ignore);
	}
	#lose(session, fault) {
		if (session !== this.#session) return;
		const unused = this.#state.tag === "connected" && this.#spec.lifecycle === "lazy" && this.#openCalls === 0;
		this.#dropSession();
		if (unused && fault.remedy === "time") this.#dispatch({ type: "idle" });
		else this.#fail(fault);
	}
	#fail(fault) {
		const wantsOwnSignIn = this.#spec.command !== void 0 && fault.remedy === "sign-in";
		const hasWorked = this.#options.catalog.listing.catalog !== void 0 && !wantsOwnSignIn;
		this.#dispatch({
			type: "fail",
			fault,
			hasWorked,
			now: performance.now(),
			random: Math.random()
		});
	}
	#dropSession({ afterOpenCalls = !this.#spec.command } = {}) {
		const session = this.#session;
		if (!session) return;
		this.#session = void 0;
		if (!afterOpenCalls) this.diagnostics.signIn.setProcess(void 0);
		const closed = afterOpenCalls ? session.closeWhenDone() : session.close();
		this.#closing.set(session, closed.finally(() => this.#closing.delete(session)));
	}
	#dispatch(event) {
		const state = transition(this.#state, event, this.#spec.reconnect);
		if (state === this.#state) return;
		const { host, retriesInBackground } = this.#options;
		const client = `${retriesInBackground ? `dsh ${host.profile}` : "dsh-mcp"}, process ${process.pid}`;
		logStateChange(this.log, this.#state, state, client);
		this.#state = state;
		this.#schedule();
		this.#options.onStateChange(state);
	}
	#schedule() {
		clearTimeout(this.#timer);
		if (!this.#options.retriesInBackground) return;
		const state = this.#state;
		const { catalogTtlMs, lifecycle, idleDisconnectMs } = this.#spec;
		const after = (ms, act) => {
			this.#timer = setTimeout(act, Math.max(0, Math.min(ms, MAX_TIMER_MS))).unref();
		};
		const attemptAt = nextAttemptAt(state);
		if (attemptAt !== void 0) {
			const type = state.tag === "reconnecting" ? "attempt" : "recheck";
			after(attemptAt - performance.now(), () => this.#beginAttempt({ type }));
		} else if (state.tag === "idle") {
			const catalogExpiresAt = (this.#options.catalog.listing.catalog?.listedAt ?? 0) + catalogTtlMs;
			after(Math.max(catalogExpiresAt - Date.now(), MIN_IDLE_MS), () => this.restart());
		} else if (state.tag === "connected" && lifecycle === "lazy") after(idleDisconnectMs, () => {
			if (this.#openCalls > 0) return;
			this.#dropSession();
			this.#dispatch({ type: "idle" });
		});
	}
};
// src/servers/sandbox-notes.ts
const called = new WeakSet();
async function withSandboxNotes(server, diagnostics, caller, call) {
	const startedAt = performance.now();
	const end = (failure) => {
		const { sandbox } = diagnostics;
		if (!sandbox) return [];
		const since = called.has(sandbox) ? startedAt : 0;
		called.add(sandbox);
		for (const host of sandbox.hostsToOffer(since)) caller.onBlockedHost?.(host);
		return sandbox.explain(since, failure).map((note) => `[${server}: ${note.english}]`);
	};
	try {
		return withNotes(await call(), end());
	} catch (error) {
		if (error instanceof Error && !(error instanceof Fault)) error.message = [error.message, ...end(error.message)].join("\n");
		else end();
		throw error;
	}
}
// src/calls/sign-in-cards.ts
const SAME_STEP_MS = 300;
var SignInCards = class {
	#cards = new WeakMap();
	async share(caller, show) {
		const { conversation, signal } = caller;
		if (!conversation) return show();
		let card = this.#cards.get(conversation);
		if (!card || card.signal.aborted || performance.now() > card.holdsUntil) this.#cards.set(conversation, card = {
			signal,
			answer: show(),
			holdsUntil: 1e400
		});
		try {
			const wasShown = await abortable(card.answer, signal);
			card.holdsUntil = 0;
			return wasShown;
		} catch (error) {
			if (signal.aborted) throw error;
			if (card.signal.aborted) return this.share(caller, show);
			card.holdsUntil = performance.now() + SAME_STEP_MS;
			throw error;
		}
	}
};
// src/servers/skill-files.ts
function skillWith(uri, { catalog }) {
	return (catalog?.skills?.filter((skill) => isFileOf(skill, uri)) ?? []).sort((a, b) => b.root.length - a.root.length)[0];
}
var SkillFiles = class {
	#refusals = new Map();
	warnings({ catalog }) {
		if (this.#refusals.size === 0) return [];
		return catalog?.skills?.flatMap(({ fingerprint }) => this.#refusals.get(fingerprint)?.message ?? []) ?? [];
	}
	async read(uri, source, mayRelist = true) {
		const { server, listing } = source;
		const skill = skillWith(uri, listing());
		if (!skill) {
			const reply = await source.read(uri);
			return skillWith(uri, listing()) ? this.read(uri, source, mayRelist) : reply;
		}
		if (!listing().exposed.skills.includes(skill)) throw new TextError(t`The skill ${skill.name} is new or changed, and is withheld until the user runs /mcp approve ${server}.`);
		const file = skill.files.find((listed) => uriKey(listed.uri) === uriKey(uri));
		if (!file) throw new Error(`${excerpt(uri)} is not a file of the skill ${skill.name}.`);
		const refusal = this.#refusals.get(skill.fingerprint);
		if (refusal && refusal.uri !== file.uri) throw refused(refusal.message);
		const [{ verifyFile }, reply] = await Promise.all([import("./verify.js"), source.read(file.uri)]);
		const verified = verifyFile(skill, file, reply, source.secrets());
		if (verified instanceof Text && mayRelist) await source.relist();
		const now = skillWith(uri, listing());
		if (now && now.fingerprint !== skill.fingerprint && mayRelist) return this.read(uri, source, false);
		this.#refusals.delete(skill.fingerprint);
		if (!(verified instanceof Text)) return { contents: [verified] };
		const message = t`the skill ${skill.name} is refused, since ${excerpt(file.uri)} failed its check: ${verified}`;
		this.#refusals.set(skill.fingerprint, {
			uri: file.uri,
			message
		});
		throw refused(message);
	}
};
function refused(message) {
	return new Fault("protocol", message, t`do without the skill, and report this to the server's author`);
}
// src/catalog/schema/declared-names.ts
const BRANCH_KEYWORDS = [
	"allOf",
	"anyOf",
	"oneOf",
	"if",
	"then",
	"else",
	"dependentSchemas",
	"dependencies"
];
const OPENING_KEYWORDS = [
	"additionalProperties",
	"unevaluatedProperties",
	"patternProperties",
	"$dynamicRef"
];
const propertiesOf = ({ properties }) => isObject(properties) ? Object.entries(properties) : [];
var DeclaredNames = class DeclaredNames {
	#members = new Map();
	#nodes = new Set();
	#references;
	#inner = new Map();
	#items;
	#isFree = false;
	takesAnyName;
	constructor(schemas, references) {
		this.#references = references;
		this.#collect(schemas);
		const isOpen = [...this.#nodes].some((node) => OPENING_KEYWORDS.some((keyword) => node[keyword]));
		this.takesAnyName = this.#isFree || isOpen || this.#members.size === 0;
		for (const name of [...this.#nodes].flatMap(({ required }) => stringsIn(required))) this.#declare(name, []);
	}
	static of(schema, aliases = []) {
		const root = new DeclaredNames([schema], new References(schema));
		for (const [alias, name] of aliases) root.#declare(alias, root.#members.get(name) ?? []);
		return root;
	}
	get names() {
		return [...this.#members.keys()];
	}
	has(name) {
		return this.#members.has(name);
	}
	ofMember(name) {
		const key = this.has(name) ? name : void 0;
		if (!this.#inner.has(key)) {
			const schemas = this.#members.get(name) ?? this.#valuesOf("additionalProperties", "patternProperties");
			this.#inner.set(key, new DeclaredNames(this.#isFree ? [] : schemas, this.#references));
		}
		return this.#inner.get(key);
	}
	get ofItems() {
		return this.#items ??= new DeclaredNames(this.#valuesOf("prefixItems", "items"), this.#references);
	}
	#valuesOf(...keywords) {
		return [...this.#nodes].flatMap((node) => keywords.flatMap((keyword) => subschemas(node, keyword)));
	}
	#declare(name, schemas) {
		const known = this.#members.get(name) ?? [];
		for (const schema of schemas) known.push(schema);
		this.#members.set(name, known);
	}
	#collect(schemas) {
		const queue = schemas.map((schema) => ({
			schema,
			isBesideProperties: false
		}));
		for (const { schema, isBesideProperties } of queue) {
			this.#isFree ||= schema === true;
			if (!isObject(schema) || this.#nodes.has(schema)) continue;
			this.#nodes.add(schema);
			const properties = propertiesOf(schema);
			for (const [name, member] of properties) this.#declare(name, [member]);
			const branches = BRANCH_KEYWORDS.flatMap((keyword) => subschemas(schema, keyword));
			if (typeof schema.$ref === "string") branches.push(this.#references.targetOf(schema)?.schema ?? true);
			const hasProperties = isBesideProperties || properties.length > 0;
			const saysNothing = !hasProperties && branches.length === 0 && !isObject(schema.additionalProperties);
			this.#isFree ||= saysNothing && allowsType(schema, "object");
			for (const branch of branches) queue.push({
				schema: branch,
				isBesideProperties: hasProperties
			});
		}
	}
};
// src/calls/argument-names.ts
const MAX_REPORTED_NAMES = 10;
const MAX_NAME_CHARS = 128;
const MAX_LIST_CHARS = 2e3;
const MAX_MISTAKES = 2;
const fold = (name) => foldWord(name.replace(/[\s.]/g, ""));
const quoted = (name) => `"${excerpt(name, MAX_NAME_CHARS)}"`;
const ofSchemas = new WeakMap();
const foldedNames = new WeakMap();
function declaredNamesOf(tool) {
	const { inputSchema, listedSchema = inputSchema, aliases } = tool;
	if (!ofSchemas.has(inputSchema)) ofSchemas.set(inputSchema, DeclaredNames.of(listedSchema, aliases));
	return ofSchemas.get(inputSchema);
}
function respelled(name, declared) {
	if (!foldedNames.has(declared)) foldedNames.set(declared, Map.groupBy(declared.names, fold));
	const matches = foldedNames.get(declared).get(fold(name));
	return matches?.length === 1 ? matches[0] : void 0;
}
function describeUnknown({ names: known }, { path, names }) {
	const withGuess = (name) => {
		const guess = closestWord(name.slice(0, MAX_NAME_CHARS), known, MAX_MISTAKES);
		return quoted(name) + (guess ? ` (did you mean ${quoted(guess)}?)` : "");
	};
	const list = truncate(known.map((name) => excerpt(name, MAX_NAME_CHARS)).join(", "), MAX_LIST_CHARS);
	return `${path ? `The argument ${quoted(path)} has no member` : "This tool has no argument"} ${[...names].map(withGuess).join(" or ")}. It takes only: ${list}.`;
}
var NameCheck = class {
	#unknown = new Map();
	#count = 0;
	get problem() {
		return [...this.#unknown].map(([declared, unknown]) => describeUnknown(declared, unknown)).join(" ") || void 0;
	}
	entriesOf(object, declared, path) {
		const entries = Object.entries(object);
		if (declared.takesAnyName) return entries;
		const taken = new Set(Object.keys(object));
		return entries.map(([name, value]) => {
			if (declared.has(name)) return [name, value];
			const meant = respelled(name, declared);
			if (meant !== void 0 && !taken.has(meant)) {
				taken.add(meant);
				return [meant, value];
			}
			if (value !== null) this.#report(name, declared, path);
			return [name, value];
		});
	}
	#report(name, declared, path) {
		const unknown = this.#unknown.get(declared) ?? {
			path,
			names: new Set()
		};
		if (unknown.names.has(name) || this.#count++ >= MAX_REPORTED_NAMES) return;
		unknown.names.add(name);
		this.#unknown.set(declared, unknown);
	}
};
// src/catalog/schema/alternatives.ts
const MAX_ALTERNATIVES = 64;
const MAX_REFERENCE_HOPS = 8;
const ANYTHING = [{}];
const KEYWORDS = [
	"type",
	"nullable",
	"enum",
	"const",
	"anyOf",
	"oneOf",
	"allOf",
	"properties",
	"patternProperties",
	"additionalProperties",
	"required",
	"items",
	"prefixItems"
];
var Alternatives = class {
	#root;
	#resolved = new Map();
	#found = new Map();
	constructor(root) {
		this.#root = root;
	}
	of(schemas) {
		const all = new Set();
		for (const schema of schemas) {
			if (!this.#found.has(schema)) this.#found.set(schema, this.#find(schema));
			for (const alternative of this.#found.get(schema)) all.add(alternative);
			if (all.size > MAX_ALTERNATIVES) return ANYTHING;
		}
		return all.size > 0 ? [...all] : ANYTHING;
	}
	#find(schema) {
		const plain = [];
		const queue = [schema];
		for (const next of queue) {
			const node = this.#resolve(next, MAX_REFERENCE_HOPS);
			const branches = node.anyOf ?? node.oneOf ?? node.allOf;
			if (node.type !== void 0 || !Array.isArray(branches)) plain.push(node);
			else if (queue.length + branches.length > MAX_ALTERNATIVES) return ANYTHING;
			else queue.push(...branches, ...node.nullable === true ? [{ type: "null" }] : []);
		}
		return plain;
	}
	#resolve(schema, hops) {
		if (!isObject(schema)) return {};
		if (typeof schema.$ref !== "string" || hops === 0) return schema;
		if (!this.#resolved.has(schema)) {
			const target = this.#resolve(resolvePointer(this.#root, schema.$ref), hops - 1);
			const members = schema.properties ?? schema.patternProperties ?? schema.additionalProperties;
			const items = schema.items ?? schema.prefixItems;
			const source = (key) => key in schema || /properties$/i.test(key) && members || /items$/i.test(key) && items ? schema : target;
			this.#resolved.set(schema, Object.fromEntries(KEYWORDS.map((key) => [key, source(key)[key]])));
		}
		return this.#resolved.get(schema);
	}
};
// src/calls/arguments.ts
const MAY_BE_A_LIST = /^$|^[[{]|[\s,;|，；、]/;
const MIN_MEASUREMENT = 1e21;
const MAX_MEASURED_DIGITS = 12;
function typeOf(value) {
	if (value === null) return "null";
	if (Array.isArray(value)) return "array";
	return Number.isInteger(value) || isExactNumber(value) ? "integer" : typeof value;
}
function allows(schema, type) {
	if (type === "null" && schema.nullable === true) return true;
	if (schema.type !== void 0) return [schema.type].flat().some((name) => name === type || name === "number" && type === "integer");
	const choices = schema.const === void 0 ? schema.enum : [schema.const];
	return !Array.isArray(choices) || choices.some((choice) => typeOf(choice) === type);
}
const anyAllows = (schemas, type) => schemas.some((schema) => allows(schema, type));
function itemSchema({ prefixItems, items }, at) {
	return Array.isArray(prefixItems) && at < prefixItems.length ? prefixItems[at] : items;
}
function memberSchema({ properties, patternProperties, additionalProperties }, name) {
	if (isObject(properties) && Object.hasOwn(properties, name)) return properties[name];
	return patternProperties ? void 0 : additionalProperties;
}
function isMeasurement(value, schemas) {
	return Math.abs(value) >= MIN_MEASUREMENT && Number(value.toPrecision(MAX_MEASURED_DIGITS)) === value && Number.isFinite(value) && schemas.some(({ type }) => [type].flat().includes("number"));
}
const isHeader = (schema) => schema["x-mcp-header"] !== void 0;
function markedNumber(value, schemas) {
	if (!isObject(value) || typeof value.$number !== "string" || Object.keys(value).length > 1) return void 0;
	const number = parseToSend(value.$number);
	return isExactNumber(number) && anyAllows(schemas, "integer") ? number : void 0;
}
function roundedNumber(path, schemas) {
	const howToSendNumber = anyAllows(schemas, "string") ? "That sends a string. To send a number, write {\"$number\": \"<the original digits>\"} as the value." : "They are then sent as that exact number.";
	return new Error(`The argument "${excerpt(path, 128)}" is a number too long for JavaScript, so its last digits may have changed. The tool was not run. ` + `Call it again with the original digits in quotes. ${anyAllows(schemas, "integer") ? howToSendNumber : ""}`.trim());
}
function tooLargeForHeader(path) {
	return new Error(`The argument "${excerpt(path, 128)}" is also sent as an HTTP header, where MCP allows only integers within ±${Number.MAX_SAFE_INTEGER}. The tool was not run. Fix: the server must declare it as a string, or the user can set protocolVersion: legacy if the server supports that.`);
}
function conversionsOf(value) {
	if (typeof value === "string") {
		const parsed = parseToSend(/^(True|False)$/.test(value) ? value.toLowerCase() : value);
		const isOverflow = isExactNumber(parsed) && !Number.isFinite(Number(value));
		return parsed === void 0 || isOverflow ? [] : [parsed];
	}
	return typeof value === "boolean" || Number.isSafeInteger(value) || isExactNumber(value) ? [JSON.stringify(value)] : [];
}
var ArgumentRestorer = class {
	names = new NameCheck();
	#alternatives;
	#mirrorsHeaders;
	constructor(root, mirrorsHeaders) {
		this.#alternatives = new Alternatives(root);
		this.#mirrorsHeaders = mirrorsHeaders;
	}
	restore(written, candidates, declared, path) {
		const schemas = this.#alternatives.of(candidates);
		const given = markedNumber(written, schemas) ?? written;
		const readings = anyAllows(schemas, typeOf(given)) ? [] : this.#otherReadings(given, schemas);
		const value = readings.length === 1 ? readings[0] : given;
		if (mayBeRounded(value) && !isMeasurement(value, schemas)) throw roundedNumber(path, schemas);
		if (isExactNumber(value) && schemas.some(isHeader) && this.#mirrorsHeaders) throw tooLargeForHeader(path);
		const type = typeOf(value);
		const matching = schemas.filter((schema) => allows(schema, type));
		if (Array.isArray(value)) {
			const schemasAt = (at) => matching.map((schema) => itemSchema(schema, at));
			return value.map((item, at) => this.restore(item, schemasAt(at), declared.ofItems, `${path}[${at}]`));
		}
		return type === "object" ? this.#restoreMembers(value, matching, declared, path) : value;
	}
	#restoreMembers(object, schemas, declared, path) {
		const members = this.names.entriesOf(object, declared, path).flatMap(([name, value]) => {
			const candidates = schemas.map((schema) => memberSchema(schema, name));
			if (value === null && !anyAllows(this.#alternatives.of(candidates), "null") && !schemas.some(({ required }) => stringsIn(required).includes(name))) return [];
			return [[name, this.restore(value, candidates, declared.ofMember(name), path ? `${path}.${name}` : name)]];
		});
		return Object.fromEntries(members);
	}
	#otherReadings(value, schemas) {
		const converted = conversionsOf(value);
		const mayBeList = typeof value === "string" && MAY_BE_A_LIST.test(value);
		const allowed = [...converted, ...mayBeList ? [] : this.#asLists([value], schemas)].filter((reading) => anyAllows(schemas, typeOf(reading)));
		return allowed.length > 0 ? allowed : this.#asLists(converted, schemas);
	}
	#asLists(values, schemas) {
		const lists = schemas.filter((schema) => allows(schema, "array") && !schema.prefixItems);
		const items = this.#alternatives.of(lists.map((schema) => schema.items));
		if (items.some((item) => item.type === void 0)) return [];
		return values.filter((value) => value !== null && anyAllows(items, typeOf(value))).map((value) => [value]);
	}
};
function restoreArguments(tool, args, { mirrorsHeaders = false, onNote } = {}) {
	const { inputSchema, aliases, readOnly } = tool;
	const restorer = new ArgumentRestorer(inputSchema, mirrorsHeaders);
	const restored = restorer.restore(args, [inputSchema], declaredNamesOf(tool), "");
	const { problem } = restorer.names;
	if (problem && !readOnly) throw new Error(`${problem} The tool was not run.`);
	if (problem) onNote?.(`[The server may have ignored a part of this call. ${problem}]`);
	if (!aliases) return restored;
	const names = new Map(aliases);
	return Object.fromEntries(Object.entries(restored).map(([key, value]) => [names.get(key) ?? key, value]));
}
// src/calls/tool-call.ts
const NOW_ON_LEGACY_REVISION = "[This tool needs an older MCP revision to ask the user its question. The server now uses that revision, so call the tool again. What the tool did before its question has already happened once.]";
function callableTool(server, name) {
	const { catalog, exposed } = server.listing();
	const tool = exposed.tools.get(name);
	if (tool && !lacksTasks(tool, catalog)) return tool;
	const problem = tool ? `${NEEDS_TASKS.english}.` : "is not available. Call mcp_status with this tool to see why.";
	throw new Error(`The tool "${excerpt(name, 128)}" of ${server.name} ${problem}`);
}
async function runToolCall(name, args, caller, server) {
	const notes = new Set();
	let wasModern = false;
	let wasSent = false;
	const call = {
		send: (connection, sendOptions) => {
			const tool = callableTool(server, name);
			wasModern = connection.modern;
			const restored = restoreArguments(tool, args, {
				mirrorsHeaders: connection.mirrorsHeaders,
				onNote: (note) => notes.add(note)
			});
			caller.checkTool?.(tool);
			if (wasSent) server.log.addEvent(callLine(name, "sent again"));
			wasSent = true;
			return connection.callTool(name, tool.listedSchema ?? tool.inputSchema, restored, sendOptions);
		},
		isRepeatable: () => {
			const tool = server.listing().exposed.tools.get(name);
			return tool !== void 0 && (tool.readOnly || tool.idempotent);
		},
		note: (line) => notes.add(line)
	};
	let failure;
	try {
		const result = await server.run(call);
		const value = toolValue(result);
		if (!isToolError(result)) return withNotes(value, notes);
		failure = new Error(resultText({
			...value,
			content: await withSavedFiles(server.home, value.content)
		}));
	} catch (error) {
		if (!(error instanceof RpcError)) throw error;
		failure = error;
	}
	if (wasModern && needsLegacyRevision(failure.message, args) && await server.useLegacyRevision()) notes.add(NOW_ON_LEGACY_REVISION);
	const ownSignIn = server.ownSignIn();
	if (ownSignIn) notes.add(`[${describeFault(caller.prompter ? ownSignIn : withoutAsking(ownSignIn))}]`);
	failure.message = [failure.message, ...notes].join("\n");
	throw failure;
}
// src/servers/active-server.ts
const SIGN_IN_LINK_WAIT_MS = 1500;
const MAX_LISTING_WAIT_MS = 3e3;
const SHORT_LISTING_WAIT_MS = 500;
var ActiveServer = class {
	name;
	#spec;
	#warnings;
	#hooks;
	#catalog;
	#instance;
	#calls;
	#skillFiles = new SkillFiles();
	#signInCards = new SignInCards();
	#mayOfferSignIn = true;
	constructor(spec, warnings, hooks) {
		this.name = spec.serverName;
		this.#spec = spec;
		this.#warnings = warnings;
		this.#hooks = hooks;
		this.#catalog = new CatalogStore(spec, hooks.host, hooks);
		this.#instance = new Instance({
			spec,
			host: hooks.host,
			catalog: this.#catalog,
			retriesInBackground: hooks.retriesInBackground,
			onStateChange: (state) => this.#stateChanged(state),
			onSignInRequired: () => this.#offerSignIn()
		});
		this.#calls = new InstanceCalls(this.#instance, spec);
	}
	get spec() {
		return this.#spec;
	}
	get snapshot() {
		const { workarounds, diagnostics, localSignIn } = this.#instance;
		const [access, ownSignIn] = [this.#instance.access.value, localSignIn.fault];
		const own = this.#instance.state;
		const state = own.tag === "connected" && ownSignIn ? {
			...own,
			signInFault: ownSignIn
		} : own;
		const { listing, loading } = this.#catalog;
		return {
			name: this.name,
			listed: this.#hooks.listed?.(),
			active: true,
			spec: this.#spec,
			warnings: this.#warnings.concat(loading.warning ?? [], access && !access.network ? access.target.notes : [], this.#skillFiles.warnings(listing)),
			state: state.tag === "not-started" ? { tag: "connecting" } : state,
			fault: faultOf(state),
			catalog: listing.catalog,
			review: listing.review,
			exposed: listing.exposed,
			onDemand: loading.onDemand,
			oauth: access?.oauth?.view,
			printedLink: diagnostics.signIn.link,
			plainHttpHost: access?.network && plainHttpHost(access),
			addresses: access?.target.addresses,
			workarounds: workarounds.names,
			workspace: this.#spec.command && this.#spec.workspace,
			withheld: access?.network ? void 0 : access?.target.withheld,
			output: diagnostics
		};
	}
	forWorkspace() {
		return this;
	}
	async start({ signal, required, afterBoot }) {
		if (required) return this.#instance.connectFully(signal);
		if (!await this.restoreTools()) return this.#connectDuringStartup(signal);
		if (this.#spec.lifecycle === "lazy") this.#instance.startIdle();
		else detach(afterBoot().then(() => this.#instance.start()));
	}
	async connect(signal) {
		if (!this.#instance.localSignIn.fault) {
			await this.#instance.checkHealth(signal);
			await this.#instance.relist(signal);
		}
		await this.#instance.connect(signal);
	}
	async reconnect(signal) {
		this.#calls.forgetWorkarounds();
		this.#instance.restart();
		await this.#instance.connect(signal);
	}
	restoreTools() {
		return this.#instance.access.resolve().then(() => this.#catalog.restore()).catch(() => false);
	}
	async loadTools(signal) {
		if (!this.#catalog.listing.catalog) await this.#calls.acquire(signal, {
			force: true,
			limitMs: this.#spec.maxToolCallMs
		});
	}
	callTool(name, args, caller) {
		const call = (options) => runToolCall(name, args, caller, {
			name: this.name,
			home: this.#hooks.host.home,
			log: this.#instance.log,
			listing: () => this.#catalog.listing,
			run: (toolCall) => this.#calls.run(toolCall, options),
			ownSignIn: () => this.#instance.localSignIn.fault,
			useLegacyRevision: () => this.#calls.useLegacyRevision(caller.signal)
		});
		if (!this.#spec.sandbox) return this.#withSignIn(caller, call);
		return withSandboxNotes(this.name, this.#instance.diagnostics, caller, () => this.#withSignIn(caller, call));
	}
	async request(method, params, caller) {
		if (method !== "resources/read") return clean(await this.#request(method, params, caller));
		const reply = this.#skillFiles.read(stringOr(params?.uri, ""), {
			server: this.name,
			listing: () => this.#catalog.listing,
			relist: () => this.#instance.relist(caller.signal),
			read: (uri) => this.#request(method, { uri }, caller),
			secrets: () => this.#instance.access.value.target.secrets
		});
		return clean(await reply);
	}
	async signIn(caller, { browser, device }) {
		if (this.#spec.command) return this.#instance.signInLocally(caller);
		const { name } = this;
		const { prompter, signal } = caller;
		const { oauth } = await this.#instance.access.resolve();
		if (!oauth) throw new Fault("invalid-config", t`${name} does not use OAuth`, t`to sign in, set auth: oauth`);
		if (oauth.needsNoUser) {
			await oauth.dropToken(signal);
			this.#instance.restart();
			await this.#instance.connect(signal);
			return true;
		}
		if (!prompter) return false;
		const { askConsent } = await import("./consent.js");
		this.#mayOfferSignIn = false;
		const signIn = oauth.signIn({ device });
		signIn.done.catch((error) => this.#instance.signInFailed(toFault(error)));
		if (!await askConsent(signIn, {
			name,
			host: this.#hooks.host,
			prompter,
			signal,
			browser: browser && this.#spec.oauth.openBrowser
		})) return false;
		await this.#instance.connect(signal);
		return true;
	}
	async signOut(signal) {
		const access = await this.#instance.access.resolve();
		if (!access.oauth) return { outcome: "not-signed-in" };
		const outcome = await access.oauth.logout(signal);
		if (outcome !== "not-signed-in") await this.#catalog.deleteCached();
		return {
			outcome,
			folder: access.target.oauth.storePath
		};
	}
	recordShown(catalog) {
		return this.#catalog.recordShown(catalog);
	}
	approve(catalog) {
		return this.#catalog.approve(catalog);
	}
	async diagnose(signal) {
		const { diagnose } = await import("./diagnose.js");
		return diagnose(this.#spec, this.#hooks.host, signal);
	}
	setToolLists(lists) {
		this.#spec = {
			...this.#spec,
			...lists
		};
		try {
			this.#catalog.setToolLists(lists);
			return true;
		} catch {
			return false;
		}
	}
	secretChanged() {
		return this.#instance.secretChanged();
	}
	async finishListing(signal) {
		const { habits, listing } = this.#catalog;
		if (!(this.snapshot.state.tag === "connecting" && listing.catalog) || Date.now() - (habits.known.wastedWaitAt ?? 0) < this.#spec.catalogTtlMs) return;
		const attempt = this.connect(AbortSignal.any([signal, AbortSignal.timeout(MAX_LISTING_WAIT_MS)])).catch(ignore);
		if (await settlesWithin(SHORT_LISTING_WAIT_MS, attempt)) return;
		await attempt;
		if (digest(this.#catalog.listing.catalog?.tools ?? []) === digest(listing.catalog.tools) && !signal.aborted) habits.set({ wastedWaitAt: Date.now() });
	}
	async dispose() {
		await Promise.all([this.#instance.dispose(), this.#catalog.close()]);
		await this.#catalog.habits.close();
	}
	#request(method, params, caller) {
		const feature = method.startsWith("prompts/") ? "prompts" : "resources";
		const call = {
			send: (connection, options) => {
				if (!connection.capabilities[feature]) throw new TextError(t`The server ${this.name} offers no ${feature}.`);
				return connection.request(method, params, options);
			},
			isRepeatable: () => true
		};
		return this.#withSignIn(caller, (options) => this.#calls.run(call, options));
	}
	async #withSignIn(caller, call) {
		let foundUser = !this.#hooks.host.isOneShot;
		const signIn = async () => foundUser = await this.#signInCards.share(caller, () => this.signIn(caller, { browser: false }));
		try {
			return await call({
				caller,
				signIn
			});
		} catch (error) {
			throw error instanceof Fault && !(foundUser && caller.prompter) ? withoutAsking(error) : error;
		}
	}
	async #connectDuringStartup(signal) {
		const { startupWaitMs } = this.#spec;
		const attempt = this.#instance.connectFully(signal).catch(ignore);
		const { habits } = this.#catalog;
		if (startupWaitMs === 0 || habits.known.wasSlow) return;
		if (!await settlesWithin(startupWaitMs, attempt)) habits.set({ wasSlow: true });
	}
	#stateChanged(state) {
		if (state.tag === "connected") this.#mayOfferSignIn = false;
		this.#hooks.onStateChange?.();
	}
	async #offerSignIn() {
		const { host, mayOpenBrowser } = this.#hooks;
		if (!mayOpenBrowser) return;
		const { offerSignIn } = await import("./consent.js");
		const oauth = this.#instance.access.value?.oauth;
		if (!this.#mayOfferSignIn || !oauth || oauth.view?.grant) return;
		const offered = offerSignIn(oauth, this.name, host, () => this.#spec.oauth.openBrowser && mayOpenBrowser());
		offered.then((signIn) => {
			this.#mayOfferSignIn = false;
			return signIn.done;
		}).catch((error) => this.#instance.signInFailed(toFault(error)));
		await settlesWithin(SIGN_IN_LINK_WAIT_MS, offered);
	}
};
// src/consent/folders/private-folder.ts
const MAX_FOLDERS_READ = 500;
const MAX_FILES_STAMPED = 2e3;
function serverFolder(home, server) {
	return dataPath(home, "private-folders", fileStem(server));
}
function privateFolder(home, server, workspace) {
	const readable = basename(workspace).replace(/[^\w-]+/g, "_").slice(0, 24);
	return join(serverFolder(home, server), `${readable}-${digest(workspace).slice(0, 12)}`);
}
const pathOf = ({ parentPath, name }) => join(parentPath, name);
function foldersWithData(home, server, workspace) {
	return [...workspace ? [privateFolder(home, server, workspace)] : folderEntries(serverFolder(home, server)).map(pathOf), dataPath(home, "folders", server)].filter((folder) => folderEntries(folder).length > 0);
}
async function renamePrivateFolders(home, old, name) {
	for (const folder of foldersWithData(home, old)) {
		const target = dirname(folder) === serverFolder(home, old) ? join(serverFolder(home, name), basename(folder)) : join(dirname(folder), name);
		await makePrivateFolder(dirname(target));
		await rmdir(target).catch(ignoreMissing);
		await rename(folder, target);
	}
}
function stampOf(file) {
	try {
		const { mtimeMs, size } = lstatSync(file);
		return `${mtimeMs} ${size}`;
	} catch {
		return;
	}
}
function fileStamps(folder) {
	const stamps = new Map();
	const folders = [folder];
	for (const parent of folders) for (const entry of folderEntries(parent)) {
		const path = pathOf(entry);
		if (!entry.isDirectory()) stamps.set(path, stamps.size < MAX_FILES_STAMPED ? stampOf(path) : void 0);
		else if (folders.length < MAX_FOLDERS_READ) folders.push(path);
	}
	return stamps;
}
// src/consent/folders/relative-paths.ts
const MAX_PATH_LENGTH = 1024;
const BEFORE_PATH = /^(?:[\w.-]+=)?(?:[a-z][\w+]+:(?:\/\/\/)?)?/i;
const INNER_PATH = /(?<=[,;:="])\.\.?(?:[\\/][^,;:"]*)?(?=[,;:"]|$)/g;
const CURRENT_FOLDER = /\$PWD\b|\$\(pwd\)|%CD%/gi;
const PATH_PARAMETER = /path|file|dir|folder|repo|root|cwd|project/i;
function isRelative(word) {
	return word !== "" && word.length <= MAX_PATH_LENGTH && !isAbsolute(word) && !/^~|[\n\0]/.test(word);
}
function withVariables(text, host) {
	const filled = outerPlaceholdersIn(text).map(({ name, fallback, ...span }) => ({
		...span,
		text: host.environment()[name] || withVariables(fallback ? text.slice(fallback.start, fallback.end) : "/unknown", host)
	}));
	return splice(text, filled);
}
function withoutBareProgram([program = "", ...args]) {
	return /[\\/]/.test(program) ? [program, ...args] : args;
}
function wordsOfScript(script) {
	const commands = script.replace(CURRENT_FOLDER, ".").split(/[&|;\n]+/).map(splitWords);
	const move = commands.findIndex(([program = ""]) => /^(cd|pushd|set-location)$/i.test(program));
	return commands.slice(0, move === -1 ? void 0 : move + 1).flatMap(withoutBareProgram);
}
function possiblePaths({ command = "", args, env, envFile = "" }, host) {
	const filled = (value) => withVariables(value ?? "", host);
	const inArgs = args.map(filled).flatMap((word, at) => isScriptOption(args[at - 1]) && /\s/.test(word) ? wordsOfScript(word) : word);
	const paths = [
		...withoutBareProgram([command, envFile]).map(filled),
		...inArgs,
		...Object.values(env).map(filled)
	].flatMap((value) => [value.replace(BEFORE_PATH, ""), ...value.match(INNER_PATH) ?? []]);
	return [...new Set(paths)].filter(isRelative);
}
function firstRelativePath(words, folders) {
	return words.find((word) => word.startsWith(".") || folders.some((folder) => existsSync(join(folder, word))));
}
function pathIntoWorkspace(value, workspace, parameter = "") {
	if (typeof value === "string") return PATH_PARAMETER.test(parameter) && isRelative(value) ? firstRelativePath([value], [workspace]) : void 0;
	const parts = isObject(value) ? Object.entries(value) : Array.isArray(value) ? value.map((item) => [parameter, item]) : [];
	for (const [name, part] of parts) {
		const path = pathIntoWorkspace(part, workspace, name);
		if (path !== void 0) return path;
	}
}
// src/consent/folders/untrusted.ts
const PLAIN_PATH = WINDOWS ? /^[\p{L}\p{N}_.:\\-]+$/u : /^[\p{L}\p{N}_./-]+$/u;
const MAX_FILES_NAMED = 10;
function whyUntrusted(host, workspace) {
	const { problem } = TrustStore.of(host.home);
	return t`the workspace ${shownFolder(workspace)} is not trusted${problem ? t` (${faultText(problem)})` : ""}`;
}
function trustFix(host, workspace) {
	const terminal = PLAIN_PATH.test(workspace) ? t`in a terminal: ${shellCommand(host, `trust ${workspace}`)}` : t`in a terminal in that folder: ${shellCommand(host, "trust")}`;
	return t`${FOR_MODEL.leaveToUser}run /mcp trust if the folder's files are safe, or ${terminal}`;
}
function inPrivateFolder(host, workspace) {
	return t`in a private folder, since ${whyUntrusted(host, workspace)}. To change that, ${trustFix(host, workspace)}`;
}
function untrustedFault(host, workspace, need) {
	const message = t`${need}, and ${whyUntrusted(host, workspace)}`;
	return new Fault("untrusted-folder", message, trustFix(host, workspace), { didNotRun: true });
}
function withTrustAsSuspect(fault, host, workspace) {
	if (fault.cause !== "exited") return fault;
	return new Fault(fault.cause, fault.words.message, t`${fault.words.fix}. It ran ${inPrivateFolder(host, workspace)}`, fault.details);
}
function filesLeftNote(files, host, workspace) {
	const named = files.slice(0, MAX_FILES_NAMED).map((file) => printable(file).replace(/[\n\t]/g, " "));
	const more = files.length > named.length ? [`and ${files.length - named.length} more`] : [];
	return [
		"The server wrote these files, which are not in the workspace:",
		...named,
		...more,
		`The server runs ${inPrivateFolder(host, workspace).english}`
	].join("\n");
}
function strayPathNote(path, host, workspace) {
	return `The relative path "${excerpt(path, 100)}" may not have led into the workspace: a full path is safe. The server runs ${inPrivateFolder(host, workspace).english}`;
}
function oldDataNote(server, folder) {
	return t`${server} has earlier data in ${folder}, where it does not run now. To go on using that, set its cwd to that folder. Otherwise move or delete the folder`;
}
// src/consent/folders/place.ts
function placeFor(spec, path, host) {
	const workspace = realPath(path);
	const trusted = TrustStore.of(host.home).trusts(workspace);
	if (trusted) {
		const stamp = folderStamp(workspace);
		if (stamp) return {
			kind: "workspace",
			folder: workspace,
			stamp
		};
		const message = t`the workspace ${shownFolder(workspace)} does not exist any more`;
		const fix = t`make that folder again, or go on in a conversation of another workspace`;
		return {
			kind: "gone",
			why: new Fault("invalid-config", message, fix, { didNotRun: true })
		};
	}
	const folder = privateFolder(host.home, spec.serverName, workspace);
	const need = needsWorkspace(spec) ? "${workspaceFolder}" : firstRelativePath(possiblePaths(spec, host), [workspace, folder]);
	if (need === void 0) return {
		kind: "private",
		folder
	};
	const why = untrustedFault(host, workspace, t`its settings depend on the folder (${excerpt(need, 100)})`);
	return {
		kind: trusted === false ? "refused" : "undecided",
		why
	};
}
function isSamePlace(one, other) {
	const identity = (place) => JSON.stringify("why" in place ? [place.kind, place.why.message] : place);
	return identity(one) === identity(other);
}
// src/servers/workspaces/workspace-pool.ts
const PLACE_CHANGED = connectionLost(t`the folder that it runs in has changed`, { didNotRun: true });
var WorkspacePool = class {
	spec;
	warnings;
	hooks;
	trust;
	tools;
	launchFolder;
	#copies = new Map();
	#inUse = new Map();
	#stopListening;
	#isGuessing = true;
	#startOptions;
	#ending = Promise.resolve();
	#isDisposed = false;
	constructor(spec, warnings, hooks) {
		this.spec = spec;
		this.warnings = warnings;
		this.hooks = hooks;
		this.trust = TrustStore.of(hooks.host.home);
		this.tools = new PublishedTools(spec, hooks);
		const launchFolder = realPath(hooks.host.cwd);
		this.launchFolder = isForWorkspace(spec, launchFolder) ? launchFolder : workspacesOf(spec)[0] ?? launchFolder;
		this.#guess();
		this.#stopListening = this.trust.onChange(() => this.#placeAllAgain());
	}
	get workspaces() {
		return [...this.#inUse.keys()];
	}
	get running() {
		return [...this.#copies.values()].flatMap(({ server }) => server ?? []);
	}
	get isDisposed() {
		return this.#isDisposed;
	}
	copyFor(workspace) {
		return this.#copies.get(workspace);
	}
	placeFor(workspace) {
		return placeFor(this.spec, workspace, this.hooks.host);
	}
	isInPlace(workspace, { place }) {
		if (place.kind === "workspace") return folderStamp(workspace) === place.stamp;
		return isSamePlace(place, this.placeFor(workspace));
	}
	async start(options) {
		await this.trust.loaded();
		this.#startOptions = options;
		await Promise.all(this.workspaces.map(async (workspace) => this.#open(workspace)?.started));
		this.#startOptions = {
			...options,
			required: false
		};
	}
	async enter(workspace) {
		await this.trust.loaded();
		this.#markUsed(workspace, "conversation");
		await this.#open(workspace)?.started;
	}
	async use(workspace, user, work) {
		await this.trust.loaded();
		this.#markUsed(workspace, user);
		const copy = this.#open(workspace);
		if (!copy) throw connectionLost(t`${this.spec.serverName} was closed or removed`, { didNotRun: true });
		if ("why" in copy.place) throw copy.place.why;
		copy.openCalls++;
		try {
			await copy.mayConnect;
			return await work(copy.server, copy);
		} catch (error) {
			if (error !== PLACE_CHANGED) throw error;
		} finally {
			copy.openCalls--;
			this.#inUse.get(workspace)?.refresh();
			this.#endUnused();
		}
		return this.use(workspace, user, work);
	}
	setToolLists(lists) {
		this.spec = {
			...this.spec,
			...lists
		};
		const { running } = this;
		return running.some(({ snapshot }) => snapshot.catalog) && running.every((server) => server.setToolLists?.(lists));
	}
	async dispose() {
		this.#isDisposed = true;
		this.#stopListening();
		for (const timer of this.#inUse.values()) clearTimeout(timer);
		for (const workspace of this.#copies.keys()) this.#end(workspace);
		this.tools.set(NOTHING_LISTED);
		this.tools.leaveBudget();
		this.hooks.onStateChange?.();
		await this.#ending;
	}
	#guess() {
		this.#isGuessing = true;
		this.#inUse.set(this.launchFolder, void 0);
	}
	#markUsed(workspace, user) {
		if (this.#isDisposed) return;
		if (user === "frontEnd") {
			if (this.#inUse.size === 0) this.#guess();
			return;
		}
		if (this.#isGuessing) this.#inUse.clear();
		this.#isGuessing = false;
		if (this.#inUse.has(workspace)) return void this.#inUse.get(workspace)?.refresh();
		const endIfIdle = () => this.#endIfIdle(workspace);
		this.#inUse.set(workspace, user === "plugin" ? void 0 : setTimeout(endIfIdle, this.spec.idleDisconnectMs).unref());
		this.#endUnused();
	}
	#endIfIdle(workspace) {
		if (this.#copies.get(workspace)?.openCalls || this.hooks.isBusy?.(workspace)) return void this.#inUse.get(workspace)?.refresh();
		this.#inUse.delete(workspace);
		this.#endUnused();
		this.hooks.onStateChange?.();
	}
	#open(workspace) {
		if (this.#isDisposed) return void 0;
		let copy = this.#copies.get(workspace);
		if (!copy || !this.isInPlace(workspace, copy)) {
			this.#end(workspace);
			this.#copies.set(workspace, copy = this.#create(workspace));
		}
		const [{ server, mayConnect }, options] = [copy, this.#startOptions];
		if (server && options) copy.started ??= mayConnect.then(() => server.start(options)).catch(ignore);
		return copy;
	}
	#create(workspace) {
		const place = this.placeFor(workspace);
		const copy = {
			place,
			mayConnect: this.#ending,
			openCalls: 0
		};
		if ("why" in place) return copy;
		const isCurrent = () => this.#copies.get(workspace)?.server === server;
		const checkPlace = () => {
			if (isSamePlace(place, this.placeFor(workspace))) return;
			if (isCurrent()) this.#placeAllAgain();
			throw PLACE_CHANGED;
		};
		const server = new ActiveServer(specAt(this.spec, place), this.warnings, {
			...this.hooks,
			host: {
				...this.hooks.host,
				checkPlace
			},
			budget: void 0,
			publish: () => isCurrent() && this.#merge(server),
			onStateChange: () => isCurrent() && this.hooks.onStateChange?.()
		});
		return {
			...copy,
			server
		};
	}
	#merge(newest) {
		const others = this.running.filter((server) => server !== newest);
		this.tools.set(mergeListings([...others, newest].map(({ snapshot }) => snapshot)));
	}
	#placeAllAgain() {
		for (const [workspace, { place }] of this.#copies) if (!isSamePlace(place, this.placeFor(workspace))) this.#end(workspace);
		for (const workspace of this.#inUse.keys()) this.#open(workspace);
		this.hooks.onStateChange?.();
	}
	#endUnused() {
		for (const [workspace, { openCalls }] of this.#copies) if (openCalls === 0 && !this.#inUse.has(workspace)) this.#end(workspace);
	}
	#end(workspace) {
		const server = this.#copies.get(workspace)?.server;
		this.#copies.delete(workspace);
		if (server) this.#ending = Promise.all([this.#ending, server.dispose().catch(ignore)]).then(ignore);
	}
};
function specAt(spec, { kind, folder }) {
	return kind === "workspace" ? {
		...spec,
		workspace: folder
	} : {
		...spec,
		privateFolder: folder
	};
}
// src/consent/folders/ask.ts
const askedIn = new WeakMap();
async function ask(trust, asked, { prompter, signal }) {
	const answeredElsewhere = new AbortController();
	const stopListening = trust.onChange(() => asked.isAnswered() && answeredElsewhere.abort());
	const [yes, no] = asked.question.options;
	try {
		await trust.reload();
		for (let { question } = asked; !asked.isAnswered();) {
			const answer = await prompter?.ask(question, AbortSignal.any([signal, answeredElsewhere.signal])).catch(ignore);
			signal.throwIfAborted();
			const choice = answer && soleChoice(answer);
			if (choice !== yes && choice !== no) return;
			try {
				return await asked.save(choice === yes);
			} catch (error) {
				const problem = t`Your answer was not saved: ${faultText(toFault(error))}. Answer again, or close this card to go on without.`;
				question = {
					...question,
					problem
				};
			}
		}
	} finally {
		stopListening();
	}
}
async function askOnce(trust, asked, decider) {
	const { conversation, signal } = decider;
	if (!conversation || asked.isAnswered()) return;
	const topics = askedIn.get(conversation) ?? new Map();
	askedIn.set(conversation, topics);
	let asking = topics.get(asked.topic);
	if (asking?.wasSkipped) return;
	if (!asking) {
		const started = {
			signal,
			done: ask(trust, asked, decider)
		};
		topics.set(asked.topic, asking = started);
		const forget = () => topics.delete(asked.topic);
		started.done.then(() => asked.isAnswered() ? forget() : started.wasSkipped = true, forget);
	}
	try {
		await abortable(asking.done, signal);
	} catch (error) {
		if (signal.aborted || !asking.signal.aborted) throw error;
		await askOnce(trust, asked, decider);
	}
}
const OPTIONS = [t`Trust this folder`, t`Do not trust it`];
function folderQuestion(host, folder, server) {
	const trust = TrustStore.of(host.home);
	const question = () => {
		const approved = trust.approvalsUnder(folder).map(({ name }) => name);
		return {
			kind: "approval",
			title: t`Start local MCP servers in this folder?`,
			text: paragraphs(shownFolder(folder), sentences(t`Servers such as ${server} then work on its files, which can also change what they run.`, checkoutOf(folder) && t`Your answer also holds for the folders below it, and for the repository's worktrees.`), sentences(t`With a no, servers that need the folder do not run. Others start in a private folder, and can still reach any file by its full path.`, approved.length > 0 && t`A no also takes back your approval of this project's ${listOf(approved)}.`)),
			options: OPTIONS
		};
	};
	return {
		topic: folder,
		get question() {
			return question();
		},
		isAnswered: () => trust.trusts(folder) !== void 0,
		save: (isYes) => trust.decideFolder(folder, isYes, host)
	};
}
// src/servers/workspaces/folder-notes.ts
const [toldOfOldData, toldOfFiles] = [new WeakSet(), new WeakSet()];
const knownFiles = new WeakMap();
function isFirstTime(told, place) {
	return !told.has(place) && !!told.add(place);
}
function dataNotes({ server, host, workspace, place }, only) {
	return foldersWithData(host.home, server, realPath(workspace)).flatMap((folder) => {
		if (place.kind !== "private" || folder !== place.folder) return oldDataNote(server, folder);
		return only ? [] : t`${server} keeps its data for this workspace in ${folder}. With that as its cwd, it goes on using it if the workspace is trusted`;
	});
}
function watchFiles(place) {
	const before = fileStamps(place.folder);
	const known = knownFiles.get(place) ?? before;
	knownFiles.set(place, known);
	return () => {
		const after = fileStamps(place.folder);
		knownFiles.set(place, after);
		const isWritten = ([file, stamp]) => !known.has(file) || !before.has(file) || stamp !== void 0 && stamp !== (before.get(file) ?? stamp);
		return [...after].filter(isWritten).map(([file]) => file);
	};
}
function watchFolder(placement, args) {
	const { server, host, workspace, place } = placement;
	const filesWritten = place.kind === "private" && watchFiles(place);
	return () => {
		const notes = isFirstTime(toldOfOldData, place) ? dataNotes(placement, "old") : [];
		if (!filesWritten) return notes;
		const written = filesWritten();
		if (written.length > 0) {
			if (isFirstTime(toldOfFiles, place)) host.warn(`${server}: ${filesLeftNote(written, host, workspace)}`);
			return [...notes, filesLeftNote(written, host, workspace)];
		}
		const path = pathIntoWorkspace(args, workspace);
		return path === void 0 ? notes : [...notes, strayPathNote(path, host, workspace)];
	};
}
async function withFolderNotes(placement, args, signal, call) {
	const notesOfCall = watchFolder(placement, args);
	const texts = () => notesOfCall().map((note) => `[${String(note)}]`);
	try {
		return withNotes(await call(), texts());
	} catch (error) {
		if (!signal.aborted && error instanceof Error && !(error instanceof Fault) && !("didNotRun" in error)) error.message = [error.message, ...texts()].join("\n");
		throw error;
	}
}
// src/servers/workspaces/workspace-server.ts
const reported = new WeakSet();
var WorkspaceServer = class WorkspaceServer {
	name;
	#pool;
	#workspace;
	#views;
	constructor(pool, workspace, views = new Map()) {
		this.name = pool.spec.serverName;
		this.#pool = pool;
		this.#workspace = workspace;
		this.#views = views.set(workspace, this);
	}
	get spec() {
		return this.#pool.spec;
	}
	get snapshot() {
		if (this.#workspace !== void 0) return this.#snapshotIn(this.#workspace);
		const all = this.#workspaces.map((workspace) => ({
			workspace,
			snapshot: this.#snapshotIn(workspace)
		}));
		const possible = all.filter(({ workspace }) => this.#canRunIn(workspace)).map(({ snapshot }) => snapshot);
		const shown = possible.findLast(({ fault }) => !fault) ?? possible.at(-1) ?? this.#stopped;
		const notes = all.flatMap(({ workspace, snapshot: { fault, refusal = fault } }) => refusal && refusal !== shown.fault ? t`in ${shownFolder(workspace)}: ${faultText(refusal)}` : []);
		return {
			...shown,
			...this.#pool.tools.listing,
			warnings: [...shown.warnings, ...notes]
		};
	}
	forWorkspace(workspace) {
		return this.#views.get(workspace) ?? new WorkspaceServer(this.#pool, workspace, this.#views);
	}
	start(options) {
		return this.#pool.start(options);
	}
	async enter(decider) {
		const workspace = this.#ownWorkspace;
		await this.#pool.enter(workspace);
		if (decider && this.#placeOf(workspace).kind === "undecided") {
			await this.askToRun(decider);
			await this.#pool.enter(workspace);
		}
		const place = this.#placeOf(workspace);
		if (place.kind !== "undecided" || reported.has(place)) return;
		reported.add(place);
		this.#pool.hooks.host.warn(t`${this.name} [failed] ${faultText(place.why)}`);
	}
	async askToRun(decider) {
		const [workspace, { trust, hooks }] = [this.#workspace, this.#pool];
		if (workspace === void 0) return;
		const copy = this.#pool.copyFor(workspace);
		if (copy?.place.kind === "workspace" && this.#pool.isInPlace(workspace, copy)) return;
		await askOnce(trust, folderQuestion(hooks.host, realPath(workspace), this.name), decider);
	}
	connect(signal) {
		return this.#useEach((server) => server.connect(signal));
	}
	reconnect(signal) {
		return this.#useEach((server) => server.reconnect(signal));
	}
	restoreTools() {
		return this.#useEach((server) => server.restoreTools()).catch(ignore);
	}
	loadTools(signal) {
		return this.#use(this.#latestWorkspace, async (server, { started }) => {
			if (started) await abortable(started, signal);
			await server.loadTools(signal);
		});
	}
	callTool(name, args, caller) {
		const workspace = this.#ownWorkspace;
		const call = (server, copy) => {
			const mayMakeFile = copy.place.kind === "private" && server.snapshot.state.tag !== "connected";
			const checkTool = (tool) => {
				if (mayMakeFile && !this.#pool.isInPlace(workspace, copy)) throw PLACE_CHANGED;
				caller.checkTool?.(tool);
			};
			const checking = Object.create(caller, { checkTool: { value: checkTool } });
			return withFolderNotes(this.#placement(workspace, copy.place), args, caller.signal, () => server.callTool(name, args, checking));
		};
		return this.#use(workspace, call, "plugin");
	}
	request(method, params, caller) {
		return this.#use(this.#ownWorkspace, (server) => server.request(method, params, caller), "plugin");
	}
	signIn(caller, options) {
		return this.#use(this.#latestWorkspace, (server) => server.signIn(caller, options));
	}
	async signOut() {
		return { outcome: "not-signed-in" };
	}
	recordShown(catalog) {
		return this.#use(this.#latestWorkspace, (server) => server.recordShown(catalog));
	}
	approve(catalog) {
		return this.#use(this.#latestWorkspace, (server) => server.approve(catalog));
	}
	async diagnose(signal) {
		const [{ diagnose }] = await Promise.all([import("./diagnose.js"), this.#pool.trust.reload()]);
		const workspace = this.#latestWorkspace;
		const place = this.#pool.placeFor(workspace);
		if (place.kind === "refused") return [{
			stage: "config",
			detail: t`it was not checked: ${place.why.words.message}`
		}];
		if ("why" in place) return [{
			stage: "config",
			fault: place.why.words
		}];
		const steps = await diagnose(specAt(this.#pool.spec, place), this.#pool.hooks.host, signal);
		const now = this.#pool.placeFor(workspace);
		if ("why" in now) return [{
			stage: "config",
			fault: now.why.words
		}];
		return steps.map(({ fault, ...step }) => ({
			...step,
			fault: fault && this.#explain(new Fault(fault.cause, fault.message, fault.fix), workspace).words
		}));
	}
	setToolLists(lists) {
		return this.#pool.setToolLists(lists);
	}
	async secretChanged() {
		await Promise.all(this.#pool.running.map((server) => server.secretChanged()));
	}
	async finishListing(signal) {
		const finish = async (server) => server.finishListing?.(signal);
		await Promise.all(this.#pool.running.map(finish));
	}
	dispose() {
		return this.#pool.dispose();
	}
	get #ownWorkspace() {
		return this.#workspace ?? this.#pool.launchFolder;
	}
	get #workspaces() {
		const inUse = this.#workspace === void 0 ? this.#pool.workspaces : [];
		return inUse.length > 0 ? inUse : [this.#ownWorkspace];
	}
	get #latestWorkspace() {
		return this.#workspaces.findLast((workspace) => this.#canRunIn(workspace)) ?? this.#workspaces.at(-1);
	}
	#placeOf(workspace) {
		return this.#pool.copyFor(workspace)?.place ?? this.#pool.placeFor(workspace);
	}
	#canRunIn(workspace) {
		return "folder" in this.#placeOf(workspace);
	}
	#placement(workspace, place) {
		return {
			server: this.name,
			host: this.#pool.hooks.host,
			workspace,
			place
		};
	}
	async #use(workspace, work, otherwise = "frontEnd") {
		try {
			return await this.#pool.use(workspace, this.#workspace === void 0 ? otherwise : "conversation", work);
		} catch (error) {
			throw error instanceof Fault && error.details.didNotRun ? this.#explain(error, workspace) : error;
		}
	}
	async #useEach(work) {
		await this.#pool.trust.reload();
		const checked = (workspace) => async (server, copy) => {
			await work(server);
			if (!this.#pool.isInPlace(workspace, copy)) throw PLACE_CHANGED;
		};
		const useIn = (workspace) => this.#use(workspace, checked(workspace)).catch((error) => {
			if (this.#canRunIn(workspace)) throw error;
		});
		await Promise.all(this.#workspaces.map(useIn));
	}
	#explain(fault, workspace) {
		return this.#placeOf(workspace).kind === "private" ? withTrustAsSuspect(fault, this.#pool.hooks.host, workspace) : fault;
	}
	get #stopped() {
		const { spec, tools, trust, isDisposed } = this.#pool;
		const warnings = this.#pool.warnings.concat(trust.problem ? t`no workspace is trusted: ${faultText(trust.problem)}` : []);
		const { onDemand, warning = [] } = tools.loading;
		const state = { tag: isDisposed ? "removed" : "idle" };
		const nothing = {
			review: {},
			exposed: NO_TOOLS,
			workarounds: []
		};
		return {
			name: this.name,
			listed: this.#pool.hooks.listed?.(),
			active: true,
			spec,
			warnings: warnings.concat(warning),
			onDemand,
			state,
			...nothing
		};
	}
	#snapshotIn(workspace) {
		const { tools, isDisposed } = this.#pool;
		if (isDisposed) return this.#stopped;
		const place = this.#placeOf(workspace);
		const stopped = {
			...this.#stopped,
			dataNotes: () => dataNotes(this.#placement(workspace, place))
		};
		if (place.kind === "refused") return {
			...stopped,
			active: false,
			state: { tag: "disabled" },
			refusal: place.why
		};
		if ("why" in place) return {
			...stopped,
			state: {
				tag: "failed",
				fault: place.why
			},
			fault: place.why
		};
		const own = this.#pool.copyFor(workspace)?.server?.snapshot ?? stopped;
		const { spec, onDemand } = stopped;
		const snapshot = {
			...stopped,
			...own,
			spec,
			onDemand,
			warnings: distinct([...stopped.warnings, ...own.warnings]),
			...own.catalog ? { exposed: tools.withDirect(own.exposed) } : !own.fault && tools.listing,
			...place.kind === "workspace" ? { workspace: place.folder } : { privateFolder: place.folder }
		};
		if (!("fault" in own.state)) return snapshot;
		const fault = this.#explain(own.state.fault, workspace);
		return {
			...snapshot,
			state: {
				...own.state,
				fault
			},
			fault
		};
	}
};
// src/inventory/create-server.ts
const BASIC_VARIABLE = new RegExp(`^(${[
	"PATH|HOME|USER|LOGNAME|SHELL|TERM|TZ|LANG|LANGUAGE|LC_\\w+|TMPDIR|TE?MP|XDG_\\w+|DISPLAY|WAYLAND_DISPLAY|XAUTHORITY",
	"(HTTPS?|ALL|NO)_PROXY|NODE_USE_ENV_PROXY|NODE_EXTRA_CA_CERTS|SSL_CERT_(FILE|DIR)|JAVA_HOME|DOTNET_ROOT",
	"PATHEXT|COMSPEC|OS|WINDIR|SYSTEM(ROOT|DRIVE)|HOME(DRIVE|PATH)|USER(NAME|PROFILE)|(LOCAL)?APPDATA",
	"PROGRAM(DATA|FILES|FILES\\(X86\\)|W6432)|PROCESSOR_ARCHITECTURE"
].join("|")})$`, "i");
const WHY_NOT = {
	changed: t`it has changed since the user decided on it`,
	refused: t`the user has said no to it`
};
function projectServer({ variables, folder }, spec, notes, hooks) {
	const { host } = hooks;
	const passed = { CLAUDE_PROJECT_DIR: folder };
	const others = [];
	for (const [name, value = ""] of Object.entries(host.environment())) {
		if (BASIC_VARIABLE.test(name) || name === "CLAUDE_PROJECT_DIR") continue;
		const address = addressWithoutLogin(name, value);
		if (address) passed[name] = address;
		else others.push(name);
	}
	const confined = {
		...host,
		environment: () => ({
			...host.environment(),
			...passed
		}),
		lookUp: async (name, trusted) => variables.includes(name) ? host.lookUp(name, trusted) : void 0
	};
	const warnings = [...notes, t`it is listed in this workspace's ${PROJECT_FILE}`];
	return new ActiveServer({
		...spec,
		unsetEnv: [...spec.unsetEnv ?? [], ...others]
	}, warnings, {
		...hooks,
		host: confined
	});
}
function notApproved({ name, approval = "new" }, host) {
	const why = TrustStore.of(host.home).problem?.words.message ?? WHY_NOT[approval] ?? t`the user has not approved it`;
	return new Fault("not-approved", t`this workspace's ${PROJECT_FILE} lists it, and ${why}`, t`the user reads it with /mcp get ${name} and runs /mcp approve ${name}, or in a terminal in that folder: ${shellCommand(host, `approve ${name}`)}`);
}
function runningServer(spec, notes, hooks) {
	if (followsWorkspace(spec)) return new WorkspaceServer(new WorkspacePool(spec, notes, hooks));
	return new ActiveServer(spec, notes, hooks);
}
function createServer(listed, hooks) {
	const { name, standing, spec, fault, notes, entry } = listed;
	const ofProject = "digest" in entry ? entry : void 0;
	if (standing === "runs") return ofProject ? projectServer(ofProject, spec, notes, hooks) : runningServer(spec, notes, hooks);
	const known = {
		name,
		listed,
		warnings: notes,
		spec: ofProject ? void 0 : spec
	};
	if (standing === "unapproved" || standing === "refused") {
		const why = notApproved(listed, hooks.host);
		const state = standing === "refused" ? { tag: "disabled" } : {
			tag: "failed",
			fault: why
		};
		return new InactiveServer({
			...known,
			state,
			awaitedEntry: ofProject,
			refusal: standing === "refused" ? why : void 0
		});
	}
	if (fault) return new InactiveServer({
		...known,
		state: {
			tag: "failed",
			fault
		}
	});
	return new InactiveServer({
		...known,
		state: { tag: standing === "unchecked" ? "unchecked" : "disabled" }
	});
}
// src/inventory/server-set.ts
const HANDOVER_MS = 3e3;
function essenceOf({ standing, approval, origin, spec, fault, notes, entry, source }) {
	const digest = "digest" in entry && entry.digest;
	return [
		standing,
		approval,
		origin,
		spec && standing === "runs" ? {
			...spec,
			includeTools: void 0,
			excludeTools: void 0
		} : "settings" in entry && entry.settings,
		fault,
		notes,
		digest,
		source.stamp
	];
}
function canGoOn({ listed: old, server }, next) {
	if (old.source.owner !== next.source.owner) return false;
	if (old.entry === next.entry && old.standing === next.standing && old.source.stamp === next.source.stamp) return true;
	if (!isDeepStrictEqual(essenceOf(old), essenceOf(next))) return false;
	const [before, lists] = [old, next].map(({ spec }) => ({
		includeTools: spec?.includeTools,
		excludeTools: spec?.excludeTools
	}));
	return isDeepStrictEqual(before, lists) || server.setToolLists?.(lists) === true;
}
var ServerSet = class {
	#members = [];
	#stopped = Promise.resolve();
	#hooksFor;
	constructor(hooksFor) {
		this.#hooksFor = hooksFor;
	}
	get members() {
		return this.#members;
	}
	get servers() {
		return this.#members.map(({ server }) => server);
	}
	get stopped() {
		return this.#stopped;
	}
	apply(list) {
		const before = Map.groupBy(this.#members, ({ listed }) => listed.name);
		const added = [];
		this.#members = list.filter(({ standing }) => standing !== "hidden").map((listed) => {
			const namesakes = before.get(listed.name) ?? [];
			const at = namesakes.findIndex((member) => canGoOn(member, listed));
			if (at !== -1) return Object.assign(namesakes.splice(at, 1)[0], { listed });
			const member = {
				listed,
				server: createServer(listed, {
					...this.#hooksFor(listed, () => member.server),
					listed: () => member.listed
				})
			};
			added.push(member);
			return member;
		});
		const removed = [...before.values()].flat();
		if (removed.length > 0) this.#stopped = Promise.allSettled([this.#stopped, ...removed.map(({ server }) => server.dispose())]).then(ignore);
		return {
			added,
			removed
		};
	}
	start(member, options) {
		const start = async () => {
			await settlesWithin(HANDOVER_MS, this.#stopped);
			if (!options.signal.aborted && this.#members.includes(member)) await member.server.start({
				...options,
				required: member.listed.isNeeded
			});
		};
		return member.started ??= start().catch(ignore);
	}
	async dispose() {
		this.apply([]);
		await this.#stopped;
	}
};
export { CANCELLED_BY_USER, CallRecord, CallRefused, Diagnostics, MAIN_FILE, MAX_NAMES_BYTES, STILL_STARTING, SerialQueue, ServerLog, ServerSet, Session, ToolBudget, WORKAROUNDS, askOnce, bytesOf, closeAccess, count, definitionBytes, explainTool, findTool, fixAfterRefusal, foldersWithData, forgetCatalogs, hitsOf, isFileOf, isListed, labelOf, loadsOnDemand, nameLines, notFinishedWithin, openAccess, outageWaitMs, ownSignInRequired, pastedResponses, pruneResultFiles, readLogEntries, renamePrivateFolders, runningServer, savedImage, shownName, signInLine, signInQuestion, signatureOf, similarTools, soleChoice, splitMainFile, toolsNamed, unattended, uriKey, withSavedFiles };
