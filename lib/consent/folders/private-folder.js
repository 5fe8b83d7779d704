// The folders of ours in which local servers run for workspaces that are not trusted. They are in the dsh home because
// npx and others also read the folders above, and anyone can write to those above a temporary one. Nothing in them is ever deleted.
import { lstatSync, readdirSync } from 'node:fs';
import { rename, rmdir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { ignoreMissing, makePrivateFolder } from '../../platform/files/files.js';
import { digest } from '../../platform/json/json.js';
import { dataPath, fileStem } from '../../platform/paths.js';
/** A folder can hold a whole package tree, which must not slow each call. */
const MAX_FOLDERS_READ = 500;
const MAX_FILES_STAMPED = 2000;
function serverFolder(home, server) {
    return dataPath(home, 'private-folders', fileStem(server));
}
export function privateFolder(home, server, workspace) {
    const readable = basename(workspace)
        .replace(/[^\w-]+/g, '_')
        .slice(0, 24);
    return join(serverFolder(home, server), `${readable}-${digest(workspace).slice(0, 12)}`);
}
const pathOf = ({ parentPath, name }) => join(parentPath, name);
function entriesOf(folder) {
    try {
        return readdirSync(folder, { withFileTypes: true });
    }
    catch {
        return [];
    }
}
/** The folders of ours in which this server has left something: for one workspace, or for any. */
export function foldersWithData(home, server, workspace) {
    const own = workspace ? [privateFolder(home, server, workspace)] : entriesOf(serverFolder(home, server)).map(pathOf);
    // Release 0.2.0 had one folder for all workspaces.
    return [...own, dataPath(home, 'folders', server)].filter(folder => entriesOf(folder).length > 0);
}
/** Each folder moves by itself, since a running dsh may have made an empty one under the new name already. */
export async function renamePrivateFolders(home, old, name) {
    for (const folder of foldersWithData(home, old)) {
        const isOwn = dirname(folder) === serverFolder(home, old);
        const target = isOwn ? join(serverFolder(home, name), basename(folder)) : join(dirname(folder), name);
        await makePrivateFolder(dirname(target));
        await rmdir(target).catch(ignoreMissing);
        await rename(folder, target);
    }
}
function stampOf(file) {
    try {
        const { mtimeMs, size } = lstatSync(file);
        return `${mtimeMs} ${size}`;
    }
    catch {
        return undefined;
    }
}
/** The files in a folder and below it, nearest first. */
export function fileStamps(folder) {
    const stamps = new Map();
    const folders = [folder];
    for (const parent of folders)
        for (const entry of entriesOf(parent)) {
            const path = pathOf(entry);
            if (!entry.isDirectory())
                stamps.set(path, stamps.size < MAX_FILES_STAMPED ? stampOf(path) : undefined);
            else if (folders.length < MAX_FOLDERS_READ)
                folders.push(path);
        }
    return stamps;
}
