import { ServerLog, count, readLogEntries } from "./plugin-run.js";
import { t } from "./plugin-file-cli-edit-run-connect.js";
import { ignore, sleep } from "./plugin-file-edit-run-connect.js";
import { findServer } from "./plugin-edit-run.js";
import { UsageError } from "./cli-edit-run.js";
// src/commands/logs.ts
const DEFAULT_LINES = 100;
const FOLLOW_INTERVAL_MS = 250;
function lineCount(given) {
	if (given === void 0) return DEFAULT_LINES;
	if (typeof given === "string" && /^[1-9]\d*$/.test(given)) return Number(given);
	throw new UsageError(t`--lines takes a whole number above 0`);
}
function entryText({ at, source, level, text }) {
	return `${at} ${source}${level && level !== "info" ? ` ${level}` : ""}: ${text}`;
}
function logOf({ name, snapshot }, { home }) {
	return ServerLog.of(home, {
		serverName: name,
		project: snapshot.spec?.project
	});
}
async function logs({ servers, host }, name, lines = DEFAULT_LINES) {
	const log = logOf(findServer(servers, name), host);
	await log.flush();
	const all = (await readLogEntries(log.path)).entries;
	const entries = all.slice(-lines);
	return {
		ok: true,
		lines: [all.length === 0 ? t`${name} has no log yet. It gets one when it is first connected.` : t`The log of ${name}: ${entries.length < all.length ? t`the last ${entries.length} of ` : ""}${count(all.length, "line")}`, ...entries.map(entryText)],
		json: {
			server: name,
			entries,
			total: all.length
		}
	};
}
async function followLog({ servers, host, signal }, name, lines, show) {
	const { path } = logOf(findServer(servers, name), host);
	host.warn(t`Following the log of ${name}. Press Ctrl+C to stop.`);
	let read = await readLogEntries(path);
	read.entries.slice(-lines).forEach(show);
	while (!signal.aborted) {
		await sleep(FOLLOW_INTERVAL_MS, signal).catch(ignore);
		read = await readLogEntries(path, read.position);
		read.entries.forEach(show);
	}
}
export { entryText, followLog, lineCount, logs };
