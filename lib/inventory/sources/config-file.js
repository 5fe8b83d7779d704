// Reads another client's list of servers, from a file or a pasted text, into our keys.
import { Fault } from '../../fault/fault.js';
import { excerpt } from '../../fault/redact.js';
import { valueAt } from '../../platform/json/json.js';
import { resolvePath } from '../../platform/paths.js';
import { translateCommonKeys } from '../dialects/common-keys.js';
import { readDocument } from '../dialects/document.js';
import { fillPlaceholders } from '../dialects/placeholders.js';
import { establishedName } from './server-names.js';
/** Version 0.1.0 could run only the entries in these lists, and only those with one of these keys. */
function nameSoFar({ path, label }, root) {
    const ran = /^(mcpServers|servers|mcp\.servers)$/.test(path.slice(0, -1).join('.')) &&
        ['command', 'url', 'serverUrl'].some(key => typeof valueAt(root, [...path, key]) === 'string');
    const key = path.at(-1);
    return ran ? establishedName(typeof key === 'string' ? key : label) : undefined;
}
/** Undefined if the source has no list of servers. */
export async function listServersIn(document, dialect, origin) {
    const { root } = document;
    const source = { ...origin, root };
    return (await dialect.read(source))?.map(draft => {
        translateCommonKeys(draft);
        if (JSON.stringify([draft.label, draft.settings]).includes('\uFFFD'))
            draft.refuse('the settings hold a character that is not UTF-8', 'save the file as UTF-8');
        fillPlaceholders(draft, source);
        const { path, label, project, settings, implied, refusal, isBuiltIn } = draft;
        const repeated = document
            .repeatedKeys(path)
            .map(keys => `"${excerpt(String(keys.at(-1)), 60)}" is written twice, and only the last one counts`);
        const line = document.lineOf(path);
        return {
            label,
            path,
            established: nameSoFar(draft, root),
            scope: path[0] === 'projects' ? project : undefined,
            place: line ? `${origin.name}, line ${line}` : origin.name,
            project,
            settings,
            implied,
            notes: [...draft.notes, ...repeated],
            refusal,
            isBuiltIn,
        };
    });
}
/** Undefined if there is no such file. Throws a fault that names the file and the line. */
export async function readClientFile(path, cwd, { isCopied = false } = {}) {
    const document = await readDocument(path);
    if (!document)
        return undefined;
    const { identifyFile, inputScopeOf } = await import('../dialects/identify.js');
    const { dialect, ...place } = identifyFile(path, document.root);
    const origin = { ...place, name: path, cwd, isCopied, inputScope: inputScopeOf(path, isCopied) };
    return { dialect, servers: await listServersIn(document, dialect, origin) };
}
export function noServersFault(source) {
    return new Fault('invalid-config', `${source} lists no servers`, 'put them under the key mcpServers');
}
export async function readConfigFile(configFile, home, cwd) {
    if (typeof configFile !== 'string' || configFile === '') {
        throw new Fault('invalid-config', 'configFile is not valid', 'configFile must be the path of a JSON or TOML file');
    }
    const path = resolvePath(home, configFile);
    const file = await readClientFile(path, cwd);
    if (!file) {
        throw new Fault('invalid-config', `${path} does not exist`, 'correct configFile; a relative path starts at the dsh home');
    }
    if (!file.servers)
        throw noServersFault(path);
    return file.servers;
}
