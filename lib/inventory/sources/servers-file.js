// servers.json: the user's own list of servers, which serves every profile that has the plugin.
import { codeOf, Fault, outOfResources } from '../../fault/fault.js';
import { readText } from '../../platform/files/files.js';
import { isObject } from '../../platform/json/json.js';
import { dataPath, resolvePath } from '../../platform/paths.js';
import { listedEntry, readRow } from './read-row.js';
import { serverNames } from './server-names.js';
export const SERVERS_FILE = 'servers.json';
export function serversFilePath(home) {
    return dataPath(home, SERVERS_FILE);
}
/** Whether this is the config of the row that our bundle inserts. */
export function readsServersFile(config) {
    return isObject(config) && config.serversFile === true;
}
/** Undefined if there is no such file yet. */
export function readServersText(path) {
    return readText(path).catch((error) => {
        const what = `${path} cannot be read`;
        throw (outOfResources(what, error) ??
            new Fault('invalid-config', `${what} (${codeOf(error)})`, 'make it a file that you can read'));
    });
}
/** What these servers mean when they stand in servers.json. */
export async function entriesOfServers(servers, home) {
    const { documentOf } = await import('../dialects/document.js');
    return entriesIn(documentOf({ mcpServers: servers }), home);
}
/** Users paste vendors' snippets into the file, so it is read as any `mcpServers` file is. */
async function entriesIn(document, home) {
    const [{ listServersIn }, { standard }] = await Promise.all([
        import('./config-file.js'),
        import('../dialects/dialect.js'),
    ]);
    const listed = (await listServersIn(document, standard, { name: serversFilePath(home), cwd: home })) ?? [];
    const names = await serverNames(listed.map(({ label }) => ({ label })));
    return listed.map((server, at) => listedEntry(names[at], server));
}
/** A file that cannot be used gives one entry, which holds the fault. */
export async function readServersFile(home) {
    const path = serversFilePath(home);
    try {
        const text = await readServersText(path);
        if (text === undefined)
            return [];
        const { parseServersText } = await import('./servers-text.js');
        const { document, servers } = parseServersText(path, text);
        return Object.keys(servers).length === 0 ? [] : await entriesIn(document, home);
    }
    catch (error) {
        if (!(error instanceof Fault))
            throw error;
        const nothingKnown = { warnings: [], failOnStartupError: false, credentialVariables: [] };
        return [{ ...nothingKnown, name: SERVERS_FILE, spec: error, isFileFault: true }];
    }
}
/** The entries of any row of ours, the bundle's included. */
export function readEntries(config, label, home) {
    return readsServersFile(config) ? readServersFile(home) : readRow(config, label, home);
}
/** The file from which a row takes servers, if it has one. */
export function fileOfRow(config, home) {
    if (readsServersFile(config))
        return serversFilePath(home);
    return isObject(config) && typeof config.configFile === 'string' ? resolvePath(home, config.configFile) : undefined;
}
/** Switches off each entry of servers.json whose name a row has too. */
export function yieldToRows(entries, ofRows) {
    const taken = new Set(ofRows.map(({ name }) => name));
    return entries.map(entry => {
        if (!taken.has(entry.name) || entry.spec instanceof Fault)
            return entry;
        const note = `this entry of ${SERVERS_FILE} is not used, because a row of the profile has the same name and wins`;
        return { ...entry, spec: { ...entry.spec, disabled: true }, warnings: [note], failOnStartupError: false };
    });
}
