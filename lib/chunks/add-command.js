import { failureReport, scopeOf } from "./cli-edit-run.js";
import { addServers } from "./add.js";
import { folderMeant, projectMeant } from "./trust2.js";
import { excerpt, stringsIn, t } from "./plugin-file-cli-edit-run-connect.js";
import { refuseUnknownKeys } from "./edit.js";
import { settingsFrom } from "./typed-settings.js";
import { shellCommand } from "./plugin-cli-edit-run.js";
import { misplacedOptions } from "./cli.js";
import { login } from "./account2.js";
import { allow, destructiveTools } from "./allowed2.js";
import { activeServers, maySignIn } from "./plugin-edit-run.js";
import { count } from "./plugin-run.js";
import { statusOf, statusText } from "./plugin.js";
import { countToolsBeside, withProgress, withServers } from "./run.js";
import { withSetup } from "./setup.js";
// src/cli/after-add.ts
const UNATTENDED_WAIT_MS = 6e4;
async function connectAndSignIn(context, server, browser) {
	const { name } = server;
	const countOthers = () => countToolsBeside(server, context);
	await server.connect(context.signal);
	if (server.snapshot.fault?.cause !== "sign-in-required") {
		await countOthers();
		return [statusText(statusOf(server.snapshot))];
	}
	context.host.warn(t`${name} was added, and asks for a sign-in. To sign in later, press Ctrl-C.`);
	const signal = process.stdin.isTTY ? context.signal : AbortSignal.any([context.signal, AbortSignal.timeout(UNATTENDED_WAIT_MS)]);
	try {
		return (await login({
			...context,
			signal
		}, name, { browser }, countOthers)).lines;
	} catch (error) {
		return [...signal.aborted ? [] : failureReport(error).lines, t`Not signed in yet. To sign in: ${shellCommand(context.host, `login ${name}`)}`];
	}
}
async function offerAllowing(context, server) {
	const { name, snapshot } = server;
	const tools = destructiveTools(server);
	if (tools.length === 0 || snapshot.spec.toolApproval !== "auto") return [];
	const facts = t`${name} has ${count(tools.length, "destructive tool")}. dsh web asks before each runs, and a headless run refuses it.`;
	const text = t`${excerpt(tools.map((tool) => tool.name).join(", "), 600)}\nType y to allow them always, or nothing to be asked.`;
	const answer = process.stdin.isTTY && await context.prompter?.ask({
		title: facts,
		text
	}, context.signal);
	if (typeof answer === "object" && /^y(es)?$/i.test(answer.typed ?? "")) return (await allow(context, name)).lines;
	return [t`${facts} To allow them: ${shellCommand(context.host, `allow ${name}`)}`];
}
async function afterAdd(context, name, flags) {
	const { host } = context;
	return withServers(host, async (servers) => {
		const server = activeServers(servers).find((candidate) => candidate.name === name);
		if (!server) return [];
		const mayAsk = maySignIn(server.snapshot.spec);
		if (flags["no-login"] || !(process.stdin.isTTY || mayAsk && host.spansProfiles)) return mayAsk ? [t`If it asks for a sign-in: ${shellCommand(host, `login ${name}`)}`] : [];
		const lines = [];
		try {
			const connect = () => connectAndSignIn({
				...context,
				servers
			}, server, !flags["no-browser"]);
			lines.push(...await withProgress([server], connect));
			return [...lines, ...await offerAllowing({
				...context,
				servers
			}, server)];
		} catch (error) {
			return [...lines, ...failureReport(error).lines];
		}
	});
}
// src/cli/add-command.ts
function destinationOf({ scope }, { spansProfiles }) {
	if (scope === void 0) return spansProfiles ? "serversFile" : "row";
	return scopeOf({ scope }) === "project" ? "project" : "serversFile";
}
function scopeKeys(context, flags) {
	return scopeOf(flags) === "local" ? { workspaces: [folderMeant(context)] } : {};
}
function argumentNotes(words, { args }) {
	const keptSeparator = words[0] !== "--" && stringsIn(args).includes("--");
	return [...misplacedOptions(words), ...keptSeparator ? ["--"] : []].map((option) => t`note: ${option} after the command is taken as the command's own argument`);
}
async function addCommand(context, [key, ...words], flags) {
	const destination = destinationOf(flags, context.host);
	const typed = settingsFrom(words, flags, context.host, destination === "project" ? projectMeant(context) : void 0);
	refuseUnknownKeys(typed);
	const dryRun = flags["dry-run"] === true;
	const added = await addServers(destination === "project" ? {
		...context,
		workspace: folderMeant(context)
	} : context, { [key]: {
		...typed,
		...scopeKeys(context, flags)
	} }, {
		destination,
		dryRun
	});
	const report = destination === "row" ? added : await withSetup(context, added, flags);
	const name = added.json.names[0];
	const next = dryRun ? [] : [...await afterAdd(context, name, flags), t`To check it: ${shellCommand(context.host, `doctor ${name}`)}`];
	return {
		...report,
		lines: [
			...report.lines,
			...argumentNotes(words, typed),
			...next
		]
	};
}
export { addCommand, afterAdd, destinationOf, scopeKeys };
