// The command that does in a terminal what the page may not do. All pure, and run in the browser.
import { shellWord } from '../platform/shell-word.js';
/** Without the scope, a command that runs inside a profile would write a row, with its secrets in it. */
const ADD = ['add', '--scope', 'user'];
/** What `add --set` takes for the rows of a new server's sandbox. */
export function sandboxPairs({ sandbox }) {
    const lists = { 'network.allowedDomains': sandbox?.hosts, 'filesystem.allowWrite': sandbox?.folders };
    return Object.entries(lists).flatMap(([key, list]) => (list?.length ? `sandbox.${key}=${JSON.stringify(list)}` : []));
}
function terminalWords(action, onWindows) {
    const quoted = (word) => shellWord(word, onWindows);
    const options = (flag, values) => values.flatMap(value => [flag, quoted(value)]);
    const name = quoted(action.name);
    switch (action.type) {
        case 'add-url':
            return [...ADD, name, quoted(action.url), ...options('-H', action.headers)];
        case 'add-command':
            // The user wrote it for a shell.
            return [
                ...ADD,
                name,
                ...options('-e', action.variables),
                ...(action.sandbox ? ['--sandbox'] : []),
                ...options('--set', sandboxPairs(action)),
                quoted('--'),
                action.commandLine,
            ];
        case 'add-json':
            return ['add-json', ...(action.name ? [name] : []), '-'];
        case 'import':
            return ['import'];
        case 'approve-entry':
            return ['approve', name];
        default:
            return [action.type, name];
    }
}
/** Each line without the `dsh-mcp` at its start. `given` are those that dsh has worked out, for a form. */
export function terminalLines(action, given, onWindows) {
    const lines = given?.map(words => words.map(word => shellWord(word, onWindows))) ?? [terminalWords(action, onWindows)];
    return lines.map(words => words.join(' '));
}
