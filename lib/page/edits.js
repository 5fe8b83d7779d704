// The page's actions that write settings. dsh follows the files by itself, and each action waits until it has.
import { isDeepStrictEqual } from 'node:util';
import { addServers } from '../commands/edit/add.js';
import { changeServer } from '../commands/edit/change.js';
import { forUser } from '../fault/model-steps.js';
import { printable } from '../fault/redact.js';
import { sleep } from '../platform/time.js';
import { findActiveServer } from '../servers/servers.js';
import { refuseExamples } from './example-values.js';
import { Refused } from './problem.js';
import { toolSwitches } from './tool-switch.js';
import { checkNewServer } from './without-login.js';
const CHECK_MS = 50;
const MAX_CHECKS = 200;
export function notesOf(lines) {
    return lines.map(line => forUser(printable(String(line))));
}
/** All that an edit says, but for its summary, its files, and the indented settings, which the page shows by itself. */
function editNotes({ lines, json }, names = []) {
    const { details = [], file, backup } = json;
    const isPlace = (line) => !details.includes(line) && [file, backup].some(path => path && line.endsWith(path));
    const isSetting = (line) => line.startsWith(' ') || names.includes(line.slice(0, -1));
    return notesOf(lines.slice(1).filter(line => !isPlace(String(line)) && !isSetting(String(line))));
}
async function waitUntil(isApplied, done, { signal }) {
    for (let checks = 0; checks < MAX_CHECKS; checks++) {
        if (isApplied())
            return done;
        await sleep(CHECK_MS, signal);
    }
    return 'only-saved';
}
export async function waitUntilAdded(context, report, names) {
    const areListed = () => {
        const listed = new Set(context.currentServers().map(({ name }) => name));
        return names.every(name => listed.has(name));
    };
    return { done: await waitUntil(areListed, 'added', context), names, notes: editNotes(report, names) };
}
export function checkTyped(context, settings) {
    refuseExamples(settings);
    checkNewServer(context, settings);
}
export async function addAndWait(context, name, settings) {
    checkTyped(context, settings);
    const report = await addServers(context, { [name]: settings });
    return waitUntilAdded(context, report, report.json.names);
}
/** Runs a command that changes or removes a server's settings. */
export async function editAndWait(context, name, command, done) {
    const settingsNow = () => context.currentServers().flatMap(server => (server.name === name ? [server.snapshot.listed?.settings] : []));
    const before = settingsNow();
    const report = await command(context, name);
    const isApplied = () => {
        const now = settingsNow();
        // While dsh loads a row again, its server is gone for a moment.
        return !isDeepStrictEqual(now, before) && (done === 'removed' || now.length >= before.length);
    };
    const isSameFile = report.json.backup === undefined;
    return { done: isSameFile ? done : await waitUntil(isApplied, done, context), notes: editNotes(report) };
}
export async function switchTools(context, { name, on, off }) {
    const server = findActiveServer(context.servers, name);
    // The last switch may have made dsh load the server's row again.
    await server.loadTools(context.signal);
    const { spec, catalog } = server.snapshot;
    // The names go into the settings, so they may only be those that the server has listed.
    const listed = new Set(catalog?.tools.map(tool => tool.name));
    const changes = [...on, ...off].every(tool => listed.has(tool)) && toolSwitches(spec, [...listed], on, off);
    if (!changes)
        throw new Refused('changed-again');
    if (Object.keys(changes).length === 0)
        return { done: 'switched' };
    return editAndWait(context, name, () => changeServer(context, name, changes), 'switched');
}
