import { isMap, isScalar } from "yaml";
import { Edit, editReport, removeItem } from "./edit.js";
import { isObject, joined, t } from "./plugin-file-cli-edit-run-connect.js";
import { PACKAGE } from "./plugin-cli-edit-run-connect.js";
import { count } from "./plugin-run.js";
import { configLocation, describeLocation, isBuiltIn, isExpression, managedServers, parseExpression, serverNameIn } from "./edit-run.js";
// src/cli/migrate-manager.ts
function needsExpandTemplates({ url: _url, headers: _headers, env: _env, ...others }) {
	return JSON.stringify(others).includes("${credential:");
}
function adaptManagedConfig(config, settings) {
	for (const key of ["command", "url"]) if (settings[key] === "") config.delete(key);
	if (needsExpandTemplates(settings)) config.set("expandTemplates", true);
}
function moveManagedServer({ name, settings, enabled, row }, edit) {
	const servers = configLocation(row).node.getIn(["config", "servers"]);
	if (!isMap(servers) || !isObject(settings) || row.parent) return void 0;
	const pair = servers.items.find(({ key }) => String(key) === name);
	const config = pair?.value;
	if (!pair || !isMap(config) || isExpression(settings.enabled) || isExpression(row.fields.disabled)) return void 0;
	const { document } = edit.profile.file;
	servers.items.splice(servers.items.indexOf(pair), 1);
	if (servers.items.length === 0) servers.flow = true;
	config.items.unshift(document.createPair("serverName", name));
	config.delete("enabled");
	adaptManagedConfig(config, settings);
	if (!enabled) config.set("disabled", true);
	const inserted = edit.rowDraft().addRow(name, config);
	if (isScalar(pair.key)) inserted.commentBefore = pair.key.commentBefore;
	return inserted;
}
// src/cli/migrate.ts
const NOW_ASKS = joined([t`note: under Read Only or in plan mode, you are now asked before a tool that is not marked read-only, and a headless run refuses it. `, t`Under Workspace Write, the same holds for a destructive tool, unless you allow it with dsh-mcp allow NAME. To be never asked, as before, set toolApproval: never on the server.`]);
const NOW_FOLLOWS = joined([t`note: it has no cwd, so it now runs in the conversation's workspace if you trust that folder, and in a private folder if not. `, t`dsh web asks you; for headless runs use dsh-mcp trust. To run it where dsh starts, as before, set cwd: . on the server.`]);
const SHARED = t`other profiles may load it too`;
function convertHeaders(file, node) {
	const config = node.get("config");
	const headers = isMap(config) ? config.get("headers") : void 0;
	if (!isMap(config) || !isMap(headers) || headers.anchor) return [];
	const values = headers.toJS(file.document);
	const changes = [...headers.items].flatMap((pair) => {
		const header = String(pair.key);
		const pieces = parseExpression(values[header]?.__jsExpr ?? "")?.filter((piece) => piece !== "") ?? [];
		const last = pieces.at(-1);
		const bearer = pieces.length === 2 && pieces[0] === "Bearer " && /^authorization$/i.test(header);
		if (typeof last !== "object" || last.fallback !== void 0 || pieces.length > 1 && !bearer) return [];
		const key = bearer ? ["tokenEnv"] : ["headerEnv", header];
		config.setIn(key, Object.assign(file.document.createNode(last.variable), { comment: pair.value.comment?.split("\n")[0] }));
		removeItem(headers, pair);
		return t`headers.${header} became ${key.join(".")}: ${last.variable}`;
	});
	const emptied = config.items.find((pair) => pair.value === headers && headers.items.length === 0 && changes.length > 0);
	if (emptied) removeItem(config, emptied);
	return changes;
}
const leftAlone = (reason, what) => ({
	moved: false,
	lines: [t`left alone, since ${reason}: ${what}`]
});
function moved(name, file, nodes) {
	const changes = nodes.flatMap((node) => convertHeaders(file, node));
	const last = nodes.findLast((node) => node.has("config"));
	if (last?.getIn(["config", "command"]) && !last.getIn(["config", "cwd"])) changes.push(NOW_FOLLOWS);
	return {
		moved: true,
		lines: [t`${name}: moved`, ...changes.map((change) => joined(["  ", change]))]
	};
}
function migrateRow(row, { file }) {
	const locations = [row, ...row.overrides];
	if (row.file !== file || locations.some((location) => location.file !== file && location.node.has("name"))) return leftAlone(SHARED, t`the row at ${describeLocation(row)}`);
	const nodes = locations.filter((location) => location.file === file).map(({ node }) => node);
	for (const node of nodes) if (node.has("name")) node.set("name", PACKAGE.name);
	return moved(serverNameIn(row) ?? t`a row`, file, nodes);
}
function migrateManaged(server, edit, taken) {
	const { profile } = edit;
	const location = configLocation(server.row);
	const what = t`${server.name} of dsh's manager, at ${describeLocation(location)}`;
	if (location.file !== profile.file) return leftAlone(SHARED, what);
	if (taken.includes(server.name)) return leftAlone(t`another server has that name`, what);
	if (server.hasOwnRow) {
		const [outcome, config] = [migrateRow(server.row, profile), location.node.get("config")];
		if (outcome.moved && isMap(config)) adaptManagedConfig(config, server.settings);
		return outcome;
	}
	const row = moveManagedServer(server, edit);
	return row ? moved(server.name, profile.file, [row]) : leftAlone(t`it depends on an alias, a !!js expression or a group`, what);
}
async function migrate(context, dryRun) {
	const [outcomes, saved] = await Edit.run(context, dryRun, async (edit) => {
		const { profile } = edit;
		const builtIn = profile.rows.filter(isBuiltIn);
		const taken = [...(await edit.list()).filter(({ origin, source }) => origin.kind !== "otherPlugin" && origin.profile && !source.isForeign).map(({ name }) => name), ...builtIn.map(serverNameIn)];
		const all = [...builtIn.map((row) => migrateRow(row, profile)), ...managedServers(profile).map((server) => migrateManaged(server, edit, taken))];
		if (all.some((outcome) => outcome.moved)) edit.rowDraft().requirePackage();
		return all;
	});
	const details = outcomes.flatMap(({ lines }) => lines);
	const total = outcomes.filter((outcome) => outcome.moved).length;
	if (total === 0) return {
		ok: true,
		lines: [t`This profile's own file has no server of the built-in bridge that can be moved.`, ...details],
		json: { details }
	};
	return editReport({
		action: "move",
		object: t`${count(total, "row")} to ${PACKAGE.name}`,
		details: [...details, NOW_ASKS]
	}, saved, dryRun);
}
export { migrate };
