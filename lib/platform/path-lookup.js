// Finds a program as the user's own terminal would.
import { existsSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
const EXTENSIONS = process.platform === 'win32' ? ['.exe', '.cmd'] : [''];
/** Every match on PATH, in order. A relative folder there could lead into a cloned repository, and is left out. */
export function programsOnPath(name) {
    const folders = (process.env.PATH ?? '').split(delimiter).filter(folder => isAbsolute(folder));
    return folders.flatMap(folder => EXTENSIONS.map(end => join(folder, name + end))).filter(path => existsSync(path));
}
