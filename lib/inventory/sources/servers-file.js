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
/** Users paste vendors' snippets into the file, so it is read as any `mcpServers` file is. Throws if it cannot be used. */
export async function entriesInServersText(text, home) {
    const name = serversFilePath(home);
    const { parseServersText } = await import('./servers-text.js');
    const { document, servers } = parseServersText(name, text);
    if (Object.keys(servers).length === 0)
        return [];
    const [{ listServersIn }, { standard }] = await Promise.all([
        import('./config-file.js'),
        import('../dialects/dialect.js'),
    ]);
    const listed = (await listServersIn(document, standard, { name, cwd: home })) ?? [];
    const names = await serverNames(listed.map(({ label }) => ({ label })));
    return listed.map((server, at) => listedEntry(names[at], server));
}
/** The entry that stands for a file which cannot be used. */
export function fileFaultEntry(name, error) {
    if (!(error instanceof Fault))
        throw error;
    return {
        name,
        spec: error,
        isFileFault: true,
        settings: {},
        warnings: [],
        failOnStartupError: false,
        credentialVariables: [],
    };
}
/** With `mustHaveText`, a file with nothing in it is a fault: that is what a save on a full disk leaves. */
export async function readServersFile(home, mustHaveText = false) {
    const path = serversFilePath(home);
    try {
        const text = await readServersText(path);
        if (mustHaveText && text?.trim() === '')
            throw new Fault('invalid-config', `${path} is empty`, 'save it again, or write {} in it to have no servers');
        return text === undefined ? [] : await entriesInServersText(text, home);
    }
    catch (error) {
        return [fileFaultEntry(SERVERS_FILE, error)];
    }
}
/** The entries of any row of ours, the bundle's included. */
export function readEntries(config, label, home, hadServers = false) {
    return readsServersFile(config) ? readServersFile(home, hadServers) : readRow(config, label, home);
}
/** The file from which a row takes servers, if it has one. */
export function fileOfRow(config, home) {
    if (readsServersFile(config))
        return serversFilePath(home);
    return isObject(config) && typeof config.configFile === 'string' ? resolvePath(home, config.configFile) : undefined;
}
