// Where `import` and `add-json` find servers: other clients' files, dsh's own manager, or a pasted text.
import { basename, join } from 'node:path';
import { listServersIn, noServersFault, readClientFile, } from '../../inventory/sources/config-file.js';
import { DIALECTS, dshManager } from '../../inventory/dialects/clients.js';
import { isServer } from '../../inventory/dialects/dialect.js';
import { documentOf, parseJsonDocument, parseTomlDocument } from '../../inventory/dialects/document.js';
import { dialectOfText } from '../../inventory/dialects/identify.js';
import { PROJECT_FILE } from '../../consent/folders/folder.js';
import { Fault } from '../../fault/fault.js';
import { excerpt } from '../../fault/redact.js';
import { isObject } from '../../platform/json/json.js';
import { managedServers } from '../../inventory/profile/manager.js';
import { hasExpression } from '../../inventory/profile/patch-file.js';
import { allProfiles, configLocation, describeLocation } from '../../inventory/profile/profile.js';
import { UsageError, userPath } from '../command.js';
export const MAX_SNIPPET_BYTES = 1 << 20;
const SNIPPET = 'the pasted text';
async function inManager({ home, cwd }) {
    const found = [];
    for (const profile of await allProfiles(home)) {
        for (const { name, settings, enabled, row } of managedServers(profile)) {
            const origin = { name: describeLocation(configLocation(row)), cwd };
            const [listed] = (await listServersIn(documentOf({ servers: { [name]: settings } }), dshManager, origin));
            const fix = 'run dsh-mcp migrate, which moves it into a row and keeps the expression';
            const needsDsh = hasExpression([settings, row.fields.disabled]);
            const note = `the manager of the profile ${profile.name} runs it too, under the same tool names: switch it off there`;
            found.push({
                ...listed,
                dialect: dshManager,
                file: configLocation(row).file.path,
                settings: enabled ? listed.settings : { ...listed.settings, disabled: true },
                notes: enabled ? [...listed.notes, note] : listed.notes,
                refusal: needsDsh ? new Fault('invalid-config', 'it has a !!js expression', fix) : listed.refusal,
            });
        }
    }
    return found;
}
/** A project's file comes with a cloned repository, so `import --yes` must not take it unless the client is named. */
const leftOut = server => ({
    ...server,
    skipped: `it is this folder's own; to copy it, use import ${server.dialect.id}`,
});
/** On the settings page the user ticks each server, and is in none of the workspaces. */
const forItsWorkspace = (server, folder) => basename(server.file) === PROJECT_FILE
    ? { ...server, skipped: 'dsh reads this file by itself, and asks you in that workspace' }
    : {
        ...server,
        settings: { ...server.settings, workspaces: [folder] },
        notes: [...server.notes, 'it came with that folder, so copy it only if you trust the folder'],
    };
