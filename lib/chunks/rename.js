import { Allowances } from "./plugin-edit.js";
import { PROJECT_FILE, idForAllowances, maySignIn } from "./plugin-edit-run.js";
import { renamePrivateFolders } from "./plugin-run.js";
import { copyFile, readdir } from "node:fs/promises";
import { join } from "node:path";
import { dataPath, fileStem } from "./plugin-file-cli-edit-run.js";
import { Fault, TextError, clauses, excerpt, t } from "./plugin-file-cli-edit-run-connect.js";
import { Edit, editReport, find, findAgain, nameTaken, withChanges } from "./edit.js";
import { SERVER_NAME } from "./plugin-file-edit-run.js";
import { UsageError } from "./cli-edit-run.js";
import { namesInUse } from "./add.js";
// src/consent/tool-changes/copy-baselines.ts
async function copyBaselines(home, old, name) {
	const folder = dataPath(home, "approvals");
	for (const file of await readdir(folder).catch(() => [])) {
		const [, stem, rest] = /^(.*)(-[0-9a-f]{32}(?:\.[\w.]+)?\.json)$/.exec(file) ?? [];
		if (stem === fileStem(old) || stem === old) await copyFile(join(folder, file), join(folder, (rest.includes(".", 34) ? fileStem(name) : name) + rest));
	}
}
// src/commands/edit/rename.ts
const TOOL_LISTS = [
	"includeTools",
	"excludeTools",
	"alwaysLoadTools",
	"allowTools",
	"askTools"
];
function changesFor(spec, name) {
	const prefix = `mcp__${spec.serverName}__`;
	const lists = TOOL_LISTS.filter((key) => spec[key]?.some((glob) => glob.startsWith(prefix)));
	const key = spec.oauth.credentialKey ?? spec.serverName;
	return {
		...Object.fromEntries(lists.map((list) => [list, spec[list].map((glob) => glob.replace(prefix, `mcp__${name}__`))])),
		...maySignIn(spec) && { "oauth.credentialKey": key === name ? null : key }
	};
}
async function renameServer(context, old, name, dryRun = false) {
	const { home, cwd } = context.host;
	if (!SERVER_NAME.test(name)) throw new UsageError(t`"${excerpt(name, 64)}" is not a name: use 1 to 32 of A-Z, a-z, 0-9, _ and -`);
	const [{ before, after, notes }, saved] = await Edit.run(context, dryRun, async (edit) => {
		const list = await edit.list();
		const named = list.filter((other) => other.name === old);
		if (named.length > 0 && named.every(({ origin }) => origin.kind === "project")) throw new Fault("invalid-config", t`${old} is in this folder's ${PROJECT_FILE}`, t`rename it there, and approve it`);
		const found = find(context, list, old, {});
		const { listed } = found;
		if (namesInUse(list, "serversFile").some((other) => other.name === name)) throw nameTaken(name);
		if (!listed.spec) throw listed.fault ?? new TextError(t`${old} was ${clauses(listed.notes)}, so rename it by hand.`);
		const draft = await edit.draftOf(listed);
		await draft.put(listed, withChanges(await draft.read(listed), changesFor(listed.spec, name)));
		await draft.rename(listed, name);
		if (!dryRun) await copyBaselines(home, old, name);
		return {
			before: listed.spec,
			after: findAgain(await edit.list(), listed, name).spec,
			notes: found.notes
		};
	});
	if (!dryRun) {
		await new Allowances(context.host).move(idForAllowances(before, cwd), {
			server: name,
			serverId: idForAllowances(after, cwd)
		});
		await renamePrivateFolders(home, old, name);
	}
	const details = [t`Its tools are now called mcp__${name}__…, so change any preset, hook or script that names them.`, ...notes];
	return editReport({
		action: "rename",
		object: t`${old} to ${name}`,
		details
	}, saved, dryRun);
}
export { renameServer };
