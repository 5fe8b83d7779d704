// The text of servers.json. Comments and trailing commas are allowed.
import { getNodeValue, parseTree, printParseErrorCode } from 'jsonc-parser';
import { Fault } from '../fault/fault.js';
import { excerpt } from '../fault/redact.js';
export const SERVERS_KEY = 'mcpServers';
const keyOf = (property) => property.children[0].value;
const valueOf = (property) => property.children[1];
/** The second of two properties with one key. JSON keeps only that one, so the first would be lost silently. */
function repeatedProperty(node) {
    const keys = new Set();
    for (const child of node.children ?? []) {
        if (child.type === 'property') {
            if (keys.has(keyOf(child)))
                return child;
            keys.add(keyOf(child));
        }
        const inner = repeatedProperty(child);
        if (inner)
            return inner;
    }
    return undefined;
}
/** A string with bytes that are not UTF-8. In a comment they do no harm. */
function garbledString(node) {
    if (node.type === 'string')
        return node.value.includes('\uFFFD') ? node : undefined;
    return node.children?.map(garbledString).find(Boolean);
}
/** The servers by name. Throws a fault that names the line. */
export function parseServersText(path, text) {
    const refuse = (offset, problem, fix) => new Fault('invalid-config', `${path}, line ${text.slice(0, offset).split(/\r\n?|\n/).length}: ${problem}`, fix);
    const errors = [];
    const root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
    if (errors[0]) {
        const problem = `not valid JSON (${printParseErrorCode(errors[0].error)})`;
        throw refuse(errors[0].offset, problem, 'correct that line, and save the file as UTF-8');
    }
    if (!root)
        return {};
    const form = `write the file as { "${SERVERS_KEY}": { "NAME": { … } } }`;
    if (root.type !== 'object')
        throw refuse(root.offset, 'the file is not a JSON object', form);
    const garbled = garbledString(root);
    if (garbled)
        throw refuse(garbled.offset, 'the text is not UTF-8', 'save the file as UTF-8');
    const repeated = repeatedProperty(root);
    if (repeated)
        throw refuse(repeated.offset, `"${excerpt(keyOf(repeated), 60)}" is set twice`, 'remove one of them');
    const stray = root.children.find(property => ![SERVERS_KEY, '$schema'].includes(keyOf(property)));
    if (stray)
        throw refuse(stray.offset, `"${excerpt(keyOf(stray), 60)}" is outside "${SERVERS_KEY}"`, form);
    const servers = root.children.filter(property => keyOf(property) === SERVERS_KEY).map(valueOf)[0];
    if (!servers)
        return {};
    if (servers.type !== 'object')
        throw refuse(servers.offset, `"${SERVERS_KEY}" is not a map of names to servers`, form);
    // The parser's own objects have no prototype, so they would differ from equal ones that were read elsewhere.
    return structuredClone(getNodeValue(servers));
}
