// The secrets in dsh's `.credentials.yaml`, for wherever dsh's credentials service is not running.
import { join } from 'node:path';
import { readText } from '../../platform/files/files.js';
import { isObject, stringOr } from '../../platform/json/json.js';
import { ignore } from '../../platform/time.js';
export function dshCredentialsPath(home) {
    return join(home, '.credentials.yaml');
}
/** Undefined if the text has neither layout. The parser's errors are dropped, since they quote the text. */
export async function parseDshCredentials(text) {
    const { parse } = await import('yaml');
    let root;
    try {
        root = parse(text.replace(/\r(?!\n)/g, '\n'), { logLevel: 'error' }) ?? {};
    }
    catch {
        return undefined;
    }
    if (!isObject(root))
        return undefined;
    if (typeof root.version !== 'number')
        return { layout: 'flat', values: root, ignoredNames: [] };
    const values = root.refs ?? {};
    const ignoredNames = Object.keys(root).filter(key => typeof root[key] === 'string');
    return isObject(values) ? { layout: 'versioned', values, ignoredNames } : undefined;
}
/** Finds a name in the order of the dsh that writes the file's layout: 0.1 prefers the environment, and 0.2 the file. */
export async function lookUpInDshCredentials(home, name, others) {
    const text = await readText(dshCredentialsPath(home)).catch(ignore);
    const file = text ? await parseDshCredentials(text) : undefined;
    const stored = stringOr(file?.values[name], undefined);
    const inherited = stringOr(others.inherited, undefined);
    return (file?.layout === 'versioned' ? (stored ?? inherited) : (inherited ?? stored)) ?? others.dotEnv;
}
