import { isDeepStrictEqual } from "node:util";
import { Fault, t } from "./plugin-file-cli-edit-run-connect.js";
import { Edit, describeNewServer, editReport, nameTaken } from "./edit.js";
import { withOwnSignIn, writtenKeysIn } from "./sign-in-key.js";
// src/commands/edit/add.ts
function namesInUse(list, destination) {
	return list.filter(({ origin, source }) => !source.isForeign && (origin.kind !== "project" || destination === "project"));
}
async function addServers(context, servers, { destination = "serversFile", dryRun = false, isPlanned } = {}) {
	const [{ names, place, details }, saved] = await Edit.run(context, dryRun, async (edit) => {
		const draft = await edit.draftOf(destination);
		const isInDraft = ({ origin }) => origin.file === draft.path && origin.kind === destination;
		const before = await edit.list();
		edit.secrets.reserveNamesIn(servers);
		const written = [];
		const keysInUse = writtenKeysIn(destination === "project" ? [] : before);
		for (const [key, settings] of Object.entries(servers)) written.push(await edit.add(destination, key, withOwnSignIn(key, settings, keysInUse)));
		const old = new Map(before.filter(isInDraft).map((listed) => [listed.name, listed.settings]));
		const after = (await edit.list()).filter(isInDraft);
		const holders = namesInUse(before, destination).filter(({ origin }) => !isPlanned || origin.kind !== "otherPlugin");
		const taken = new Set(holders.map(({ name }) => name));
		const isOld = ({ name, settings }) => isDeepStrictEqual(old.get(name), settings) && old.delete(name);
		const added = after.filter((listed) => !isOld(listed));
		const clash = added.find(({ name }) => taken.has(name) || !taken.add(name));
		if (clash) throw nameTaken(clash.name);
		if (old.size > 0) throw new Fault("name-conflict", t`that would change another server of ${draft.path}`, t`choose another name, and keep all servers under mcpServers`);
		const lines = [];
		for (const { name, spec, fault, notes, settings } of added) {
			if (fault) throw fault;
			const { serverName: _, ...own } = written.length === 1 ? written[0] : settings;
			if (spec && !isPlanned) lines.push(`${name}:`, ...await describeNewServer(spec, notes, own, edit.secrets.host));
		}
		return {
			names: added.map(({ name }) => name),
			place: draft.place,
			details: lines
		};
	});
	const report = editReport({
		action: "add",
		object: t`${names.join(", ")} to ${place}`,
		details
	}, saved, dryRun);
	return {
		...report,
		json: {
			...report.json,
			names
		}
	};
}
export { addServers, namesInUse };
