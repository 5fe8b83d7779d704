// The one name by which a folder is known, and where it lists its own servers.
import { realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
/**
 * The path without links, and in the file system's own letter case. Trust is given to this path and servers start in
 * it, so a link that is pointed elsewhere later takes no trust along.
 */
export function realFolder(path) {
    try {
        return realpathSync.native(path);
    }
    catch {
        // A folder that is gone can still be listed and untrusted.
        return resolve(path);
    }
}
export const PROJECT_FILE = '.mcp.json';
export function projectFilePath(folder) {
    return join(folder, PROJECT_FILE);
}
