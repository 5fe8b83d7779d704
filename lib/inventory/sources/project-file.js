// Reads a workspace's own .mcp.json. It came with the repository, so it is not trusted.
import { realpath, stat } from 'node:fs/promises';
import { listServersIn, noServersFault } from './config-file.js';
import { standard, standardDrafts } from '../dialects/dialect.js';
import { parseJsonDocument } from '../dialects/document.js';
import { serverNames } from './server-names.js';
import { isPlaceholder } from '../../connection/sandbox/placeholder.js';
import { codeOf, Fault, toFault } from '../../fault/fault.js';
import { readText } from '../../platform/files/files.js';
import { isObject } from '../../platform/json/json.js';
import { isInside } from '../../platform/paths.js';
import { PROJECT_FILE, projectFilePath } from '../../consent/folders/folder.js';
import { projectEntry, refusedEntry } from './project-entry.js';
const MAX_BYTES = 256 << 10;
const MAX_ENTRIES = 50;
/** Claude Code's form, without the files beside it: an entry must mean only what its approval shows. */
const dialect = {
    ...standard,
    read(source) {
        const drafts = standardDrafts(source);
        if (drafts && drafts.length > MAX_ENTRIES)
            throw new Fault('invalid-config', `${source.name} lists more than ${MAX_ENTRIES} servers`, 'remove some');
        for (const { settings, implied } of drafts ?? [])
            if (isObject(settings.oauth) && settings.oauth.callbackPort)
                implied.oauth = { callbackHost: 'localhost' };
        return drafts;
    },
};
/** Undefined if there is no such file. */
export async function readProjectText(folder) {
    const path = projectFilePath(folder);
    const unusable = (reason) => new Fault('invalid-config', `${path} is not read (${reason})`, 'correct or remove that file');
    try {
        const real = await realpath(path);
        if (!isInside(real, folder))
            throw unusable('it is a link that leaves the workspace');
        const stats = await stat(real);
        if (!stats.isFile())
            throw unusable('it is not a file');
        if (stats.size > MAX_BYTES)
            throw unusable(`it is larger than ${MAX_BYTES >> 10} KiB`);
        return isPlaceholder(real) ? undefined : await readText(real);
    }
    catch (error) {
        if (codeOf(error) === 'ENOENT')
            return undefined;
        throw error instanceof Fault ? error : unusable(codeOf(error));
    }
}
/** Throws if the text as a whole cannot be used. An entry that cannot be used has its own fault. */
export async function projectEntriesIn(text, folder) {
    if (text.trim() === '')
        return [];
    const name = projectFilePath(folder);
    const document = parseJsonDocument(text, name);
    if (isObject(document.root) && Object.keys(document.root).length === 0)
        return [];
    const listed = await listServersIn(document, dialect, { name, project: folder, cwd: folder });
    if (!listed)
        throw noServersFault(name);
    return (await serverNames(listed)).map((serverName, at) => projectEntry(folder, serverName, listed[at]));
}
/** Never rejects. A file that cannot be used gives one entry, which holds the fault. */
export async function readProjectFile(folder) {
    try {
        return await projectEntriesIn((await readProjectText(folder)) ?? '', folder);
    }
    catch (error) {
        return [refusedEntry(folder, PROJECT_FILE, toFault(error))];
    }
}
