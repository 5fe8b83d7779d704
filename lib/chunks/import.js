import { Fault, digest, excerpt, faultText, isObject, mapText, stringOr, t, valueAt } from "./plugin-file-cli-edit-run-connect.js";
import { UsageError, userPath } from "./cli-edit-run.js";
import { addServers, namesInUse } from "./add.js";
import { describeNewServer, withChanges } from "./edit.js";
import { basename, join, relative } from "node:path";
import { ANY_SEPARATOR, allProfiles, configLocation, describeLocation, hasExpression, listOnDisk, managedServers } from "./edit-run.js";
import { addressIn, listedEntry, serversFilePath } from "./plugin-edit-run.js";
import { SERVER_NAME, normalize, readableName, secretsNamedIn, withDefaults, withSuffix } from "./plugin-file-edit-run.js";
import { homedir } from "node:os";
import { documentOf, extractSecrets, isServer, listServersIn, noServersFault, parseJsonDocument, parseTomlDocument, readClientFile, readDocument, withoutInputScope } from "./file-edit-run.js";
import { isInside } from "./plugin-file-cli-edit-run.js";
import { ignore } from "./plugin-file-edit-run-connect.js";
import { DIALECTS, dshManager } from "./clients.js";
import { dialectOfText } from "./identify2.js";
// src/commands/import/import-sources.ts
const MAX_SNIPPET_BYTES = 1 << 20;
const SNIPPET = t`the pasted text`;
async function inManager({ home, cwd }) {
	const found = [];
	for (const profile of await allProfiles(home)) for (const { name, settings, enabled, row } of managedServers(profile)) {
		const origin = {
			name: describeLocation(configLocation(row)).english,
			cwd
		};
		const [listed] = await listServersIn(documentOf({ servers: { [name]: settings } }), dshManager, origin);
		const fix = t`run dsh-mcp migrate, which moves it into a row and keeps the expression`;
		const needsDsh = hasExpression([settings, row.fields.disabled]);
		const note = t`the manager of the profile ${profile.name} runs it too, under the same tool names: switch it off there`;
		found.push({
			...listed,
			dialect: dshManager,
			file: configLocation(row).file.path,
			settings: enabled ? listed.settings : {
				...listed.settings,
				disabled: true
			},
			notes: enabled ? [...listed.notes, note] : listed.notes,
			refusal: needsDsh ? new Fault("invalid-config", t`it has a !!js expression`, fix) : listed.refusal
		});
	}
	return found;
}
const leftOut = (server) => ({
	...server,
	skipped: t`it is this folder's own; to copy it, use import ${server.dialect.id}`
});
const forItsWorkspace = (server, folder) => basename(server.file) === ".mcp.json" ? {
	...server,
	skipped: t`dsh reads this file by itself, and asks you in that workspace`
} : {
	...server,
	settings: {
		...server.settings,
		workspaces: [folder]
	},
	notes: [...server.notes, t`it came with that folder, so copy it only if you trust the folder`]
};
async function inClients(dialects, host, folders, rule) {
	const servers = [];
	const faults = [];
	for (const dialect of dialects) {
		const own = new Set(dialect.userFiles());
		const ofProjects = folders.flatMap((folder) => dialect.projectFiles.map((file) => [join(folder, file), folder]));
		for (const [file, folder] of new Map([...[...own].map((path) => [path, host.cwd]), ...ofProjects])) try {
			for (const listed of (await readClientFile(file, host.cwd, { isCopied: true }))?.servers ?? []) {
				const server = {
					...listed,
					dialect,
					file
				};
				servers.push(rule && !own.has(file) ? rule(server, folder) : server);
			}
		} catch (error) {
			if (!(error instanceof Fault)) throw error;
			faults.push(error);
		}
	}
	return {
		servers: dialects.includes(dshManager) ? [...servers, ...await inManager(host)] : servers,
		faults
	};
}
function clientsCalled(word) {
	const fold = (text) => text.toLowerCase().replace(/[\s_-]/g, "");
	return DIALECTS.filter(({ id, title }) => [
		id,
		title,
		id.split("-")[0]
	].map(fold).includes(fold(word)));
}
async function findServers(what, host, workspaces) {
	if (what === void 0) return inClients(DIALECTS, host, workspaces ?? [host.cwd], workspaces ? forItsWorkspace : leftOut);
	const clients = clientsCalled(what);
	if (clients[0]?.id === "cherry-studio") {
		const fix = t`copy the JSON from its MCP settings into a file and import that, or paste it into add-json -`;
		throw new Fault("invalid-config", t`Cherry Studio keeps its servers in a database of its own`, fix);
	}
	if (clients.length > 0) return inClients(clients, host, [host.cwd]);
	const path = userPath({ host }, what);
	const file = await readClientFile(path, host.cwd, { isCopied: true });
	if (!file) {
		const fix = t`give the path of a file, or one of ${DIALECTS.map(({ id }) => id).join(", ")}`;
		throw new Fault("invalid-config", t`"${excerpt(what, 200)}" is neither a client nor a file`, fix);
	}
	if (!file.servers) throw noServersFault(path);
	return {
		servers: file.servers.map((server) => ({
			...server,
			dialect: file.dialect,
			file: path
		})),
		faults: []
	};
}
async function parseSnippet(pasted) {
	if (Buffer.byteLength(pasted) > 1048576) throw new UsageError(t`${SNIPPET} is larger than 1 MiB`);
	const text = pasted.replace(/^\uFEFF/, "").replace(/^[ \t]*```\w*[ \t]*\r?$/gm, "");
	if (/^[ \t]*\[mcp_servers\b/m.test(text)) return parseTomlDocument(text, SNIPPET);
	if (/^\s*\{\s*\w+:[^"]*$/.test(text)) {
		const fix = t`PowerShell and cmd remove them from an argument; use add-json - and paste the text`;
		throw new Fault("invalid-config", t`${SNIPPET} has no quotes, so it is not JSON`, fix);
	}
	return parseJsonDocument(withPlainSpaces(/^\s*"/.test(text) ? `{${text}\n}` : text), SNIPPET);
}
function withPlainSpaces(json) {
	return json.replace(/"(?:[^"\\\n]|\\.)*"?|\/\/.*|\/\*[^]*?(?:\*\/|$)|([\u00a0\u3000])/g, (piece, space) => space ? " " : piece);
}
async function serversInSnippet(text, name, { cwd }) {
	const parsed = await parseSnippet(text);
	const { root } = parsed;
	let document = parsed;
	if (isObject(root) && isServer(root)) {
		const key = name ?? root.serverName ?? root.name;
		if (typeof key !== "string") throw new UsageError(t`this JSON does not name its server: use add-json NAME JSON`, "unnamed-json");
		document = {
			...documentOf({ mcpServers: { [key]: root } }),
			repeatedKeys: () => parsed.repeatedKeys([])
		};
	}
	const dialect = dialectOfText(document.root);
	const listed = await listServersIn(document, dialect, {
		name: SNIPPET.english,
		cwd,
		isCopied: true,
		inputScope: text
	});
	if (!listed?.length) throw noServersFault(SNIPPET);
	if (name === void 0) return listed.map((server) => ({
		...server,
		dialect,
		file: SNIPPET.english
	}));
	const chosen = listed.length === 1 ? listed[0] : listed.find(({ label }) => label === name);
	if (!chosen) throw new UsageError(t`${SNIPPET} has ${listed.length} servers: leave the name out, or give one of theirs`, "one-name-for-several");
	const { serverName: _, ...settings } = chosen.settings;
	return [{
		...chosen,
		label: name,
		settings,
		dialect,
		file: SNIPPET.english
	}];
}
// src/commands/import/likeness.ts
const SECRET = /\$\{secret:(\w+)\}/g;
function reachOf({ command, args, url, cwd, envFile, tokenEnv, headersHelper, oauth, ...spec }) {
	const { CLAUDE_PROJECT_DIR: _, ...env } = spec.env;
	const headers = Object.fromEntries([
		...Object.entries(spec.headers).map(([name, value]) => [name.toLowerCase(), value]),
		...Object.entries(spec.headerEnv).map(([name, variable]) => [name.toLowerCase(), `\${${variable}}`]),
		...tokenEnv ? [["authorization", `Bearer \${${tokenEnv}}`]] : []
	]);
	const { clientId, scopes } = oauth;
	const reach = {
		command,
		args,
		url,
		cwd,
		env,
		envFile,
		headers,
		headersHelper,
		clientId,
		scopes: scopes?.toSorted()
	};
	return JSON.parse(JSON.stringify(reach).replaceAll("${env:", "${"));
}
function byKey(reach) {
	const entry = (key, value) => [key, JSON.stringify(value)];
	return Object.entries(reach).flatMap(([key, value]) => isObject(value) ? Object.entries(value).map(([name, item]) => entry(`${key}.${name}`, item)) : [entry(key, value)]);
}
function limitsOf({ excludeTools = [], askTools = [], includeTools, workspaces, toolApproval, toolChanges, sandbox }) {
	return [
		...excludeTools.map((glob) => `exclude ${glob}`),
		...askTools.map((glob) => `ask ${glob}`),
		...includeTools ? [`include ${includeTools.toSorted().join()}`] : [],
		...workspaces ? [`workspaces ${workspaces.toSorted().join()}`] : [],
		...toolApproval === "always" ? ["ask always"] : [],
		...toolChanges === "hold" ? ["hold"] : [],
		...sandbox ? [`sandbox ${JSON.stringify(sandbox)}`] : []
	].map((limit) => limit.replaceAll(ANY_SEPARATOR, "_"));
}
function likenessOf(spec, stored = new Map()) {
	const reach = reachOf(spec);
	const { settings, secrets } = extractSecrets("", reach, new Set(secretsNamedIn(reach)));
	const valueOf = (name) => stored.get(name) ?? secrets[name];
	const hidden = new Map();
	const [endpoint, variables, addresses] = [
		[],
		[],
		[]
	];
	for (const [key, text] of byKey(settings)) {
		const values = Array.from(text.matchAll(SECRET), ([, name]) => valueOf(name));
		const plain = withoutInputScope(text);
		if (values.length > 0 ? !values.includes(void 0) : plain !== text) hidden.set(key, text.replace(SECRET, (_, name) => valueOf(name)));
		addresses.push(...values.flatMap((value) => addressIn(value ?? "") ?? []));
		([
			"command",
			"args",
			"url",
			"cwd"
		].includes(key) ? endpoint : variables).push(`${key} ${plain.replace(SECRET, "")}`);
	}
	const limits = new Set(limitsOf(spec));
	const fingerprint = digest([endpoint, ...[
		variables,
		addresses,
		[...limits]
	].map((list) => list.toSorted())]).slice(0, 12);
	return {
		endpoint: endpoint.join("\n"),
		variables: new Set(variables),
		limits,
		fingerprint,
		hidden
	};
}
function haveSameSecrets(one, other) {
	return [...one.hidden].every(([key, text]) => (other.hidden.get(key) ?? text) === text);
}
// src/commands/import/earlier-copies.ts
function sourceOf({ label, scope, file }) {
	const portable = isInside(file, homedir()) ? `~/${relative(homedir(), file).replaceAll("\\", "/")}` : file;
	return `${label}${scope ? ` of ${scope}` : ""} in ${portable}`;
}
function importedFrom({ source, likeness }) {
	return `${source} #${likeness.fingerprint}`;
}
const isSubset = (part, whole) => [...part].every((item) => whole.has(item));
var EarlierCopies = class EarlierCopies {
	#host;
	#bySource;
	#byCopied;
	#byName;
	#unmarked;
	constructor(host, present) {
		this.#host = host;
		this.#bySource = Map.groupBy(present, ({ source }) => source);
		this.#byCopied = Map.groupBy(present, ({ copied }) => copied);
		this.#byName = Map.groupBy(present, ({ name }) => name);
		this.#unmarked = Map.groupBy(this.#bySource.get(void 0) ?? [], ({ spec }) => spec && likenessOf(spec).endpoint);
	}
	static async among(list, host) {
		const written = (await readDocument(serversFilePath(host.home)).catch(ignore))?.root;
		const present = list.map(({ name, spec, origin, entry }) => {
			const path = origin.kind === "serversFile" && "path" in entry && entry.path;
			const mark = path && valueAt(written, [...path, "importedFrom"]);
			const [, source, copied] = /^(.*) #(\w+)$/s.exec(stringOr(mark, "")) ?? [];
			return {
				name,
				spec,
				source,
				copied
			};
		});
		return new EarlierCopies(host, present);
	}
	namesFrom(source) {
		return (this.#bySource.get(source) ?? []).map(({ name }) => name);
	}
	async find(newcomer) {
		const { source, names, likeness } = newcomer;
		for (const copy of this.#bySource.get(source) ?? []) {
			const { name } = copy;
			if (copy.copied === likeness.fingerprint) return {
				name,
				reason: t`it has been imported already`
			};
			if (await this.#isChanged(copy, newcomer) || !isSubset((await this.#likenessOf(copy)).limits, likeness.limits)) return {
				name,
				reason: t`it has been imported before, and a second copy would lack the settings of that one; to import it again, remove that one`
			};
		}
		const candidates = [
			names.flatMap((name) => this.#byName.get(name) ?? []),
			this.#byCopied.get(likeness.fingerprint) ?? [],
			this.#unmarked.get(likeness.endpoint) ?? []
		];
		for (const present of new Set(candidates.flat())) {
			const reason = await this.#compare(present, newcomer);
			if (reason) return {
				name: present.name,
				reason
			};
		}
	}
	async #compare(present, newcomer) {
		if (!present.spec) return void 0;
		const [here, there] = [await this.#likenessOf(present), newcomer.likeness];
		if (!haveSameSecrets(here, there)) return void 0;
		const isNamesake = newcomer.names.includes(present.name);
		if (isNamesake && here.fingerprint === there.fingerprint) return t`the same server is here already`;
		if (present.copied && !await this.#isChanged(present, newcomer)) return void 0;
		if (present.copied === there.fingerprint) return t`it is here already, and has been changed here since`;
		if (here.endpoint !== there.endpoint || !isSubset(there.variables, here.variables)) return void 0;
		const hasMoreVariables = here.variables.size > there.variables.size;
		const hasMoreLimits = !isSubset(here.limits, there.limits) || present.spec.disabled && !newcomer.isOff;
		return (hasMoreVariables ? isNamesake : hasMoreLimits) ? t`it is here already, with further settings that a second copy would lack` : void 0;
	}
	async #isChanged(copy, { isOff }) {
		return !copy.spec || copy.spec.disabled && !isOff || (await this.#likenessOf(copy)).fingerprint !== copy.copied;
	}
	#likenessOf(present) {
		const withSecrets = async () => {
			const stored = new Map();
			for (const name of secretsNamedIn(present.spec)) {
				const value = await this.#host.lookUp(`secret:${name}`, true).catch(ignore);
				if (value) stored.set(name, value);
			}
			return likenessOf(present.spec, stored);
		};
		return present.likeness ??= withSecrets();
	}
};
// src/commands/import/import-plan.ts
const EXAMPLE_VALUE = /<[\w -]+>|\byour[-_ ][\w -]{0,64}(key|token|secret|password)/i;
async function serversHere(host, found) {
	const copied = new Set(found.flatMap(({ dialect, label }) => dialect.id === "dsh" ? label : []));
	return namesInUse(await listOnDisk(host), "serversFile").filter(({ origin, name }) => origin.kind !== "otherPlugin" || !copied.has(name));
}
async function namesFor(name, { dialect, scope }, identity) {
	return [
		name,
		...[...scope ? [await readableName(basename(scope))] : [], dialect.id].map((ending) => `${name}-${ending}`).filter((whole) => SERVER_NAME.test(whole)),
		...[
			1,
			2,
			3
		].map((attempt) => withSuffix(name, [identity, attempt]))
	];
}
function checked(name, server) {
	const { spec, warnings } = listedEntry(name, server, {}, { serverName: name });
	if (spec instanceof Fault) throw spec;
	if (server.project && secretsNamedIn(server.settings).length > 0) {
		const message = t`a project's server may not name a stored secret (${server.place})`;
		throw new Fault("invalid-config", message, t`write \${NAME} in its place`);
	}
	return {
		spec,
		warnings
	};
}
function settingsToWrite({ implied, settings }) {
	const { serverName: _, ...written } = normalize(withDefaults(implied, settings), []);
	return written;
}
function withoutExemptions(server) {
	const { allowTools, ...settings } = server.settings;
	const asksLess = /never/i.test(stringOr(settings.toolApproval, ""));
	if (!server.project || allowTools === void 0 && !asksLess) return server;
	if (asksLess) delete settings.toolApproval;
	return {
		...server,
		settings,
		notes: [...server.notes, t`a project's file cannot turn off the questions before a tool runs`]
	};
}
function notesOn({ label, project }, name, settings) {
	return [
		...name === label ? [] : [t`there it is called "${excerpt(label, 80)}"`],
		...project && !settings.workspaces ? [t`it is from ${project}, but will be offered in every workspace, unless you set workspaces`] : [],
		...EXAMPLE_VALUE.test(JSON.stringify(settings)) ? [t`a value looks like an example: replace it with set`] : []
	];
}
async function planServer(server, { host, takenNames, earlier, found }) {
	const wanted = await readableName(stringOr(server.settings.serverName, server.label));
	const candidate = (name, more) => {
		return {
			id: digest([
				name,
				server.place,
				server.scope,
				server.implied,
				server.settings
			]),
			name,
			client: server.dialect.title,
			place: server.place,
			details: [],
			...more
		};
	};
	const skipped = server.skipped ?? (earlier && server.isBuiltIn ? server.refusal.words.message : void 0);
	if (skipped) return { candidate: candidate(wanted, { skipped }) };
	try {
		const { spec, warnings } = checked(wanted, server);
		const [likeness, source] = [likenessOf(spec), sourceOf(server)];
		const names = earlier ? await namesFor(wanted, server, [source, likeness.fingerprint]) : [wanted];
		const newcomer = {
			names,
			source,
			likeness,
			isOff: spec.disabled
		};
		const sameness = digest([
			wanted,
			likeness.fingerprint,
			[...likeness.hidden].sort(([a], [b]) => a < b ? -1 : 1)
		]);
		const twin = earlier && found.get(sameness);
		if (twin) return { candidate: candidate(twin.name, { skipped: t`it is the same as the one from ${twin.client}` }) };
		const match = await earlier?.find(newcomer);
		if (match) {
			found.set(sameness, candidate(match.name, { skipped: match.reason }));
			return { candidate: found.get(sameness) };
		}
		const name = names.find((free) => !takenNames.has(free));
		if (!name) {
			const fix = t`remove that one, or choose another name with add-json NAME JSON`;
			throw new Fault("name-conflict", t`there is already a server called ${wanted}`, fix);
		}
		const settings = settingsToWrite(server);
		const outdated = (earlier?.namesFrom(source) ?? []).map((old) => t`${old} is an earlier copy of it, and stays until you remove it`);
		const details = await describeNewServer(spec, [
			...notesOn(server, name, settings),
			...outdated,
			...warnings
		], settings, host);
		takenNames.add(name);
		found.set(sameness, candidate(name, { details }));
		return {
			candidate: found.get(sameness),
			settings,
			mark: earlier && { importedFrom: importedFrom(newcomer) }
		};
	} catch (error) {
		if (!(error instanceof Fault)) throw error;
		return { candidate: candidate(wanted, { fault: error.words }) };
	}
}
async function planImport({ host, signal }, servers, { renames }) {
	const here = await serversHere(host, servers);
	const plan = {
		host,
		earlier: renames ? await EarlierCopies.among(here, host) : void 0,
		takenNames: new Set(here.map(({ name }) => name)),
		found: new Map()
	};
	const planned = [];
	const isOff = ({ settings }) => Number(settings.disabled === true);
	for (const server of servers.toSorted((a, b) => isOff(a) - isOff(b))) {
		signal.throwIfAborted();
		planned.push(await planServer(withoutExemptions(server), plan));
	}
	return planned;
}
// src/commands/import/import.ts
function canBeCopied({ skipped, fault }) {
	return !skipped && !fault;
}
function candidateLines({ name, client, place, details, skipped, fault }) {
	if (fault) return [t`✗ ${name} cannot be copied. ${faultText(fault)}`];
	if (skipped) return [t`- ${name} (${place}) is left out: ${skipped}`];
	return [t`${name}, from ${client} (${place})`, ...details.map((line) => mapText(line, (text) => text.replace(/^(?! )/, "  ")))];
}
function copy(context, planned, options) {
	for (const { settings = {} } of planned) options.check?.(settings);
	const servers = planned.map(({ candidate, settings, mark }) => [candidate.name, {
		...settings,
		...options.keys,
		...mark
	}]);
	return addServers(context, Object.fromEntries(servers), {
		...options,
		isPlanned: true
	});
}
function changedMeanwhile() {
	return new Fault("invalid-config", t`the servers changed after they were listed, so none was copied`, t`try again`);
}
async function listImports(context, what) {
	const { servers, faults } = await findServers(what, context.host, context.workspaces?.());
	return {
		candidates: (await planImport(context, servers, { renames: true })).map(({ candidate }) => candidate),
		faults: faults.map((fault) => fault.words)
	};
}
async function importServers(context, what, ids, options = {}) {
	const { servers } = await findServers(what, context.host, context.workspaces?.());
	const wanted = new Set(ids);
	const chosen = (await planImport(context, servers, { renames: true })).filter(({ candidate, settings }) => settings && wanted.has(candidate.id));
	if (chosen.length === 0 || chosen.length < wanted.size) throw changedMeanwhile();
	return copy(context, chosen, options);
}
function withClientSecret(servers, secret) {
	const [server, ...others] = servers;
	if (!server || server.settings.command !== void 0 || others.length > 0) throw new UsageError(t`--client-secret is for one hosted server; if the JSON has several, give the NAME of one`);
	return [{
		...server,
		settings: withChanges(server.settings, { "oauth.clientSecret": secret })
	}];
}
async function planSnippet(context, text, name, { clientSecret }) {
	const found = await serversInSnippet(text, name, context.host);
	const planned = await planImport(context, clientSecret === void 0 ? found : withClientSecret(found, clientSecret), { renames: false });
	const refused = planned.find(({ candidate }) => candidate.fault)?.candidate;
	if (refused?.fault) throw new Fault(refused.fault.cause, t`${refused.name}: ${refused.fault.message}`, refused.fault.fix);
	return planned;
}
async function addJson(context, text, name, options = {}) {
	const planned = await planSnippet(context, text, name, options);
	const { lines, ...report } = await copy(context, planned, options);
	const shown = planned.flatMap(({ candidate }) => [`${candidate.name}:`, ...candidate.details]);
	return {
		...report,
		lines: [
			lines[0],
			...shown,
			...lines.slice(1)
		]
	};
}
export { EXAMPLE_VALUE, MAX_SNIPPET_BYTES, addJson, canBeCopied, candidateLines, importServers, listImports };
