// The form of servers.json. It is stricter than another client's file, since we edit it and must lose nothing.
import { Fault } from '../../fault/fault.js';
import { excerpt } from '../../fault/redact.js';
import { isObject } from '../../platform/json/json.js';
import { parseJsonDocument } from '../dialects/document.js';
export const SERVERS_KEY = 'mcpServers';
const FORM = `write the file as { "${SERVERS_KEY}": { "NAME": { … } } }`;
/** `servers` are by name. Throws a fault that names the line. */
export function parseServersText(path, text) {
    const document = parseJsonDocument(text, path);
    const refuse = (key, problem, fix = FORM) => {
        const message = `${path}, line ${document.lineOf(key)}: "${excerpt(String(key.at(-1)), 60)}" ${problem}`;
        return new Fault('invalid-config', message, fix);
    };
    const root = document.root ?? {};
    if (!isObject(root))
        throw new Fault('invalid-config', `${path} does not hold a JSON object`, FORM);
    const [repeated] = document.repeatedKeys([]);
    if (repeated)
        throw refuse(repeated, 'is set twice', 'remove one of them');
    const stray = Object.keys(root).find(key => key !== SERVERS_KEY && key !== '$schema');
    if (stray !== undefined)
        throw refuse([stray], `is outside "${SERVERS_KEY}"`);
    const { [SERVERS_KEY]: servers = {} } = root;
    if (!isObject(servers))
        throw refuse([SERVERS_KEY], 'is not a map of names to servers');
    return { document, servers };
}
