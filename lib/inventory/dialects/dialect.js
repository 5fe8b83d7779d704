// What the table of dialects knows about one client.
import { readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { Fault } from '../../fault/fault.js';
import { isObject, valueAt } from '../../platform/json/json.js';
import { MACOS, WINDOWS } from '../../platform/system.js';
import {} from './document.js';
import { Draft } from './draft.js';
/** The servers in the map or list at `path`, if there is one. */
export function draftsAt(source, path) {
    const servers = valueAt(source.root, path);
    if (servers === undefined || servers === null)
        return undefined;
    if (typeof servers !== 'object') {
        const message = `${path.join('.')} in ${source.name} is not valid`;
        throw new Fault('invalid-config', message, 'it must be a map of names to servers');
    }
    const pairs = Array.isArray(servers) ? [...servers.entries()] : Object.entries(servers);
    return pairs.map(([key, server]) => new Draft([...path, key], server, source.project));
}
/** Whether the value says how to reach a server, in the words of any client. */
export function isServer(value) {
    const keys = ['command', 'url', 'serverUrl', 'httpUrl', 'baseUrl'];
    if (!isObject(value))
        return false;
    return keys.some(key => typeof value[key] === 'string' || Array.isArray(value[key])) || isServer(value.transport);
}
/** The form that most clients share, also under VS Code's keys, and as a bare map of servers. */
export function standardDrafts(source) {
    const lists = [['mcpServers'], ['servers'], ['mcp', 'servers']].flatMap(path => {
        const drafts = draftsAt(source, path);
        return drafts ? [{ key: path.join('.'), drafts }] : [];
    });
    const [used, ...others] = lists.filter(({ drafts }) => drafts.length > 0);
    for (const { key } of others)
        used.drafts[0].notes.push(`the servers under ${key} are not read, since ${used.key} is`);
    if (lists.length > 0)
        return used?.drafts ?? [];
    if (typeof source.root !== 'object' || /(settings(\.local)?|\.claude|desktop_config)\.json$/.test(source.name))
        return undefined;
    // A file of general settings can have a command or a URL too, so a bare map may hold nothing else.
    const drafts = draftsAt(source, [])?.filter(({ label }) => label !== '$schema' && label !== 'inputs');
    return drafts?.some(({ settings }) => isServer(settings)) && !drafts.some(({ refusal }) => refusal)
        ? drafts
        : undefined;
}
/** The folder that a variable names, or else the one at `path` in the user's home. */
export function folderFrom(variable, ...path) {
    return process.env[variable]?.trim() || join(homedir(), ...path);
}
/** The paths of what a folder holds. None if it cannot be read. */
export function pathsIn(folder, names = /./) {
    try {
        return readdirSync(folder).flatMap(name => (names.test(name) ? join(folder, name) : []));
    }
    catch {
        return [];
    }
}
/** Where a desktop application keeps its settings. */
export function applicationFolder(name) {
    if (WINDOWS)
        return join(folderFrom('APPDATA', 'AppData', 'Roaming'), name);
    if (MACOS)
        return join(homedir(), 'Library', 'Application Support', name);
    return join(folderFrom('XDG_CONFIG_HOME', '.config'), name);
}
/** For a file of no known client, and for our own. */
export const standard = {
    id: 'standard',
    title: 'mcpServers',
    userFiles: () => [],
    projectFiles: [],
    read: standardDrafts,
};