async function inClients(dialects, host, folders, rule) {
    const servers = [];
    const faults = [];
    for (const dialect of dialects) {
        const own = new Set(dialect.userFiles());
        const ofProjects = folders.flatMap(folder => dialect.projectFiles.map(file => [join(folder, file), folder]));
        for (const [file, folder] of new Map([...[...own].map(path => [path, host.cwd]), ...ofProjects])) {
            try {
                for (const listed of (await readClientFile(file, host.cwd, { isCopied: true }))?.servers ?? []) {
                    const server = { ...listed, dialect, file };
                    servers.push(rule && !own.has(file) ? rule(server, folder) : server);
                }
            }
            catch (error) {
                if (!(error instanceof Fault))
                    throw error;
                faults.push(error);
            }
        }
    }
    return { servers: dialects.includes(dshManager) ? [...servers, ...(await inManager(host))] : servers, faults };
}
/** `claude` means both of its clients, and `Gemini CLI` is as good as `gemini`. */
function clientsCalled(word) {
    const fold = (text) => text.toLowerCase().replace(/[\s_-]/g, '');
    return DIALECTS.filter(({ id, title }) => [id, title, id.split('-')[0]].map(fold).includes(fold(word)));
}
/** `what` is a client or a file. Left out, it means every client, also in the `workspaces` that dsh has open. */
export async function findServers(what, host, workspaces) {
    if (what === undefined)
        return inClients(DIALECTS, host, workspaces ?? [host.cwd], workspaces ? forItsWorkspace : leftOut);
    const clients = clientsCalled(what);
    if (clients[0]?.id === 'cherry-studio') {
        const fix = 'copy the JSON from its MCP settings into a file and import that, or paste it into add-json -';
        throw new Fault('invalid-config', 'Cherry Studio keeps its servers in a database of its own', fix);
    }
    if (clients.length > 0)
        return inClients(clients, host, [host.cwd]);
    const path = userPath({ host }, what);
    const file = await readClientFile(path, host.cwd, { isCopied: true });
    if (!file) {
        const fix = `give the path of a file, or one of ${DIALECTS.map(({ id }) => id).join(', ')}`;
        throw new Fault('invalid-config', `"${excerpt(what, 200)}" is neither a client nor a file`, fix);
    }
    if (!file.servers)
        throw noServersFault(path);
    return { servers: file.servers.map(server => ({ ...server, dialect: file.dialect, file: path })), faults: [] };
}
async function parseSnippet(pasted) {
    if (Buffer.byteLength(pasted) > MAX_SNIPPET_BYTES)
        throw new UsageError(`${SNIPPET} is larger than 1 MiB`);
    const text = pasted.replace(/^\uFEFF/, '').replace(/^[ \t]*```\w*[ \t]*\r?$/gm, '');
    if (/^[ \t]*\[mcp_servers\b/m.test(text))
        return parseTomlDocument(text, SNIPPET);
    if (/^\s*\{\s*\w+:[^"]*$/.test(text)) {
        const fix = 'PowerShell and cmd remove them from an argument; use add-json - and paste the text';
        throw new Fault('invalid-config', `${SNIPPET} has no quotes, so it is not JSON`, fix);
    }
    // Many READMEs show only the inside of an object: `"name": { … }`.
    return parseJsonDocument(withPlainSpaces(/^\s*"/.test(text) ? `{${text}\n}` : text), SNIPPET);
}
/** JSON that is copied from a web page is often indented with no-break or full-width spaces. Strings stay as they are. */
function withPlainSpaces(json) {
    const stringCommentOrSpace = /"(?:[^"\\\n]|\\.)*"?|\/\/.*|\/\*[^]*?(?:\*\/|$)|([\u00a0\u3000])/g;
    return json.replace(stringCommentOrSpace, (piece, space) => (space ? ' ' : piece));
}
/** The servers in a vendor's snippet. `name` names its only server, or picks one of several. */
export async function serversInSnippet(text, name, { cwd }) {
    const parsed = await parseSnippet(text);
    const { root } = parsed;
    let document = parsed;
    if (isObject(root) && isServer(root)) {
        const key = name ?? root.serverName ?? root.name;
        if (typeof key !== 'string')
            throw new UsageError('this JSON does not name its server: use add-json NAME JSON', 'unnamed-json');
        document = { ...documentOf({ mcpServers: { [key]: root } }), repeatedKeys: () => parsed.repeatedKeys([]) };
    }
    const dialect = dialectOfText(document.root);
    const listed = await listServersIn(document, dialect, { name: SNIPPET, cwd, isCopied: true, inputScope: text });
    if (!listed?.length)
        throw noServersFault(SNIPPET);
    if (name === undefined)
        return listed.map(server => ({ ...server, dialect, file: SNIPPET }));
    const chosen = listed.length === 1 ? listed[0] : listed.find(({ label }) => label === name);
    if (!chosen)
        throw new UsageError(`${SNIPPET} has ${listed.length} servers: leave the name out, or give one of theirs`, 'one-name-for-several');
    const { serverName: _, ...settings } = chosen.settings;
    return [{ ...chosen, label: name, settings, dialect, file: SNIPPET }];
}
