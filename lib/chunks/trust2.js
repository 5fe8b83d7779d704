import { stat } from "node:fs/promises";
import { Fault, TextError, excerpt, joined, t } from "./plugin-file-cli-edit-run-connect.js";
import { realPath } from "./plugin-file-cli-edit-run.js";
import { count } from "./plugin-run.js";
import { ignore } from "./plugin-file-edit-run-connect.js";
import { Allowances } from "./plugin-edit.js";
import { TrustStore, projectFolderOf, shownFolder } from "./plugin-edit-run.js";
import { approvalOf, decideOnEntry, entryLines } from "./edit-run.js";
import { checkoutOf } from "./plugin-file-edit-run.js";
import { userPath } from "./cli-edit-run.js";
// src/commands/trust.ts
function folderMeant(context, path = ".") {
	return realPath(userPath(context, path));
}
function projectMeant(context, path) {
	return projectFolderOf(folderMeant(context, path));
}
async function trust(context, path) {
	const folder = folderMeant(context, path);
	if (!(await stat(folder).catch(ignore))?.isDirectory()) throw new Fault("invalid-config", t`${shownFolder(folder)} is not a folder`, t`give the path of the workspace`);
	await TrustStore.of(context.host.home).decideFolder(folder, true, context.host);
	return {
		ok: true,
		lines: [t`Trusted ${shownFolder(folder)}`, checkoutOf(folder) ? t`Local servers without a cwd now start there, in the folders below it that are of the same repository, and in that repository's worktrees.` : t`Local servers without a cwd now start there. It is in no git repository, so the folders below it are not included.`],
		json: {
			folder,
			trusted: true
		}
	};
}
async function untrust(context, path = ".") {
	const store = TrustStore.of(context.host.home);
	await store.reload();
	const typed = userPath(context, path);
	const folder = store.decisions.folders.some((decision) => decision.folder === typed) ? typed : realPath(typed);
	const wasTrusted = store.trusts(folder) === true || store.trusts(realPath(typed)) === true;
	const withdrawn = store.approvalsUnder(folder).map(({ name }) => name);
	for (const each of new Set([folder, realPath(typed)])) await store.decideFolder(each, false, context.host);
	await new Allowances(context.host).remove(({ project, server }) => project === folder && withdrawn.includes(server));
	return {
		ok: true,
		lines: [
			t`${shownFolder(folder)} ${wasTrusted ? t`is no longer trusted` : t`was not trusted, and stays so`}`,
			t`Local servers that need the folder do not run there, and you are not asked again. Others start in a private folder, and can still reach any file by its full path.`,
			...withdrawn.length > 0 ? [t`No longer approved there: ${withdrawn.join(", ")}`] : []
		],
		json: {
			folder,
			trusted: false,
			withdrawn
		}
	};
}
async function entriesIn(folder) {
	return (await import("./project-file.js")).readProjectFile(folder);
}
async function approveEntry(host, entry) {
	const { folder, name, spec, settings, variables } = entry;
	if (spec instanceof Fault) throw spec;
	await decideOnEntry(host, entry, true);
	return {
		ok: true,
		lines: [t`Approved ${name} for ${shownFolder(folder)}`, ...entryLines(entry).map((line) => joined(["  ", line]))],
		json: {
			server: name,
			folder,
			approved: {
				settings,
				variables
			}
		}
	};
}
async function approveUnlessChanged(host, entry) {
	const { folder, name, digest, settings, variables } = entry;
	const store = TrustStore.of(host.home);
	if ((store.shownDigest(folder, name) ?? digest) === digest) return approveEntry(host, entry);
	await store.recordShown(entry, host);
	return {
		ok: false,
		lines: [
			t`${name} has changed since you read it, and is not approved. It is now:`,
			...entryLines(entry).map((line) => joined(["  ", line])),
			t`To approve this, run approve ${name} again.`
		],
		json: {
			server: name,
			folder,
			approved: null,
			entry: {
				settings,
				variables,
				digest
			}
		}
	};
}
async function approveShownEntry({ host }, { folder, name, digest }) {
	const entry = (await entriesIn(realPath(folder))).find((one) => one.name === name && one.digest === digest);
	if (entry) return approveEntry(host, entry);
	throw new Fault("not-approved", t`${excerpt(name, 64)} has changed since it was shown`, t`read it again`);
}
async function withdrawApproval(context, name, path) {
	const folder = projectMeant(context, path);
	const store = TrustStore.of(context.host.home);
	await store.reload();
	const shown = t`${excerpt(name, 64)} in ${shownFolder(folder)}`;
	const decision = store.decisionOn(folder, name);
	if (!decision) throw store.problem ?? new TextError(t`You have not approved a server ${shown}.`);
	await store.decideEntry({
		...decision,
		folder,
		approved: false
	}, context.host);
	await new Allowances(context.host).remove(({ project, server }) => project === folder && server === name);
	return {
		ok: true,
		lines: [t`${shown} is no longer approved`],
		json: {
			server: name,
			folder,
			approved: null
		}
	};
}
const APPROVAL_TEXTS = {
	approved: t`approved`,
	refused: t`not allowed`,
	changed: t`changed, and waits for approval`,
	new: t`waits for approval`
};
async function listTrust(context, workspaces = [folderMeant(context)]) {
	const store = TrustStore.of(context.host.home);
	await store.reload();
	if (store.problem) throw store.problem;
	const folders = store.decisions.folders.map(({ folder, trusted, checkout }) => ({
		folder,
		trusted,
		coversRepository: checkout !== void 0
	}));
	const known = new Set([...workspaces.map((workspace) => projectFolderOf(realPath(workspace))), ...[...folders, ...store.decisions.entries].map((one) => one.folder)]);
	const projectServers = (await Promise.all([...known].map(entriesIn))).flat().map((entry) => {
		const { folder, name, digest, settings, variables, spec } = entry;
		const fault = spec instanceof Fault ? spec.words : void 0;
		return {
			folder,
			name,
			digest,
			settings,
			variables,
			approval: approvalOf(store, entry),
			fault
		};
	});
	const approved = projectServers.filter(({ approval }) => approval === "approved");
	return {
		ok: true,
		lines: [
			t`${count(folders.filter(({ trusted }) => trusted).length, "trusted folder")}, ${count(approved.length, "approved project server")}`,
			...folders.map(({ folder, trusted, coversRepository }) => t`  ${shownFolder(folder)}: ${trusted ? t`trusted` : t`not trusted`}${coversRepository ? t`, with its subfolders and worktrees` : ""}`),
			...projectServers.map(({ folder, name, approval, fault }) => t`  ${name} in ${shownFolder(folder)}: ${fault?.message ?? APPROVAL_TEXTS[approval]}`)
		],
		json: {
			folders,
			projectServers
		}
	};
}
export { approveShownEntry, approveUnlessChanged, folderMeant, listTrust, projectMeant, trust, untrust, withdrawApproval };
