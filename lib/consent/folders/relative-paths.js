// Whether a server's settings, or a call's arguments, hold a path that starts at the folder in which the server runs.
import { existsSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { outerPlaceholdersIn } from '../../settings/placeholders.js';
import { splice } from '../../settings/secrets/spans.js';
import { isObject } from '../../platform/json/json.js';
const MAX_PATH_LENGTH = 1024;
/** What may stand before a path: `--db=`, `file:` or `sqlite:///`. */
const BEFORE_PATH = /^(?:[\w.-]+=)?(?:[a-z][\w+]+:(?:\/\/\/)?)?/i;
const PATH_PARAMETER = /path|file|dir|folder|repo|root|cwd|project/i;
function isRelative(word) {
    return word !== '' && word.length <= MAX_PATH_LENGTH && !isAbsolute(word) && !/^~|[\n\0]/.test(word);
}
function withVariables(text, host) {
    const filled = outerPlaceholdersIn(text).map(({ name, fallback, ...span }) => ({
        ...span,
        text: host.environment()[name] || withVariables(fallback ? text.slice(fallback.start, fallback.end) : '/unknown', host),
    }));
    return splice(text, filled);
}
/** The values in the settings that could be relative paths. A program's bare name is looked up on PATH, and is none. */
export function possiblePaths({ command = '', args, env, envFile = '' }, host) {
    const values = [...(/[\\/]/.test(command) ? [command] : []), envFile, ...args, ...Object.values(env)];
    return [...new Set(values.map(value => withVariables(value ?? '', host).replace(BEFORE_PATH, '')))].filter(isRelative);
}
/** The first of these that starts with a dot, or names something in one of the folders. */
export function firstRelativePath(words, folders) {
    return words.find(word => word.startsWith('.') || folders.some(folder => existsSync(join(folder, word))));
}
/** A path in a call that was meant for the workspace. Any text can be an argument, so its parameter must be named like a path. */
export function pathIntoWorkspace(value, workspace, parameter = '') {
    if (typeof value === 'string')
        return PATH_PARAMETER.test(parameter) && isRelative(value) ? firstRelativePath([value], [workspace]) : undefined;
    const parts = isObject(value)
        ? Object.entries(value)
        : Array.isArray(value)
            ? value.map(item => [parameter, item])
            : [];
    for (const [name, part] of parts) {
        const path = pathIntoWorkspace(part, workspace, name);
        if (path !== undefined)
            return path;
    }
    return undefined;
}
