// The command that does in a terminal what the page may not do. All pure, and run in the browser.
import { shellWord } from '../platform/shell-word.js';
/** Without the scope, a command that runs inside a profile would write a row, with its secrets in it. */
const ADD = ['add', '--scope', 'user'];
/** The words after `dsh-mcp`. */
export function terminalWords(action, onWindows) {
    const quoted = (word) => shellWord(word, onWindows);
    const options = (flag, values) => values.flatMap(value => [flag, quoted(value)]);
    const name = quoted(action.name);
    switch (action.type) {
        case 'add-url':
            return [...ADD, name, quoted(action.url), ...options('-H', action.headers)];
        case 'add-command':
            // The user wrote it for a shell.
            return [...ADD, name, ...options('-e', action.variables), quoted('--'), action.commandLine];
        case 'add-json':
            return ['add-json', ...(action.name ? [name] : []), '-'];
        case 'import':
            return ['import'];
        case 'approve-entry':
            return ['approve', name];
        case 'set':
            return ['set', name, quoted(`${action.key}=${action.value}`)];
        default:
            return [action.type, name];
    }
}
