import { EXAMPLE_VALUE, addJson, importServers, listImports } from "./import.js";
import { logs } from "./logs2.js";
import { ENGLISH, Fault, MASK, WINDOWS, digest, excerpt, isObject, isReadableName, printable, recalled, redactUrls, stringOr, t, translate, translated, valueAt, withoutScheme, wordsOf } from "./plugin-file-cli-edit-run-connect.js";
import { forUser, shellCommand } from "./plugin-cli-edit-run.js";
import { BULLETS, changeDetail, isAboutConnection, promptBytes, promptCost, quote, shownFields, statusForUser, statusOf, subjectOf, toolCost, totalCost } from "./plugin.js";
import { TrustStore, findActiveServer, findServer, globFor, isForWorkspace, projectFolderOf, requiresTrustedSource, serversFilePath, shownFolder, toolFilter, toolMatcher } from "./plugin-edit-run.js";
import { randomUUID } from "node:crypto";
import { SerialQueue } from "./plugin-run.js";
import { abortable, classifyValue, classifyWords, ignore, merged, placeholdersIn, settlesWithin, sleep, splice, splitCommandLine } from "./plugin-file-edit-run-connect.js";
import { UsageError } from "./cli-edit-run.js";
import { homedir } from "node:os";
import { credentialsIn, login, logout } from "./account2.js";
import { approve } from "./approve2.js";
import { Edit, SecretStore, cacheNotes, changeServer, disableServer, enableServer, find, valueOf, withChanges, withPlaceholders } from "./edit.js";
import { removeServer } from "./remove.js";
import { settingsFrom } from "./typed-settings.js";
import { reconnect } from "./inspect.js";
import { approveShownEntry, listTrust, trust, untrust, withdrawApproval } from "./trust2.js";
import { isDeepStrictEqual } from "node:util";
import { addServers } from "./add.js";
import { commandWords, extractSecrets } from "./file-edit-run.js";
import { ANY_SEPARATOR, decideOnEntry, readProjectFile, settingsText } from "./edit-run.js";
import * as v from "valibot";
import { Settings, isSecretName, normalize, respelled, secretReference, secretsNamedIn } from "./plugin-file-edit-run.js";
import { allowed } from "./allowed2.js";
import { Allowances } from "./plugin-edit.js";
import { credentialsFolder, realPath } from "./plugin-file-cli-edit-run.js";
import { credentialVariables } from "./plugin-edit-run-connect.js";
import { renameServer } from "./rename.js";
import { listSecrets, setSecret } from "./secret2.js";
// src/page/problem.ts
var Refused = class extends Error {
	refusal;
	terminal;
	constructor(refusal, terminal) {
		super(refusal);
		this.refusal = refusal;
		this.terminal = terminal;
	}
};
function faultForUser({ cause, message, fix }, dictionary) {
	return {
		cause,
		message: translate(message, dictionary),
		fix: forUser(translate(fix, dictionary))
	};
}
function problemOf(error, dictionary) {
	if (error instanceof Refused) return {
		refusal: error.refusal,
		...error.terminal && { terminal: error.terminal }
	};
	if (error instanceof UsageError && error.slip) return { refusal: error.slip };
	if (error instanceof Fault) return { fault: faultForUser(error.words, dictionary) };
	return { message: redactUrls(printable(translate(wordsOf(error), dictionary))) };
}
// src/page/jobs.ts
const FIRST_WAIT_MS = 250;
var Job = class {
	id = randomUUID();
	action;
	outcome;
	#question;
	#stop = new AbortController();
	#cancelled = false;
	constructor(action) {
		this.action = action;
	}
	get signInStep() {
		return this.#question?.step;
	}
	async ask({ link, signIn }, signal) {
		if (!link || !signIn) return "absent";
		const { promise, resolve } = Promise.withResolvers();
		const question = {
			step: {
				url: link.url,
				...signIn
			},
			resolve
		};
		this.#question = question;
		try {
			return await abortable(promise, signal);
		} finally {
			if (this.#question === question) this.#question = void 0;
		}
	}
	answer(address) {
		this.#cancelled = !address;
		if (this.#question) this.#question.resolve(address ? {
			selected: [],
			typed: address
		} : "dismissed");
		else if (!address) this.#stop.abort();
	}
	async run(perform, signal, dictionary) {
		const work = perform({
			signal: AbortSignal.any([signal, this.#stop.signal]),
			prompter: this
		});
		this.outcome = await abortable(work, this.#stop.signal).catch((error) => this.#cancelled ? { done: "cancelled" } : { problem: problemOf(error, dictionary) });
	}
};
var Jobs = class {
	#jobs = [];
	#queues = new Map();
	#signal;
	constructor(signal) {
		this.#signal = signal;
	}
	runningFor(target) {
		return this.#jobs.find(({ action, outcome }) => !outcome && isAboutConnection(action) && subjectOf(action) === subjectOf(target));
	}
	async start(action, perform, dictionary) {
		if (isAboutConnection(action) && this.runningFor(action)) throw new Refused("busy");
		if ([
			"disable",
			"remove",
			"save"
		].includes(action.type)) this.runningFor(action)?.answer(void 0);
		const forgotten = this.#jobs.filter(({ outcome }) => outcome).slice(0, -100);
		const job = new Job(action);
		this.#jobs = [...this.#jobs.filter((other) => !forgotten.includes(other)), job];
		const run = () => job.run(perform, this.#signal, dictionary);
		await settlesWithin(FIRST_WAIT_MS, isAboutConnection(action) ? run() : this.#queueOf(action).run(run));
		return {
			id: job.id,
			outcome: job.outcome
		};
	}
	#queueOf(target) {
		const subject = subjectOf(target);
		if (!this.#queues.has(subject)) this.#queues.set(subject, new SerialQueue());
		return this.#queues.get(subject);
	}
	progress(id) {
		const job = this.#jobs.find((other) => other.id === id);
		if (!job) throw new Refused("outcome-lost");
		return {
			id,
			outcome: job.outcome
		};
	}
};
// src/page/example-values.ts
function refuseExamples(settings, secrets = []) {
	if ([...Object.values(extractSecrets("", settings).secrets), ...secrets].some((value) => EXAMPLE_VALUE.test(value))) throw new Refused("example-value");
}
// src/page/tool-switch.ts
function isName(serverName, glob) {
	const bare = glob.replace(`mcp__${serverName}__`, "").replaceAll(ANY_SEPARATOR, "_");
	return /^(\\.|[^*?[\]{}()!|\\])*$/s.test(bare);
}
function isOffByPattern({ serverName, excludeTools = [] }) {
	return toolMatcher(excludeTools.filter((glob) => !isName(serverName, glob)), serverName);
}
function toolSwitches(spec, listed, on, off) {
	const { serverName, includeTools = [], excludeTools = [] } = spec;
	if (on.some(isOffByPattern(spec))) return void 0;
	const kept = excludeTools.filter((glob) => !on.some(toolMatcher([glob], serverName)));
	const [wasOff, isStillOff] = [toolMatcher(excludeTools, serverName), toolMatcher(kept, serverName)];
	const switchedOn = new Set(on);
	const meantOff = new Set([...listed.filter((name) => wasOff(name) && !switchedOn.has(name)), ...off]);
	const excluded = [...kept, ...[...meantOff].filter((name) => !isStillOff(name)).map(globFor)];
	const included = on.filter(toolFilter({
		...spec,
		excludeTools: []
	})).map(globFor);
	return {
		...excluded.join("\n") !== excludeTools.join("\n") && { excludeTools: excluded },
		...included.length > 0 && { includeTools: [...includeTools, ...included] }
	};
}
// src/page/settings/fields.ts
function partsOf(part) {
	return [part, ...(part.pipe ?? [
		part.wrapped ?? [],
		part.options ?? [],
		part.getter ? [true, {}].map(part.getter) : []
	].flat()).flatMap((other) => typeof other === "string" ? [] : partsOf(other))];
}
const KINDS = {
	record: "map",
	array: "list",
	picklist: "choice",
	integer: "number",
	string: "text",
	boolean: "flag"
};
function fieldsIn(entries, prefix) {
	return Object.entries(entries).flatMap(([name, schema]) => {
		const parts = partsOf(schema);
		const group = parts.find((part) => part.entries)?.entries;
		const fallback = v.getDefault(schema);
		const field = {
			key: prefix + name,
			kind: Object.entries(KINDS).find(([type]) => parts.some((part) => part.type === type))?.[1] ?? "text",
			choices: parts.find(({ type }) => type === "picklist")?.options,
			fallback: typeof fallback === "object" ? void 0 : fallback?.toString()
		};
		const below = group ? fieldsIn(group, `${prefix}${name}.`) : [];
		return group && field.kind !== "flag" ? below : [[field, schema], ...below];
	});
}
const SCHEMAS = new Map(fieldsIn(Settings.entries, ""));
const FIELDS = [...SCHEMAS.keys()];
function fieldOf(key) {
	return FIELDS.find((field) => field.key === key);
}
function accepts(field, value) {
	return v.is(SCHEMAS.get(field), value);
}
function namesVariable({ key, kind }) {
	return key.endsWith("Env") && kind !== "list";
}
// src/page/without-login.ts
const HARMLESS_KEYS = [
	"transport",
	"protocolVersion",
	"disabled",
	"includeTools",
	"excludeTools",
	"lifecycle",
	"toolLoading",
	"alwaysLoadTools",
	"reconnect.enabled"
];
const PLAIN_KEYS = [
	"url",
	"type",
	"auth",
	"expandTemplates"
];
function isHarmless(key) {
	return HARMLESS_KEYS.includes(key) || fieldOf(key)?.kind === "number" && !key.startsWith("oauth.");
}
function isPlain(settings) {
	const hasPlainKeys = Object.keys(settings).every((key) => PLAIN_KEYS.includes(key) || key === "reconnect" || isHarmless(key));
	const written = extractSecrets("", withPlaceholders(settings, { variable: () => "" })).settings;
	return hasPlainKeys && !JSON.stringify(written).includes("${");
}
function narrowsSandbox(key, before, after) {
	const [old, now] = [[before ?? []].flat(), [after ?? []].flat()];
	if (key === "sandbox") return !before && after === true;
	if (key === "sandbox.network") return before === true && after === false;
	if (/^sandbox\.\w+\.allow/.test(key)) return now.every((item) => old.includes(item));
	return /^sandbox\.\w+\.den/.test(key) && old.every((item) => now.includes(item));
}
function requireLogin({ hasLogin }) {
	if (!hasLogin) throw new Refused("needs-login");
}
function checkNewServer(dsh, settings) {
	if (!isPlain(settings)) requireLogin(dsh);
}
function isSafeChange({ known, strays }, changes) {
	const isHarmlessStray = ({ isFault, meant = "" }) => !isFault || isHarmless(meant);
	const staysPlain = strays.every(isHarmlessStray) && isPlain(known) && isPlain(withChanges(known, changes));
	return Object.entries(changes).every(([key, value]) => {
		const stray = strays.find((other) => other.key === key);
		if (stray) return isHarmlessStray(stray);
		if (key.startsWith("sandbox")) return narrowsSandbox(key, valueOf(known, key), value);
		return isHarmless(key) || staysPlain && PLAIN_KEYS.includes(key);
	});
}
// src/page/edits.ts
const CHECK_MS = 50;
const MAX_CHECKS = 200;
function notesOf({ dictionary }, lines) {
	return lines.map((line) => forUser(printable(translate(line, dictionary))));
}
function editNotes(context, { lines, json }, names = []) {
	const { details = [], file, backup } = json;
	const isPlace = (line) => !details.map(String).includes(line) && [file, backup].some((path) => path && line.endsWith(path));
	const isSetting = (line) => line.startsWith(" ") || names.includes(line.slice(0, -1));
	return notesOf(context, lines.slice(1).filter((line) => !isPlace(String(line)) && !isSetting(String(line))));
}
async function waitUntil(isApplied, done, { signal, followEditsNow }) {
	followEditsNow();
	for (let checks = 0; checks < MAX_CHECKS; checks++) {
		if (isApplied()) return done;
		await sleep(CHECK_MS, signal);
	}
	return "only-saved";
}
async function waitUntilAdded(context, report, names) {
	const areListed = () => {
		const listed = new Set(context.currentServers().map(({ name }) => name));
		return names.every((name) => listed.has(name));
	};
	return {
		done: await waitUntil(areListed, "added", context),
		names,
		notes: editNotes(context, report, names)
	};
}
function checkTyped(context, settings) {
	refuseExamples(settings);
	checkNewServer(context, settings);
}
async function addAndWait(context, name, settings) {
	checkTyped(context, settings);
	const report = await addServers(context, { [name]: settings });
	return waitUntilAdded(context, report, report.json.names);
}
async function editAndWait(context, name, command, done) {
	const settingsNow = () => context.currentServers().flatMap((server) => server.name === name ? [server.snapshot.listed?.settings] : []);
	const before = settingsNow();
	const report = await command(context, name);
	const isApplied = () => {
		const now = settingsNow();
		return !isDeepStrictEqual(now, before) && (done === "removed" || now.length >= before.length);
	};
	return {
		done: report.json.backup === void 0 ? done : await waitUntil(isApplied, done, context),
		notes: editNotes(context, report)
	};
}
async function switchTools(context, { name, on, off }) {
	const server = findActiveServer(context.servers, name);
	await server.loadTools(context.signal);
	const { spec, catalog } = server.snapshot;
	const listed = new Set(catalog?.tools.map((tool) => tool.name));
	const changes = [...on, ...off].every((tool) => listed.has(tool)) && toolSwitches(spec, [...listed], on, off);
	if (!changes) throw new Refused("changed-again");
	if (Object.keys(changes).length === 0) return { done: "switched" };
	return editAndWait(context, name, () => changeServer(context, name, changes), "switched");
}
// src/page/settings/hidden-text.ts
const STORED_SECRET = /\$\{secret:(\w+)\}/g;
function hide(source, literal) {
	const matches = (pattern) => Array.from(source.matchAll(pattern), ({ 0: { length }, index }) => ({
		start: index,
		end: index + length
	}));
	const secrets = [...literal, ...matches(STORED_SECRET)];
	const spans = secrets.length === 0 ? [] : merged([...secrets, ...matches(/•+/g)]);
	const hidden = spans.map(({ start, end }, at) => {
		const part = source.slice(start, end);
		const stored = /^\$\{secret:(\w+)\}$/.exec(part)?.[1];
		return {
			label: spans.length === 1 ? BULLETS : `•••${at + 1}•••`,
			source: part,
			stored
		};
	});
	const labels = spans.map((span, at) => ({
		...span,
		text: hidden[at].label
	}));
	return {
		text: splice(source, labels),
		hidden
	};
}
function reveal(text, sources) {
	if (sources.length === 0) return text;
	let isClear = true;
	const pattern = sources.length === 1 ? /•+()/g : /•{1,3}(\d+)•{1,3}|•+/g;
	const revealed = text.replace(pattern, (_, number) => {
		const source = sources[sources.length === 1 ? 0 : Number(number) - 1];
		isClear &&= source !== void 0;
		return source ?? "";
	});
	return isClear ? revealed : void 0;
}
function withoutSecretNames(text) {
	return text.replace(STORED_SECRET, BULLETS);
}
// src/page/settings/read-form.ts
const EXPANDED_IN_ROWS = [
	"url",
	"headers",
	"env",
	"args",
	"oauth.clientSecret"
];
const COMMAND_OR_ADDRESS = [
	"url",
	"proxy",
	"command",
	"args",
	"headersHelper"
];
const isGroup = (key) => FIELDS.some((field) => field.key.startsWith(`${key}.`));
function entriesOf(settings, prefix = "") {
	return Object.entries(settings).flatMap(([name, value]) => {
		const key = prefix + name;
		if (!isObject(value) || !isGroup(key)) return value === null ? [] : [[key, value]];
		return [[key, {}], ...entriesOf(value, `${key}.`)];
	});
}
function inOwnSpelling(key, value) {
	const field = fieldOf(key);
	if ((field ? field.kind === "map" : isGroup(key)) && !isObject(value)) return "fault";
	if ((field ?? isGroup(key)) && key !== "transport") return key.split(".").reduceRight((inner, name) => ({ [name]: inner }), value);
	const unknown = [];
	try {
		const read = normalize({ [key]: value }, unknown);
		return unknown.length > 0 ? "ignored" : read;
	} catch {
		return "fault";
	}
}
function textOf(value) {
	return value === null ? "" : stringOr(value, JSON.stringify(value));
}
function literalSecrets(field, entries) {
	const texts = entries.map(([, value]) => textOf(value));
	if (COMMAND_OR_ADDRESS.includes(field.key)) return classifyWords(texts).map(({ secrets }) => secrets);
	return entries.map(([name = field.key.split(".").at(-1)], at) => {
		const text = texts[at];
		if (namesVariable(field)) return /^[A-Z_][A-Z\d_]*$/.test(text) ? [] : classifyValue(text, /^\w*$/.test(text) ? "" : "token").secrets;
		return field.kind === "map" || field.key === "oauth.clientSecret" || text.includes("://") ? classifyValue(text, name).secrets : [];
	});
}
function variablesIn(text, field, expands, { env }) {
	if (namesVariable(field)) return /^\w+$/.test(text) ? [{
		label: text,
		variable: text
	}] : [];
	const isOurs = (name) => !isSecretName(name) && !name.startsWith("workspaceFolder") && (field.key !== "args" || valueAt(env, [name]) === void 0);
	const found = expands ? placeholdersIn(text).filter(({ name, fallback }) => !fallback && isOurs(name)) : [];
	const byLabel = new Map(found.map(({ name, start, end }) => [text.slice(start, end), name]));
	return Array.from(byLabel, ([label, variable]) => ({
		label,
		variable
	}));
}
function readField(field, known, { origin }) {
	const written = valueAt(known, field.key.split("."));
	const value = field.kind === "flag" && isGroup(field.key) && isObject(written) ? field.key === "sandbox" : written;
	const expands = Boolean(known.expandTemplates ?? (origin.kind !== "row" || EXPANDED_IN_ROWS.includes(field.key)));
	const entries = field.kind === "map" ? Object.entries(value ?? {}) : (field.kind === "list" ? [value ?? []].flat() : value === void 0 ? [] : [value]).map((item) => [void 0, item]);
	const secrets = literalSecrets(field, entries);
	const rows = entries.map(([name, item], at) => {
		const { text, hidden } = hide(textOf(item), secrets[at]);
		return {
			name,
			value: item,
			text,
			hidden,
			variables: variablesIn(text, field, expands, known)
		};
	});
	return {
		field,
		rows,
		isInvalid: value !== void 0 && !accepts(field, value),
		expands,
		stamp: digest(rows.map(({ name, text }) => [name, text])).slice(0, 12)
	};
}
function readForm(name, listed) {
	let known = {};
	const strays = [];
	for (const [key, value] of entriesOf(listed.settings)) {
		const read = inOwnSpelling(key, value);
		if (typeof read === "object") {
			known = mergedDeeply(known, read);
			continue;
		}
		const meant = respelled(key);
		const isUsable = meant !== key && (fieldOf(meant) ?? isGroup(meant ?? ""));
		strays.push({
			key,
			label: excerpt(key, 60),
			value,
			meant: isUsable ? meant : void 0,
			isFault: read === "fault"
		});
	}
	const named = {
		...known,
		serverName: name
	};
	return {
		known,
		fields: FIELDS.map((field) => readField(field, named, listed)),
		strays
	};
}
function mergedDeeply(under, over) {
	const merged = Object.entries(over).map(([key, value]) => {
		const old = under[key];
		return [key, isObject(old) && isObject(value) ? mergedDeeply(old, value) : value];
	});
	return {
		...under,
		...Object.fromEntries(merged)
	};
}
// src/page/settings/typed-form.ts
function literalKeyFor({ key }, name) {
	if (key === "tokenEnv") return ["headers.Authorization", "Bearer "];
	if (key === "headerEnv") return [`headers.${name}`, ""];
	return key === "oauth.clientSecretEnv" ? ["oauth.clientSecret", ""] : void 0;
}
function typedValue(field, text) {
	if (field.kind === "number" && /^\d+$/.test(text)) return Number(text);
	if (field.kind === "flag") return text === "true" || (text === "false" ? false : text);
	return text === "false" && accepts(field, false) && !accepts(field, true) ? false : text;
}
function withOldScheme(text, old) {
	return /^authorization$/i.test(old?.name ?? "") && /^[^\s•$]+$/.test(text) ? old.text.slice(0, old.text.length - withoutScheme(old.text).length) + text : text;
}
function isUnchanged(old, row, value) {
	return old?.text === row.text && old.value === value;
}
var Reading = class {
	changes = {};
	secrets = {};
	holdsHidden = false;
	#known;
	constructor(known) {
		this.#known = known;
	}
	field({ key, stamp, rows }) {
		const read = this.#known.form.fields.find(({ field }) => field.key === key);
		if (read?.stamp !== stamp) throw new Refused("changed-again");
		const kept = rows.filter((row) => row.text.trim() !== "" || row.name?.trim() || read.rows[row.from ?? -1]?.text === "");
		const values = kept.map((row) => this.#valueOf(read, row));
		if (read.field.kind === "map") return this.#map(read, kept, values);
		if (!read.isInvalid && values.length === read.rows.length && values.every((value, at) => isUnchanged(read.rows[at], kept[at], value))) return;
		const isList = read.field.kind === "list" && (values.length > 0 || key.startsWith("sandbox."));
		this.#set(key, isList ? this.#asWritten(read, kept, values) : values[0] ?? null, read.rows, kept);
	}
	#set(key, value, old, rows) {
		this.changes[key] = value;
		this.holdsHidden ||= rows.some(({ from = -1, text, replaced }) => old[from]?.hidden.some(({ label, stored }) => !stored && text.includes("•") && !Object.hasOwn(replaced, label)));
	}
	#asWritten({ field, rows: old }, rows, values) {
		const written = [valueOf(this.#known.written, field.key) ?? []].flat();
		if (written.some((item) => isObject(item) && "__jsExpr" in item)) throw new Refused("edit-by-hand");
		return values.map((value, at) => {
			const { from = -1 } = rows[at];
			return written.length === old.length && value === old[from]?.value ? written[from] : value;
		});
	}
	#map({ field, rows: old }, rows, values) {
		const names = rows.map(({ name = "" }) => name.trim());
		const folded = names.map((name) => field.key.startsWith("header") ? name.toLowerCase() : name);
		if (names.includes("")) throw new Refused("not-a-pair");
		if (new Set(folded).size < names.length) throw new Refused("repeated-name");
		for (const { name } of old) if (!names.includes(name)) this.changes[`${field.key}.${name}`] = null;
		for (const [at, row] of rows.entries()) if (!isUnchanged(old.find(({ name }) => name === names[at]), row, values[at])) this.#set(`${field.key}.${names[at]}`, values[at], old, [row]);
	}
	#valueOf({ field, rows, expands }, row) {
		const old = rows[row.from ?? -1];
		const replaced = new Map(Object.entries(row.replaced));
		if (old?.text === row.text && replaced.size === 0) return old.value;
		const stem = row.name?.trim() ?? field.key;
		const moved = namesVariable(field) && replaced.size > 0 && literalKeyFor(field, row.name);
		if (moved) {
			this.changes[moved[0]] = moved[1] + this.#store([...replaced.values()][0], old?.variables[0]?.variable ?? "token");
			return null;
		}
		const sources = (old?.hidden ?? (replaced.has("••••••") ? [{
			label: "••••••",
			source: ""
		}] : [])).map(({ label, source, stored }) => {
			const value = row.text.includes("•") ? replaced.get(label) : void 0;
			if (value === void 0) return source;
			if (!expands && !value) throw new Refused("edit-by-hand");
			return expands ? this.#store(value, stem, stored) : value;
		});
		let text = withOldScheme(field.key === "args" ? row.text : row.text.trim(), old);
		for (const { label, variable } of old?.variables ?? []) if (replaced.has(label) && text.includes(label)) text = text.split(label).join(this.#store(replaced.get(label), variable));
		const revealed = reveal(text, sources);
		if (revealed === void 0) throw new Refused("broken-secret");
		return typedValue(field, revealed);
	}
	#store(value, stem, name = this.#newName(stem)) {
		this.secrets[name] = value.trim();
		return secretReference(name);
	}
	#newName(stem) {
		const { name, takenNames } = this.#known;
		const first = `${name}_${stem}`.replace(/\W+/g, "_").toUpperCase();
		let free = first;
		for (let number = 2; takenNames.has(free) || Object.hasOwn(this.secrets, free); number++) free = `${first}_${number}`;
		return free;
	}
};
function withArguments(changes, { form, written }) {
	if (typeof changes.command !== "string") return changes;
	const [program, ...args] = commandWords(changes.command, void 0) ?? [changes.command];
	if (args.length > 0) return {
		...changes,
		command: program,
		args: [...args, ...[changes.args ?? []].flat()]
	};
	return {
		...(commandWords(written.command, void 0)?.length ?? 0) > 1 && { args: form.known.args },
		...changes,
		command: program
	};
}
function changesOf$1({ fields, strays }, known) {
	const reading = new Reading(known);
	for (const { key, respell } of strays) {
		const stray = known.form.strays.find((other) => other.key === key);
		if (!stray || respell && !stray.meant) throw new Refused("changed-again");
		reading.changes[key] = null;
		if (!respell) continue;
		const { meant, value } = stray;
		reading.holdsHidden ||= typeof value === "object" || typeof value === "string" && !isReadableName(value);
		if (isObject(value)) for (const [name, item] of Object.entries(value)) reading.changes[`${meant}.${name}`] = item;
		else reading.changes[meant] = value;
	}
	for (const field of fields) reading.field(field);
	if ("sandbox" in reading.changes && known.written.sandboxEnabled === false) reading.changes.sandboxEnabled = null;
	const { serverName, ...changes } = reading.changes;
	const newName = serverName === void 0 ? void 0 : typeof serverName === "string" ? serverName : "";
	const whole = withArguments(changes, known);
	const oldArguments = whole.args === known.form.known.args ? known.form.fields.find(({ field }) => field.key === "args").rows : [];
	const holdsHidden = reading.holdsHidden || oldArguments.some(({ hidden }) => hidden.some(({ stored }) => !stored));
	return {
		changes: whole,
		secrets: reading.secrets,
		newName,
		holdsHidden
	};
}
// src/page/settings/form-view.ts
async function formOf(host, name, listed) {
	const { known, fields, strays } = readForm(name, listed);
	const stored = secretsNamedIn(known).length > 0 ? await new SecretStore(host).names().catch(ignore) : [];
	const credentials = credentialVariables(known);
	async function rowOf({ field }, row) {
		const isNamed = namesVariable(field);
		const canReplace = !isNamed || literalKeyFor(field, row.name) !== void 0 && known.expandTemplates !== false;
		const needsTrust = !isNamed && requiresTrustedSource([field.key, row.name ?? []].flat().join("."));
		const variables = row.variables.map(async ({ label, variable }) => {
			const isSet = Boolean((await host.lookUp(variable, needsTrust))?.trim());
			return isSet && !credentials.includes(variable) ? [] : [{
				label,
				variable,
				isSet,
				canReplace
			}];
		});
		const hidden = row.hidden.map(({ label, stored: secret }) => {
			return {
				label,
				isSet: !secret || stored?.includes(secret) !== false,
				canReplace
			};
		});
		return {
			name: row.name,
			text: row.text,
			secrets: [...hidden, ...(await Promise.all(variables)).flat()]
		};
	}
	return {
		settings: await Promise.all(fields.map(async (read) => ({
			...read.field,
			stamp: read.stamp,
			isInvalid: read.isInvalid,
			rows: await Promise.all(read.rows.map((row) => rowOf(read, row)))
		}))),
		strays: strays.map(({ key, label, meant, isFault }) => ({
			key,
			label,
			meant,
			isFault
		}))
	};
}
// src/page/views.ts
const MAX_NAME_LENGTH$1 = 128;
const MAX_DESCRIPTION_LENGTH = 400;
function printedStep({ printedLink, state }) {
	const unanswerable = { login: state.tag !== "connected" };
	return printedLink && {
		...printedLink,
		printed: { takesAddress: false },
		unanswerable
	};
}
const addresses = new WeakMap();
function addressOf(spec) {
	if (addresses.has(spec)) return addresses.get(spec);
	const { url = "", command = "", args, headers, headerEnv, tokenEnv } = spec;
	const { settings } = extractSecrets("", {
		url,
		args: [command, ...args],
		headers
	});
	const [program = "", ...words] = settings.args;
	const line = url ? settings.url : [program, ...words].map((word) => word.replace(/^([A-Za-z]:)?[\\/].*[\\/](?=.)/, "")).join(" ");
	const address = {
		target: excerpt(withoutSecretNames(line)).replaceAll(MASK, BULLETS),
		hasKey: Boolean(url) && (JSON.stringify(settings).includes("${secret:") || credentialVariables({
			url,
			headers,
			headerEnv,
			tokenEnv
		}).length > 0)
	};
	addresses.set(spec, address);
	return address;
}
function serverSummaryOf(snapshot, job, shadowed, dictionary) {
	const { name, spec, state, oauth, active, review } = snapshot;
	const retryInMs = state.tag === "reconnecting" ? statusOf(snapshot).retryInMs : void 0;
	const fault = state.tag === "connected" ? state.signInFault : snapshot.fault;
	return {
		name,
		state: state.tag === "removed" || state.tag === "unchecked" ? "disabled" : state.tag,
		...spec ? addressOf(spec) : { hasKey: false },
		active,
		shadowed,
		isFileFault: snapshot.listed?.standing === "unreadable",
		toolCount: snapshot.exposed.tools.size,
		fault: fault && {
			...faultForUser(fault.words, dictionary),
			needsSignIn: fault.remedy === "sign-in"
		},
		retryInSeconds: retryInMs ? Math.ceil(retryInMs / 1e3) : void 0,
		hasHeldChanges: review.held !== void 0,
		signedIn: oauth && oauth.grant?.tokens !== void 0,
		running: job?.action.type,
		signInStep: job?.signInStep ?? printedStep(snapshot)
	};
}
const BY_NAME = new Intl.Collator("en", { numeric: true });
function inListOrder(servers) {
	return servers.toSorted((a, b) => Number(b.isFileFault) - Number(a.isFileFault) || BY_NAME.compare(a.name, b.name));
}
function toolsOf({ spec, catalog, exposed }, tools = catalog?.tools ?? []) {
	if (!spec) return [];
	const keptOutBy = toolFilter(spec);
	const isLocked = isOffByPattern(spec);
	const stateOf = (name) => {
		if (exposed.tools.has(name)) return exposed.direct.has(name) ? "direct" : "on-demand";
		if (!keptOutBy(name)) return "held";
		return isLocked(name) ? "off-by-pattern" : "off";
	};
	return tools.map((tool) => ({
		name: tool.name,
		label: excerpt(tool.name, MAX_NAME_LENGTH$1),
		description: excerpt(tool.description, MAX_DESCRIPTION_LENGTH),
		readOnly: tool.readOnly,
		state: stateOf(tool.name),
		promptBytes: exposed.tools.has(tool.name) ? toolCost(exposed, tool).promptBytes : 0
	}));
}
function skillsOf({ exposed }) {
	return exposed.skills.map(({ name, description }) => ({
		name,
		description: excerpt(description, MAX_DESCRIPTION_LENGTH)
	}));
}
async function hasSignIn({ home }, { name, active, spec, oauth }) {
	if (active || spec?.command) return oauth?.grant?.tokens !== void 0;
	const key = spec?.oauth.credentialKey ?? name;
	return (await credentialsIn(credentialsFolder(home))).some(({ envelope }) => envelope?.credentialKey === key);
}
function originOf({ home, profile }, { listed }) {
	const { kind, file = serversFilePath(home) } = listed.origin;
	return kind === "serversFile" || kind === "configFile" ? {
		kind,
		place: file
	} : {
		kind: "row",
		place: profile
	};
}
async function detailOf({ host, dictionary }, snapshot) {
	const { transport, protocolVersion, signIn, warnings = [], skipped = [] } = statusForUser(snapshot);
	return {
		origin: originOf(host, snapshot),
		transport,
		protocolVersion,
		scopes: signIn?.grantedScopes ?? [],
		warnings: [
			...warnings,
			...snapshot.dataNotes?.() ?? [],
			...cacheNotes(host.home, snapshot.spec),
			...skipped.map(({ name, reason }) => t`skipped ${name}: ${recalled(reason)}`)
		].map((warning) => translate(warning, dictionary)),
		promptBytes: promptBytes(promptCost(snapshot)),
		inPrivateFolder: snapshot.privateFolder !== void 0,
		hasSignIn: await hasSignIn(host, snapshot),
		form: await formOf(host, snapshot.name, snapshot.listed)
	};
}
// src/page/permissions.ts
function runningProjectServer({ allServers }, { name, folder }) {
	return allServers().find((server) => server.name === name && server.snapshot.spec?.project === folder);
}
function liveStateOf(context, entry, jobs) {
	const server = runningProjectServer(context, entry);
	if (!server) return void 0;
	const { state, fault, signedIn, signInStep, running } = serverSummaryOf(server.snapshot, jobs?.runningFor(entry), false, context.dictionary);
	return {
		state,
		fault,
		signedIn,
		signInStep,
		running
	};
}
function obstacleTo({ servers }, { name, folder, settings }) {
	const isHere = ({ snapshot: { spec } }) => !spec || isForWorkspace(spec, folder);
	if (servers.some((server) => server.name === name && isHere(server))) return "shadowed";
	return settings.disabled === true ? "off" : void 0;
}
function projectServerOf(context, entry, jobs) {
	const { name, digest, approval, variables, fault } = entry;
	const { settings, secrets } = extractSecrets(name, entry.settings);
	return {
		name: excerpt(name, 64),
		digest,
		approval,
		settings: withoutSecretNames(settingsText({ settings })),
		isMasked: Object.keys(secrets).length > 0,
		effect: settings.command === void 0 ? "connects" : settings.sandbox ? "runsInSandbox" : "runs",
		variables,
		fault: fault && faultForUser(fault, context.dictionary),
		obstacle: obstacleTo(context, entry),
		live: liveStateOf(context, entry, jobs)
	};
}
async function foldersOf(context, jobs) {
	const workspaces = context.workspaces().map(realPath);
	const { folders, projectServers } = (await listTrust(context, workspaces)).json;
	const others = [...folders, ...projectServers].map(({ folder }) => folder).sort();
	return [...new Set([
		...workspaces,
		...workspaces.map(projectFolderOf),
		...others
	])].map((path) => {
		const decision = TrustStore.of(context.host.home).decisionFor(path);
		return {
			path,
			label: shownFolder(path),
			trust: decision ? decision.trusted ? "trusted" : "refused" : "undecided",
			decidedFor: decision && decision.folder !== path ? shownFolder(decision.folder) : void 0,
			coversRepository: decision?.checkout !== void 0,
			servers: projectServers.filter(({ folder }) => folder === path).map((entry) => projectServerOf(context, entry, jobs))
		};
	});
}
async function allowedTools(context) {
	const views = (await allowed(context)).json.allowed;
	const groups = Map.groupBy(views, ({ server, project = "", conversation = "" }) => [
		server,
		project,
		conversation
	].join("\0"));
	return [...groups.keys()].sort().map((key) => {
		const group = groups.get(key);
		const { server, project, conversation } = group[0];
		return {
			name: server,
			folder: project,
			conversation,
			tools: Array.from(Map.groupBy(group, ({ tool }) => tool), ([name, given]) => ({
				name,
				label: excerpt(name, 128),
				underReadOnly: given.some(({ underReadOnly }) => underReadOnly),
				inPlanMode: given.some(({ inPlanMode }) => inPlanMode),
				holds: given.some(({ state }) => state === "holds")
			}))
		};
	});
}
function allowedBySettings({ name, snapshot: { spec } }) {
	if (spec?.toolApproval === "never") return [{
		name,
		key: "toolApproval",
		patterns: ""
	}];
	return spec?.allowTools?.length ? [{
		name,
		key: "allowTools",
		patterns: excerpt(spec.allowTools.join(", "), 500)
	}] : [];
}
async function permissionsOf(context, jobs) {
	const asProblem = (error) => ({ problem: problemOf(error, context.dictionary) });
	return {
		tools: await allowedTools(context).catch(asProblem),
		bySettings: context.servers.flatMap(allowedBySettings),
		folders: await foldersOf(context, jobs).catch(asProblem)
	};
}
async function waitingProjects(context, jobs) {
	const needsUser = ({ approval, fault, obstacle, live }) => fault ?? live?.fault ?? live?.signInStep ?? (!obstacle && (approval === "new" || approval === "changed"));
	return (await foldersOf(context, jobs)).filter(({ trust }) => trust !== "refused").flatMap(({ servers }) => servers).filter(needsUser).length;
}
async function takeBack({ host }, { name, folder, conversation, tool }) {
	const store = new Allowances(host);
	await store.all();
	await store.remove((one) => one.server === name && one.project === folder && one.conversation === conversation && one.tool === (tool ?? one.tool));
}
async function takeBackSetting(context, { name, key }) {
	if (!allowedBySettings(findServer(context.servers, name)).some((one) => one.key === key)) throw new Refused("changed-again");
	const changes = { [key]: key === "allowTools" ? [] : "auto" };
	return editAndWait(context, name, () => changeServer(context, name, changes), "disallowed");
}
async function refuseProjectServer(context, { name, folder }) {
	const entry = (await readProjectFile(realPath(folder))).find((other) => other.name === name);
	if (entry) await decideOnEntry(context.host, entry, false);
	await withdrawApproval(context, name, folder);
}
async function approveProjectServer(context, shown) {
	const server = (await foldersOf(context)).find(({ path }) => path === shown.folder)?.servers.find(({ name, digest }) => name === shown.name && digest === shown.digest);
	if (!server) throw new Refused("changed-again");
	if (server.isMasked) throw new Refused("masked");
	await approveShownEntry(context, shown);
}
// src/page/settings/save-form.ts
async function writtenSettings(context, name) {
	const [written] = await Edit.run(context, true, async (edit) => {
		const { listed } = find(context, await edit.list(), name, {});
		return (await edit.draftOf(listed)).read(listed);
	});
	return written;
}
function forTerminal(name, { changes, secrets, newName, holdsHidden }) {
	if (holdsHidden) return new Refused("edit-by-hand");
	const words = Object.entries(changes).flatMap(([key, value]) => value === null ? ["--unset", key] : `${key}=${stringOr(value, JSON.stringify(value))}`);
	return new Refused("needs-login", [
		...words.length > 0 ? [[
			"set",
			name,
			...words
		]] : [],
		...Object.keys(secrets).map((secret) => [
			"secret",
			"set",
			secret
		]),
		...newName === void 0 ? [] : [[
			"rename",
			name,
			newName
		]]
	]);
}
async function change(context, name, { changes, secrets }) {
	if (Object.keys(changes).length > 0) return editAndWait(context, name, () => changeServer(context, name, changes, { secrets }), "changed");
	const notes = [];
	for (const [secret, value] of Object.entries(secrets)) notes.push(...notesOf(context, (await setSecret(context, secret, value)).lines));
	return {
		done: "changed",
		notes
	};
}
async function saveForm(context, name, edit) {
	const { listed, spec } = findServer(context.servers, name).snapshot;
	const form = readForm(name, listed);
	const bringsSecret = edit.fields.some(({ rows }) => rows.some(({ replaced }) => Object.keys(replaced).length > 0));
	const taken = bringsSecret ? (await listSecrets(context)).json.secrets : [];
	const changed = changesOf$1(edit, {
		name,
		form,
		takenNames: new Set(taken.map((secret) => secret.name)),
		written: await writtenSettings(context, name)
	});
	const { changes, secrets, newName } = changed;
	const values = Object.values(secrets);
	if (!context.hasLogin && (bringsSecret || newName !== void 0 || !isSafeChange(form, changes))) throw forTerminal(name, changed);
	if (values.includes("")) throw new Refused("empty-secret");
	refuseExamples(withChanges({}, changes), values);
	if (newName !== void 0 && spec) await renameServer(context, name, newName, true);
	const saved = await change(context, name, changed);
	if (newName === void 0) return saved;
	const renamed = await waitUntilAdded(context, await renameServer(context, name, newName), [newName]);
	return {
		...renamed,
		done: renamed.done === "added" ? "changed" : renamed.done,
		notes: [...saved.notes, ...renamed.notes]
	};
}
// src/page/shell-words.ts
const SHELL_OPERATOR = /^(\|\|?|&&?|;|\d?>>?(&\d)?|<)$/;
function wordsOfCommandLine(line, home) {
	return splitCommandLine(line).map(({ text, written, hasOpenQuote }) => {
		if (hasOpenQuote) throw new Refused("open-quote");
		if (SHELL_OPERATOR.test(written)) throw new Refused("shell-operator");
		return /^~(?:$|[\\/])/.test(written) ? home + text.slice(1) : text;
	});
}
// src/page/terminal-line.ts
function sandboxPairs({ sandbox }) {
	const lists = {
		"network.allowedDomains": sandbox?.hosts,
		"filesystem.allowWrite": sandbox?.folders
	};
	return Object.entries(lists).flatMap(([key, list]) => list?.length ? `sandbox.${key}=${JSON.stringify(list)}` : []);
}
// src/page/tool-changes.ts
function changesOf({ catalog, review }) {
	const change = review.held ?? review.lastChange;
	if (!catalog || !change) return void 0;
	const detail = changeDetail(change, catalog);
	const { before, after } = detail.instructions ?? {};
	return {
		id: digest(detail),
		held: review.held !== void 0,
		tools: detail.tools.map((tool) => ({
			name: excerpt(tool.name, 128),
			kind: tool.kind,
			fields: shownFields(tool)
		})),
		instructions: detail.instructions && {
			before: before && quote(before),
			after: quote(after)
		}
	};
}
// src/page/perform-action.ts
function unlessFaulty({ servers, dictionary }, name, done) {
	const { fault } = findServer(servers, name).snapshot;
	return fault ? { problem: problemOf(fault, dictionary) } : { done };
}
function contextFor(context, { name, folder }) {
	if (folder === void 0) return context;
	const server = runningProjectServer(context, {
		name,
		folder
	});
	if (!server) throw new Refused("changed-again");
	return {
		...context,
		servers: [server]
	};
}
function signInName({ servers }, name) {
	const { active, spec } = findServer(servers, name).snapshot;
	return active ? name : spec?.oauth.credentialKey ?? name;
}
async function changeConnection(context, type, name) {
	switch (type) {
		case "login":
			await login(context, name, { browser: false });
			return unlessFaulty(context, name, "signed-in");
		case "logout": {
			const { outcome, identityProvider } = (await logout(context, signInName(context, name))).json.logouts[0];
			return {
				done: outcome,
				...identityProvider && { names: identityProvider.servers }
			};
		}
		case "reconnect":
			await reconnect(context, name);
			return unlessFaulty(context, name, "connected");
	}
}
async function approveShown(context, name, shown) {
	const server = findActiveServer(context.servers, name);
	const { snapshot } = server;
	if (changesOf(snapshot)?.id !== shown) throw new Refused("changed-again");
	await server.recordShown(snapshot.catalog);
	if (!(await approve(context, name)).ok) throw new Refused("changed-again");
	return { done: "approved" };
}
async function performAction(context, action) {
	const { name } = action;
	switch (action.type) {
		case "login":
		case "logout":
		case "reconnect": return changeConnection(contextFor(context, action), action.type, name);
		case "add-url": return addAndWait(context, name, settingsFrom([], {
			url: action.url,
			header: action.headers
		}, context.host));
		case "add-command": {
			requireLogin(context);
			const flags = {
				transport: "stdio",
				env: action.variables,
				sandbox: action.sandbox && true,
				set: sandboxPairs(action)
			};
			return addAndWait(context, name, settingsFrom(wordsOfCommandLine(action.commandLine, homedir()), flags, context.host));
		}
		case "add-json": {
			const report = await addJson(context, action.json, name || void 0, { check: (one) => checkTyped(context, one) });
			return waitUntilAdded(context, report, report.json.names);
		}
		case "import": {
			const report = await importServers(context, void 0, action.ids, { check: (one) => checkNewServer(context, one) });
			return waitUntilAdded(context, report, report.json.names);
		}
		case "trust":
			requireLogin(context);
			return {
				done: "trusted",
				notes: notesOf(context, (await trust(context, name)).lines.slice(1))
			};
		case "untrust": return {
			done: "untrusted",
			notes: notesOf(context, (await untrust(context, name)).lines.slice(1))
		};
		case "approve-entry":
			requireLogin(context);
			await approveProjectServer(context, action);
			return { done: "entry-approved" };
		case "withdraw-entry":
		case "refuse-entry":
			await refuseProjectServer(context, action);
			return { done: "entry-refused" };
		case "enable": return editAndWait(context, name, enableServer, "enabled");
		case "disable": return editAndWait(context, name, disableServer, "disabled");
		case "remove": return editAndWait(context, name, removeServer, "removed");
		case "save": return saveForm(context, name, action.edit);
		case "switch-tools": return switchTools(context, action);
		case "disallow":
			await takeBack(context, action);
			return { done: "disallowed" };
		case "disallow-setting": return takeBackSetting(context, action);
		case "approve": return approveShown(context, name, action.shown);
	}
}
// src/page/requests.ts
const MAX_TEXT_LENGTH = 1 << 20;
const MAX_NAME_LENGTH = 4096;
const MAX_LINES = 5e4;
const text = v.pipe(v.string(), v.maxLength(MAX_TEXT_LENGTH));
const name = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH));
const listOf = (item) => v.pipe(v.array(item), v.maxLength(MAX_LINES));
const lines = listOf(text);
const EditedRow = v.object({
	name: v.optional(name),
	text,
	from: v.optional(v.number()),
	replaced: v.record(name, text)
});
const EditedField = v.object({
	key: name,
	stamp: name,
	rows: listOf(EditedRow)
});
const FormEdit = v.object({
	fields: listOf(EditedField),
	strays: listOf(v.object({
		key: name,
		respell: v.boolean()
	}))
});
const Action = v.variant("type", [
	v.object({
		type: v.picklist([
			"login",
			"logout",
			"reconnect"
		]),
		name,
		folder: v.optional(text)
	}),
	v.object({
		type: v.picklist([
			"enable",
			"disable",
			"remove"
		]),
		name
	}),
	v.object({
		type: v.picklist(["trust", "untrust"]),
		name
	}),
	v.object({
		type: v.literal("add-url"),
		name,
		url: text,
		headers: lines
	}),
	v.object({
		type: v.literal("add-command"),
		name,
		commandLine: text,
		variables: lines,
		sandbox: v.optional(v.object({
			hosts: lines,
			folders: lines
		}))
	}),
	v.object({
		type: v.literal("add-json"),
		name,
		json: text
	}),
	v.object({
		type: v.literal("import"),
		name: v.literal(""),
		ids: lines
	}),
	v.object({
		type: v.literal("approve-entry"),
		name,
		folder: text,
		digest: text
	}),
	v.object({
		type: v.picklist(["withdraw-entry", "refuse-entry"]),
		name,
		folder: text
	}),
	v.object({
		type: v.literal("save"),
		name,
		edit: FormEdit
	}),
	v.object({
		type: v.literal("switch-tools"),
		name,
		on: lines,
		off: lines
	}),
	v.object({
		type: v.literal("disallow"),
		name,
		folder: v.optional(text),
		conversation: v.optional(text),
		tool: v.optional(text)
	}),
	v.object({
		type: v.literal("disallow-setting"),
		name,
		key: v.picklist(["toolApproval", "allowTools"])
	}),
	v.object({
		type: v.literal("approve"),
		name,
		shown: text
	})
]);
const PageRequest = v.variant("method", [
	v.object({ method: v.picklist([
		"overview",
		"imports",
		"permissions",
		"waitingProjects",
		"ownsCommand",
		"toolTitles"
	]) }),
	v.object({
		method: v.picklist([
			"server",
			"tools",
			"log"
		]),
		name
	}),
	v.object({
		method: v.literal("search"),
		query: name
	}),
	v.object({
		method: v.literal("start"),
		action: Action
	}),
	v.object({
		method: v.literal("progress"),
		id: text
	}),
	v.object({
		method: v.literal("answer"),
		name,
		folder: v.optional(text),
		address: v.optional(text)
	})
]);
function parseRequest(payload) {
	const { success, output, issues } = v.safeParse(PageRequest, payload, { abortEarly: true });
	if (success) return output;
	const [issue] = issues;
	throw new Error(`The request is not valid: ${v.getDotPath(issue) ?? "it"} must be ${issue.expected}.`);
}
// src/page/search.ts
const MAX_SEARCHED_LENGTH = 1e3;
function wordsIn(text) {
	return text.normalize("NFKC").replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2").toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}
const joined = (text) => text.toLowerCase().replace(/[\s_.-]+/g, "");
function bestMatches(items, query, textsOf) {
	const words = wordsIn(query);
	if (words.length === 0) return query.trim() ? [] : [...items];
	const [whole, ranks] = [words.join(""), [
		[],
		[],
		[],
		[],
		[]
	]];
	for (const item of items) {
		const texts = textsOf(item);
		const name = joined(texts[0]);
		const others = words.filter((word) => !name.includes(word));
		const rest = texts.slice(1).join(" ").slice(0, MAX_SEARCHED_LENGTH).toLowerCase();
		if (name === whole) ranks[0].push(item);
		else if (others.length === 0) ranks[name.startsWith(whole) ? 1 : 2].push(item);
		else if (others.every((word) => rest.includes(word))) ranks[others.length < words.length ? 3 : 4].push(item);
	}
	return ranks.flat();
}
// src/page/tool-titles.ts
function toolTitles(servers) {
	return Object.fromEntries(servers.flatMap(({ name: server, snapshot }) => [...snapshot.exposed.tools.values()].filter(({ name }) => /\P{ASCII}/u.test(name)).map(({ name, publicName }) => [publicName, `${server} · ${excerpt(name, 128)}`])));
}
// src/page/backend.ts
const MAX_HITS = 30;
var PageBackend = class {
	#dsh;
	#jobs;
	constructor(dsh) {
		this.#dsh = dsh;
		this.#jobs = new Jobs(dsh.signal);
	}
	async reply(payload) {
		const dictionary = await this.#dsh.host.dictionary?.() ?? ENGLISH;
		try {
			const context = {
				...this.#dsh,
				servers: this.#dsh.currentServers(),
				dictionary
			};
			return { result: await this.#resultOf(parseRequest(payload), context) };
		} catch (error) {
			return { problem: problemOf(error, dictionary) };
		}
	}
	async #resultOf(request, context) {
		switch (request.method) {
			case "overview": return this.#overview(context);
			case "ownsCommand": return this.#dsh.ownsCommand;
			case "toolTitles": return toolTitles(this.#dsh.allServers());
			case "server": return this.#about(request.name, (snapshot) => detailOf(context, snapshot));
			case "tools": return this.#about(request.name, (snapshot) => ({
				tools: toolsOf(snapshot),
				skills: skillsOf(snapshot),
				changes: changesOf(snapshot)
			}));
			case "search": return this.#search(request.query);
			case "log": return (await logs(context, request.name)).json.entries;
			case "imports": return translated(await listImports(context), context.dictionary);
			case "permissions": return permissionsOf(context, this.#jobs);
			case "waitingProjects": return waitingProjects(context, this.#jobs);
			case "start": return this.#jobs.start(request.action, (caller) => performAction({
				...context,
				...caller
			}, request.action), context.dictionary);
			case "progress": return this.#jobs.progress(request.id);
			case "answer":
				this.#jobs.runningFor(request)?.answer(request.address?.trim());
				return null;
		}
	}
	#overview({ servers, host, hasLogin, dictionary }) {
		const namesakes = Map.groupBy(servers, ({ name }) => name);
		return {
			servers: inListOrder(servers.map((server) => {
				const shadowed = findServer(namesakes.get(server.name), server.name) !== server;
				return serverSummaryOf(server.snapshot, shadowed ? void 0 : this.#jobs.runningFor({ name: server.name }), shadowed, dictionary);
			})),
			promptBytes: promptBytes(totalCost(servers.map(({ snapshot }) => promptCost(snapshot)))),
			hasLogin,
			cli: shellCommand(host, "").trimEnd(),
			onWindows: WINDOWS
		};
	}
	#about(name, viewOf) {
		const named = this.#dsh.currentServers().filter((server) => server.name === name);
		return named.length > 0 ? viewOf(findServer(named, name).snapshot) : null;
	}
	#search(query) {
		const found = bestMatches(this.#dsh.currentServers().flatMap(({ snapshot }) => snapshot.catalog?.tools.map((tool) => ({
			snapshot,
			tool
		})) ?? []), query, ({ snapshot, tool }) => [
			tool.name,
			snapshot.name,
			tool.description
		]);
		return {
			hits: found.slice(0, MAX_HITS).map(({ snapshot, tool }) => ({
				server: snapshot.name,
				tool: toolsOf(snapshot, [tool])[0]
			})),
			count: found.length
		};
	}
};
export { PageBackend };
