import { Allowances } from "./plugin-edit.js";
import { count, foldersWithData } from "./plugin-run.js";
import { TrustStore, maySignIn } from "./plugin-edit-run.js";
import { Edit, backupNotes, editReport, find, rowOf } from "./edit.js";
import { allProfiles, describeLocation, isOurs } from "./edit-run.js";
import { WINDOWS, t } from "./plugin-file-cli-edit-run-connect.js";
import { shellCommand } from "./plugin-cli-edit-run.js";
import { shellWord } from "./plugin.js";
import { credentialKeyOf, shareSignIn } from "./sign-in-key.js";
// src/commands/edit/remove.ts
async function cleanUp(removed, saved, host) {
	const names = new Set(removed.map(({ name }) => name));
	const project = removed[0]?.origin.kind === "project" ? removed[0].entry.folder : void 0;
	const taken = await new Allowances(host).remove((one) => names.has(one.server) && one.project === project);
	if (project) await TrustStore.of(host.home).forgetEntry(project, removed[0].name, host);
	const folders = project ? [] : [...names].flatMap((name) => foldersWithData(host.home, name));
	return [
		...taken.length > 0 ? [t`Took back the permissions for ${count(taken.length, "tool")}`] : [],
		...await backupNotes(saved, names),
		...folders.map((folder) => t`note: the server's data is kept in ${folder}`)
	];
}
function signInNote({ name, spec, origin }, others, host) {
	if (origin.kind === "project" || spec && !maySignIn(spec)) return [];
	const key = spec ? credentialKeyOf(spec) : name;
	const sharing = others.flatMap((other) => spec && other.spec && shareSignIn(spec, other.spec) ? other.name : []);
	if (sharing.length > 0) return [t`Its sign-in is kept, since it is also that of ${[...new Set(sharing)].join(", ")}`];
	return [t`Its sign-in, if it has one, is kept. To sign out too, run: ${shellCommand(host, `logout ${shellWord(key, WINDOWS)}`)}`];
}
async function removeServer(context, name, options = {}) {
	const { dryRun = false } = options;
	const [{ listed, notes, place, others }, saved] = await Edit.run(context, dryRun, async (edit) => {
		const list = await edit.list();
		const found = find(context, list, name, options);
		const draft = await edit.draftOf(found.listed);
		await draft.remove(found.listed);
		return {
			...found,
			place: draft.place,
			others: list.filter((other) => other !== found.listed)
		};
	});
	const details = [
		...signInNote(listed, others, context.host),
		...dryRun ? [] : await cleanUp([listed], saved, context.host),
		...notes
	];
	return editReport({
		action: "remove",
		object: t`${name} from ${place}`,
		details
	}, saved, dryRun);
}
async function remainingRowNotes(host) {
	return (await allProfiles(host.home)).filter(({ rows }) => rows.some(isOurs)).map(({ name }) => {
		const command = shellCommand(host, `--dsh-profile ${name} remove --all`);
		return t`note: the profile ${name} still has rows. Before you uninstall, remove them too: ${command}`;
	});
}
async function emptyServersFile(edit, host) {
	const draft = await edit.draftOf("serversFile");
	const removed = (await edit.list()).filter(({ origin }) => origin.kind === "serversFile");
	for (const listed of removed) await draft.remove(listed);
	return {
		removed,
		object: t`${count(removed.length, "server")} from ${draft.place}`,
		notes: await remainingRowNotes(host),
		ok: true
	};
}
async function emptyProfile(edit) {
	const { profile } = edit;
	const rows = Map.groupBy(profile.rows.filter(isOurs), ({ file }) => file === profile.file);
	const [own = [], left = []] = [rows.get(true), rows.get(false)];
	const removed = (await edit.list()).filter((listed) => own.some(({ node }) => node === rowOf(listed)?.row.node));
	const draft = edit.rowDraft();
	for (const row of own) draft.removeRow(row);
	const notes = left.map((row) => t`remove by hand, before you uninstall: the row at ${describeLocation(row)}`);
	return {
		removed,
		object: t`${count(own.length, "row")} from ${draft.place}`,
		notes,
		ok: left.length === 0
	};
}
async function removeAll(context, dryRun) {
	const { host } = context;
	const [{ removed, object, notes, ok }, saved] = await Edit.run(context, dryRun, (edit) => host.spansProfiles ? emptyServersFile(edit, host) : emptyProfile(edit));
	const details = [...dryRun ? [] : await cleanUp(removed, saved, host), ...notes];
	const report = editReport({
		action: "remove",
		object,
		details
	}, saved, dryRun);
	return {
		...report,
		ok,
		json: {
			...report.json,
			object,
			names: removed.map(({ name }) => name)
		}
	};
}
export { removeAll, removeServer };
