// Finds a program on PATH, and never in the current folder, which could be a cloned repository.
import { statSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import { readVariable, WINDOWS } from '../system.js';
/** The rest of PATHEXT is for scripts, and would take a `node.js` for `node`. */
const WINDOWS_EXTENSIONS = ['.com', '.exe', '.bat', '.cmd'];
function fileNames(name) {
    const isComplete = !WINDOWS || WINDOWS_EXTENSIONS.some(extension => name.toLowerCase().endsWith(extension));
    return isComplete ? [name] : WINDOWS_EXTENSIONS.map(extension => name + extension);
}
function isProgram(path) {
    try {
        return !statSync(path).isDirectory();
    }
    catch (error) {
        // An app execution alias of Windows, such as the Store's python.exe, can be started but not read.
        return WINDOWS && /\\WindowsApps\\/i.test(path) && error.code === 'EACCES';
    }
}
/** Every match, in order. Relative folders on PATH are left out. */
export function programsOnPath(name, env = process.env) {
    return (readVariable(env, 'PATH') ?? '')
        .split(delimiter)
        .map(folder => folder.replace(/^"(.*)"$/, '$1'))
        .filter(folder => isAbsolute(folder))
        .flatMap(folder => fileNames(name).map(file => join(folder, file)))
        .filter(isProgram);
}
