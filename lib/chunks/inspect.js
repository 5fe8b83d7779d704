import { entryLines, listOnDisk } from "./edit-run.js";
import { cacheNotes, maskedSettings, settingsLines } from "./edit.js";
import { TrustStore, findActiveServer, findServer, writtenSecrets } from "./plugin-edit-run.js";
import { clauses, excerpt, faultText, isObject, joined, listOf, recalled, redactUrls, stringsIn, t, toFault } from "./plugin-file-cli-edit-run-connect.js";
import { WORKAROUNDS, count } from "./plugin-run.js";
import { changeDetail, changeDetailLines, costText, promptBytes, promptCost, statusForUser, statusLine, statusNotes, statusText, summaryLine, toolCost, totalCostLines } from "./plugin.js";
// src/servers/status/list-lines.ts
function troubleLines(status, { cause, message, fix }) {
	const { name, state, retryInMs } = status;
	const retry = retryInMs ? [t`The next attempt is in ${Math.ceil(retryInMs / 1e3)}s.`] : [];
	const more = [
		t`Fix: ${fix}`,
		...retry,
		...statusNotes(status)
	];
	return [
		"",
		t`${name} [${state}] · ${cause}: ${message}`,
		...more.map((line) => joined(["  ", line]))
	];
}
function listLines(statuses) {
	const troubled = statuses.flatMap((status) => status.fault ? troubleLines(status, status.fault) : []);
	const healthy = statuses.filter(({ fault }) => !fault).toSorted((a, b) => Number(statusNotes(b).length > 0) - Number(statusNotes(a).length > 0)).map((status) => statusText(status));
	return [
		...troubled,
		...troubled.length > 0 && healthy.length > 0 ? [""] : [],
		...healthy
	];
}
// src/commands/tool-lines.ts
const MAX_CHOICES = 6;
function typeText(schema) {
	if (!isObject(schema)) return "any";
	const { type, items, enum: choices } = schema;
	if (Array.isArray(choices) && choices.length <= MAX_CHOICES) return choices.map((choice) => typeof choice === "string" ? choice : JSON.stringify(choice)).join("|");
	if (type === "array") return `list of ${typeText(items)}`;
	const alternatives = schema.anyOf ?? schema.oneOf;
	const types = Array.isArray(alternatives) ? alternatives.map(typeText) : stringsIn([type ?? []].flat());
	return [...new Set(types)].filter((name) => name !== "null").join("|") || "any";
}
function toolLines(server, tool) {
	const { name, publicName, readOnly, destructive, description, inputSchema } = tool;
	const { properties, required } = inputSchema;
	const notes = [
		readOnly && t`read-only`,
		destructive && t`destructive`,
		publicName !== `mcp__${server}__${name}` && t`shown as ${publicName}`
	];
	const aside = notes.some(Boolean) ? t` (${listOf(notes)})` : "";
	const needed = new Set(stringsIn(required));
	const parameters = Object.entries(isObject(properties) ? properties : {}).map(([key, schema]) => {
		const word = `${key}=<${excerpt(typeText(schema), 80)}>`;
		return needed.has(key) ? word : `[${word}]`;
	});
	return [t`  ${excerpt(name, 128)}${aside}: ${excerpt(description, 100)}`, ...parameters.length > 0 ? [`      ${excerpt(parameters.join(" "), 1e3)}`] : []];
}
// src/commands/inspect.ts
const MAX_REPAIRS_SHOWN = 20;
function list({ servers }) {
	const statuses = servers.map(({ snapshot }) => statusForUser(snapshot));
	const lines = [
		summaryLine(statuses),
		...listLines(statuses),
		...totalCostLines(statuses)
	];
	return {
		ok: statuses.every(({ fault }) => !fault),
		lines,
		json: { servers: statuses }
	};
}
function details(snapshot) {
	const tools = [...snapshot.exposed.tools.values()];
	const cost = promptCost(snapshot);
	const repaired = tools.filter(({ repairs }) => repairs.length > 0).slice(0, MAX_REPAIRS_SHOWN);
	const change = snapshot.review.held ?? snapshot.review.lastChange;
	const changes = change && snapshot.catalog && changeDetail(change, snapshot.catalog);
	const { stderr = [], noise } = snapshot.output ?? {};
	return {
		lines: [
			costText(cost),
			...snapshot.exposed.skills.map(({ name, description }) => t`skill ${name}: ${excerpt(description, 100)}`),
			...snapshot.workarounds.map((name) => t`workaround: ${WORKAROUNDS[name]}, for a week or until reconnect`),
			...(snapshot.oauth?.notes ?? []).map((note) => t`workaround: ${note}`),
			...repaired.map(({ name, repairs }) => t`repaired ${excerpt(name, 64)}: ${clauses(repairs.map(recalled))}`),
			...changes ? changeDetailLines(changes) : [],
			...snapshot.withheld?.length ? [t`withheld as secrets: ${snapshot.withheld.join(", ")}`] : [],
			...noise ? [t`not a message, on stdout: ${noise}`] : [],
			...stderr.map((line) => `stderr: ${line}`)
		],
		json: {
			promptBytes: promptBytes(cost),
			workarounds: snapshot.workarounds,
			changes,
			stderr,
			withheld: snapshot.withheld
		}
	};
}
async function recordReview(server, host) {
	const { catalog, review, awaitedEntry } = server.snapshot;
	try {
		if (awaitedEntry) await TrustStore.of(host.home).recordShown(awaitedEntry, host);
		if (catalog && review.held) await server.recordShown(catalog);
		return [];
	} catch (error) {
		return [t`note: this review was not saved, so approve may accept a later change too (${faultText(toFault(error))})`];
	}
}
function entryDetails(entry) {
	if (!entry) return {
		lines: [],
		json: {}
	};
	const { settings, variables, digest } = entry;
	return {
		lines: entryLines(entry),
		json: { entry: {
			settings,
			variables,
			digest
		} }
	};
}
const PLACES = {
	row: t`a row`,
	configFile: t`a configFile`,
	serversFile: "servers.json",
	project: t`the project's file`,
	otherPlugin: t`a row of another plugin`
};
async function withFile(origin, name, { host }) {
	return (origin.file ? [] : await listOnDisk(host).catch(() => [])).find((other) => other.name === name && other.origin.kind === "row" && !other.source.isOff)?.origin ?? origin;
}
async function whereAndHow({ name, listed, awaitedEntry }, context) {
	if (!listed) return {
		lines: [],
		json: {}
	};
	const origin = await withFile(listed.origin, name, context);
	const settings = maskedSettings(listed.settings);
	const place = joined([PLACES[origin.kind], origin.profile && t`of the profile ${origin.profile}`], " ");
	const shown = awaitedEntry || Object.keys(settings).length === 0 ? [] : settingsLines(settings);
	return {
		lines: [t`origin: ${place}${origin.file ? `, ${origin.file}` : ""}`, ...shown.length > 0 ? [t`settings:`, ...shown.map((line) => `  ${redactUrls(line)}`)] : []],
		json: {
			origin,
			settings
		}
	};
}
function targetLine(spec) {
	const shown = excerpt(writtenSecrets(spec).maskFault(spec.command ?? spec.url));
	return spec.command ? t`command: ${shown}` : `url: ${shown}`;
}
async function get(context, name) {
	const { servers, host } = context;
	const server = findServer(servers, name);
	const written = await whereAndHow(server.snapshot, context);
	const status = statusForUser(server.snapshot);
	const { spec, active, awaitedEntry } = server.snapshot;
	const dataNotes = [...server.snapshot.dataNotes?.() ?? [], ...cacheNotes(host.home, spec)];
	const more = active ? details(server.snapshot) : entryDetails(awaitedEntry);
	const lines = [
		...spec ? [targetLine(spec)] : [],
		...status.workspace ? [t`workspace: ${excerpt(status.workspace, 300)}`] : [],
		...dataNotes.map((note) => t`note: ${note}`),
		...status.protocolVersion ? [t`protocol: ${status.protocolVersion}`] : [],
		...written.lines,
		...more.lines,
		...await recordReview(server, host)
	];
	return {
		ok: !status.fault,
		lines: [statusText(status, true), ...lines.map((line) => joined(["  ", line]))],
		json: {
			...status,
			dataNotes,
			...written.json,
			...more.json
		}
	};
}
function tools({ servers }, name) {
	const server = findActiveServer(servers, name);
	const status = statusForUser(server.snapshot);
	const offered = [...server.snapshot.exposed.tools.values()];
	const withheld = (server.snapshot.catalog?.tools.length ?? 0) - offered.length;
	const summary = t`${name} has ${count(offered.length, "tool")}${withheld > 0 ? t`, and ${withheld} filtered or held` : ""}`;
	return {
		ok: !status.fault,
		lines: [status.fault ? statusLine(status) : summary, ...offered.flatMap((tool) => toolLines(name, tool))],
		json: {
			server: status,
			tools: offered.map((tool) => {
				const { name: raw, publicName, description, inputSchema, readOnly, destructive } = tool;
				return {
					name: raw,
					publicName,
					description,
					inputSchema,
					readOnly,
					destructive,
					...toolCost(server.snapshot.exposed, tool)
				};
			})
		}
	};
}
async function reconnect(context, name) {
	const server = findActiveServer(context.servers, name);
	await server.reconnect(context.signal);
	const status = statusForUser(server.snapshot);
	return {
		ok: !status.fault,
		lines: [statusText(status)],
		json: status
	};
}
export { get, list, reconnect, tools };
