// The folder in which a local server starts. Its files, such as .npmrc or npx.cmd, can decide what a command runs.
import { basename } from 'node:path';
import { makePrivateFolder } from '../platform/files.js';
import { dataPath, resolvePath } from '../platform/paths.js';
const WORKSPACE_PLACEHOLDER = /(\$\{workspaceFolder(?:Basename)?\})/;
export function needsWorkspace({ command, cwd, args, env, envFile, expandTemplates }) {
    if (command === undefined || expandTemplates === false)
        return false;
    return [command, cwd, envFile, ...args, ...Object.values(env)].some(text => WORKSPACE_PLACEHOLDER.test(text ?? ''));
}
/** Whether the server has a process for each workspace. */
export function followsWorkspace(spec) {
    return spec.command !== undefined && (spec.cwd === '' || needsWorkspace(spec));
}
/** Puts the workspace into `text`. Only the rest goes through `expandRest`, so a folder's name cannot read a variable. */
export async function withWorkspace(text, { workspace, expandTemplates }, expandRest) {
    if (workspace === undefined || expandTemplates === false)
        return expandRest(text);
    const pieces = text.split(WORKSPACE_PLACEHOLDER).map(async (piece, at) => {
        if (at % 2 === 0)
            return expandRest(piece);
        return piece === '${workspaceFolder}' ? workspace : basename(workspace);
    });
    return (await Promise.all(pieces)).join('');
}
/**
 * It is in the dsh home because npx and others also read the folders above, and anyone can write to those above a
 * temporary one. It is never emptied, since a server may keep its data there.
 */
async function emptyFolder({ serverName }, { home }) {
    const folder = dataPath(home, 'folders', serverName);
    // A read-only home or a full disk must not cost the server. Our own code's folder is as safe.
    return makePrivateFolder(folder).then(() => folder, () => import.meta.dirname);
}
/** `cwd` is the setting, with its placeholders expanded. */
export async function workingFolder(cwd, spec, host) {
    if (cwd !== '')
        return resolvePath(host.cwd, cwd);
    return spec.workspace ?? emptyFolder(spec, host);
}
