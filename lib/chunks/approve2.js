import { t } from "./plugin-file-cli-edit-run-connect.js";
import { changeDetail, changeDetailLines, changeText, changeView } from "./plugin.js";
import { findActiveServer, findServer } from "./plugin-edit-run.js";
import { failureReport } from "./cli-edit-run.js";
import { approveUnlessChanged } from "./trust2.js";
// src/commands/approve.ts
async function approve({ servers, host, signal }, name) {
	const { awaitedEntry } = findServer(servers, name).snapshot;
	if (awaitedEntry) return approveUnlessChanged(host, awaitedEntry);
	const server = findActiveServer(servers, name);
	await server.loadTools(signal);
	const { catalog, review } = server.snapshot;
	if (!catalog || !review.held && !review.problem) return {
		ok: true,
		lines: [t`${name} has no pending changes.`],
		json: {
			server: name,
			approved: null
		}
	};
	const accepted = await server.approve(catalog);
	const approved = accepted ? changeView(accepted) : null;
	const acceptedLines = accepted ? changeDetailLines(changeDetail(accepted, catalog)) : [];
	const now = server.snapshot;
	if (!now.catalog || !now.review.held) return {
		ok: true,
		lines: [t`Approved for ${name}: ${approved ? changeText(approved) : t`its tools as they are`}`, ...acceptedLines],
		json: {
			server: name,
			approved
		}
	};
	const held = changeView(now.review.held);
	const changes = changeDetail(now.review.held, now.catalog);
	await server.recordShown(now.catalog);
	return {
		ok: false,
		lines: [
			t`${name} has changed again since you reviewed it. Still held: ${changeText(held)}`,
			...changeDetailLines(changes),
			t`To accept this too, run approve ${name} again.`,
			...approved ? [t`Approved, as you reviewed it: ${changeText(approved)}`] : []
		],
		json: {
			server: name,
			approved,
			held,
			changes
		}
	};
}
async function approveEach(context, typed) {
	const { servers } = context;
	const names = [...new Set(typed)];
	if (names.length === 1) return approve(context, names[0]);
	for (const name of names) if (!findServer(servers, name).snapshot.awaitedEntry) findActiveServer(servers, name);
	const reports = [];
	for (const name of names) {
		context.signal.throwIfAborted();
		reports.push(await approve(context, name).catch(failureReport));
	}
	return {
		ok: reports.every(({ ok }) => ok),
		lines: reports.flatMap(({ lines }) => lines),
		json: { results: reports.map(({ json }, at) => ({
			server: names[at],
			...json
		})) }
	};
}
export { approve, approveEach };
