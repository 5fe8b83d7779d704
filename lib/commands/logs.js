// logs: what a server has printed and logged, and what became of its connections and calls. It reads the disk, and connects nothing.
import { readLogEntries } from '../connection/log/log-file.js';
import { ServerLog } from '../connection/log/server-log.js';
import { count } from '../platform/plural.js';
import { ignore, sleep } from '../platform/time.js';
import { findServer } from '../servers/servers.js';
import { UsageError } from './command.js';
const DEFAULT_LINES = 100;
const FOLLOW_INTERVAL_MS = 250;
/** The value of `--lines`. */
export function lineCount(given) {
    if (given === undefined)
        return DEFAULT_LINES;
    if (typeof given === 'string' && /^[1-9]\d*$/.test(given))
        return Number(given);
    throw new UsageError('--lines takes a whole number above 0');
}
export function entryText({ at, source, level, text }) {
    return `${at} ${source}${level && level !== 'info' ? ` ${level}` : ''}: ${text}`;
}
function logOf({ name, snapshot }, { home }) {
    return ServerLog.of(home, { serverName: name, project: snapshot.spec?.project });
}
export async function logs({ servers, host }, name, lines = DEFAULT_LINES) {
    const log = logOf(findServer(servers, name), host);
    await log.flush();
    const all = (await readLogEntries(log.path)).entries;
    const entries = all.slice(-lines);
    const summary = all.length === 0
        ? `${name} has no log yet. It gets one when it is first connected.`
        : `The log of ${name}: ${entries.length < all.length ? `the last ${entries.length} of ` : ''}${count(all.length, 'line')}`;
    return { ok: true, lines: [summary, ...entries.map(entryText)], json: { server: name, entries, total: all.length } };
}
/** Shows the last entries, and then each new one, until the signal aborts. */
export async function followLog({ servers, host, signal }, name, lines, show) {
    const { path } = logOf(findServer(servers, name), host);
    host.warn(`Following the log of ${name}. Press Ctrl+C to stop.`);
    let read = await readLogEntries(path);
    read.entries.slice(-lines).forEach(show);
    while (!signal.aborted) {
        await sleep(FOLLOW_INTERVAL_MS, signal).catch(ignore);
        read = await readLogEntries(path, read.position);
        read.entries.forEach(show);
    }
}
