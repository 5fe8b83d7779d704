import { count, explainTool, findTool } from "./plugin-run.js";
import { publicName } from "./plugin-run-connect.js";
import { excerpt, joined, t } from "./plugin-file-cli-edit-run-connect.js";
import { TrustStore, findActiveServer, shownFolder } from "./plugin-edit-run.js";
import { Allowances, definitionOf, folderOf, identityOf, isFor } from "./plugin-edit.js";
// src/commands/allowed.ts
const STATE_NOTES = {
	holds: "",
	lapsed: t`lapsed, since the tool has changed`,
	"other-server": t`for a server of this name with other settings`
};
function stateOf({ servers, host }, allowance) {
	const named = servers.filter(({ name }) => name === allowance.server).map(({ snapshot }) => snapshot);
	const owner = named.find(({ spec, addresses }) => spec && isFor(identityOf(spec, addresses, host.cwd), allowance));
	if (!owner) return allowance.project && !named.some(({ spec }) => spec?.project === allowance.project) ? "holds" : "other-server";
	if (!owner.catalog) return "holds";
	const tool = owner.catalog.tools.find(({ name }) => name === allowance.tool);
	return tool && definitionOf(tool) === allowance.definition ? "holds" : "lapsed";
}
function viewOf(context, allowance) {
	const { server, tool, givenAt, despite, project, conversation } = allowance;
	return {
		server,
		tool,
		givenAt,
		underReadOnly: despite.includes("read-only"),
		inPlanMode: despite.includes("plan-mode"),
		project,
		conversation,
		state: stateOf(context, allowance)
	};
}
function toolLines(views) {
	const termsOf = ({ givenAt, underReadOnly, inPlanMode, project, conversation, state }) => joined([
		t`since ${givenAt.slice(0, 10)}`,
		conversation && t`only in the conversation ${excerpt(conversation, 60)}`,
		project && t`the server of ${shownFolder(project)}`,
		underReadOnly && t`also under Read Only`,
		inPlanMode && t`also in plan mode`,
		STATE_NOTES[state]
	], " · ");
	const groups = Map.groupBy(views, (view) => `${view.server} ${termsOf(view).english}`).values();
	return Array.from(groups, (group) => t`  ${group[0].server} ${group.map(({ tool }) => excerpt(tool, 128)).join(", ")} · ${termsOf(group[0])}`);
}
async function otherPermissions({ servers, host }, name) {
	const trust = TrustStore.of(host.home);
	await trust.reload();
	const { folders, entries } = trust.decisions;
	const isMeant = (server) => !name || server === name;
	const section = (title, lines) => lines.length > 0 ? [title, ...lines.map((line) => joined(["  ", line]))] : [];
	const settings = servers.flatMap(({ name: server, snapshot: { spec } }) => [...isMeant(server) && spec?.toolApproval === "never" ? [`${server} toolApproval: never`] : [], ...isMeant(server) && spec?.allowTools?.length ? [`${server} allowTools: ${excerpt(spec.allowTools.join(", "), 500)}`] : []]);
	return [
		...section(t`Allowed by settings, under any permissions (set changes them):`, settings),
		...section(t`Approved project servers (untrust DIR --server NAME takes one back):`, entries.flatMap((entry) => entry.approved && isMeant(entry.name) ? t`${entry.name} in ${shownFolder(entry.folder)}` : [])),
		...section(t`Trusted folders (untrust DIR takes one back):`, folders.flatMap(({ folder, trusted, checkout }) => trusted && !name ? t`${shownFolder(folder)}${checkout ? t`, with its subfolders and worktrees` : ""}` : []))
	];
}
async function allowed(context, name) {
	const all = (await new Allowances(context.host).all()).filter(({ server }) => !name || server === name).map((allowance) => viewOf(context, allowance));
	const views = [...new Map(all.map((view) => [JSON.stringify({
		...view,
		givenAt: ""
	}), view])).values()];
	const of = name ? t` of ${excerpt(name, 64)}` : "";
	return {
		ok: true,
		lines: [
			views.length > 0 ? t`Allowed: ${count(views.length, "tool")}${of} (disallow NAME [TOOL] takes that back)` : t`You have allowed no tool${of}.`,
			...toolLines(views),
			...await otherPermissions(context, name)
		],
		json: { allowed: views }
	};
}
function destructiveTools({ snapshot }) {
	return [...snapshot.exposed.tools.values()].filter(({ destructive }) => destructive);
}
async function allow({ servers, host, signal }, name, toolName) {
	const server = findActiveServer(servers, name);
	await server.connect(signal);
	await server.loadTools(signal);
	const { snapshot } = server;
	const named = toolName === void 0 ? void 0 : findTool(snapshot, toolName);
	if (toolName !== void 0 && !named) throw new Error(explainTool([snapshot], toolName)[0].message);
	const tools = destructiveTools(server).filter((tool) => !named || tool.name === named.name);
	const names = tools.map((tool) => tool.name);
	if (tools.length === 0) {
		const subject = named ? t`${excerpt(named.name, 128)} is not destructive` : t`${name} has no destructive tool`;
		return {
			ok: true,
			lines: [t`${subject}, so there is nothing to allow. To lift Read Only too, use allowTools.`],
			json: { allowed: [] }
		};
	}
	const identity = identityOf(snapshot.spec, snapshot.addresses, host.cwd);
	await new Allowances(host).add(identity, tools.map((tool) => ({
		tool,
		despite: ["destructive"]
	})), { ranIn: folderOf(snapshot) });
	return {
		ok: true,
		lines: [
			t`Always allowed: ${count(tools.length, "destructive tool")} of ${name}`,
			`  ${names.map((tool) => excerpt(tool, 128)).join(", ")}`,
			t`This also holds in headless runs, but not under Read Only or in plan mode, and ends for a tool that changes. To take it back: disallow ${name}`
		],
		json: { allowed: names }
	};
}
async function disallow(context, name, toolName) {
	const isMeant = (tool) => !toolName || [
		tool,
		`mcp__${name}__${tool}`,
		publicName(name, tool)
	].includes(toolName);
	const store = new Allowances(context.host);
	await store.all();
	const views = (await store.remove(({ server, tool }) => server === name && isMeant(tool))).map((allowance) => viewOf(context, allowance));
	const tools = [...new Set(views.map(({ tool }) => excerpt(tool, 128)))];
	const notAllowed = toolName ? t`The tool ${excerpt(toolName, 128)} of ${excerpt(name, 64)} is not allowed.` : t`No tool of ${excerpt(name, 64)} is allowed.`;
	const summary = tools.length > 0 ? t`No longer allowed: ${count(tools.length, "tool")} of ${name}` : notAllowed;
	return {
		ok: views.length > 0,
		lines: [summary, ...tools.map((tool) => `  ${tool}`)],
		json: { disallowed: views }
	};
}
export { allow, allowed, destructiveTools, disallow };
