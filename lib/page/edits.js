import { addServers } from '../commands/edit/add.js';
import { changeServer } from '../commands/edit/change.js';
import { sleep } from '../platform/time.js';
import { findActiveServer, findServer } from '../servers/servers.js';
import { Refused } from './problem.js';
import { toolSwitch } from './tool-switch.js';
import { checkNewServer } from './without-login.js';
const CHECK_MS = 50;
const MAX_CHECKS = 200;
async function waitUntil(isApplied, done, { signal }) {
    for (let checks = 0; checks < MAX_CHECKS; checks++) {
        if (isApplied())
            return done;
        await sleep(CHECK_MS, signal);
    }
    return 'only-saved';
}
export async function waitUntilAdded(context, { json }) {
    const { names } = json;
    const areListed = () => names.every(name => context.currentServers().some(server => server.name === name));
    return { done: await waitUntil(areListed, 'added', context), names };
}
export async function addAndWait(context, name, settings) {
    checkNewServer(context, settings);
    return waitUntilAdded(context, await addServers(context, { [name]: settings }));
}
/** Runs a command that changes or removes a server's settings. */
export async function editAndWait(context, name, command, done) {
    const before = findServer(context.servers, name);
    const { spec } = before.snapshot;
    await command(context, name);
    const isApplied = () => !context.currentServers().includes(before) || before.snapshot.spec !== spec;
    return { done: await waitUntil(isApplied, done, context) };
}
export function changeAndWait(context, name, changes) {
    return editAndWait(context, name, () => changeServer(context, name, changes), 'changed');
}
export async function switchTool(context, name, tool, on) {
    const { spec, catalog } = findActiveServer(context.servers, name).snapshot;
    // The name goes into the settings, so it may only be one that the server has listed.
    const changes = catalog?.tools.some(listed => listed.name === tool) && toolSwitch(spec, tool, on);
    if (!changes)
        throw new Refused('changed-again');
    return Object.keys(changes).length > 0 ? changeAndWait(context, name, changes) : { done: 'changed' };
}
