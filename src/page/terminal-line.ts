// The command that does in a terminal what the page may not do. All pure, and run in the browser.
import type { Action } from './protocol.ts'

function forPosix(word: string): string {
  if (/^[\w./:=@-]+$/.test(word)) return word
  return /["“”„$`!\n]|\\(\\|$)/.test(word) ? `'${word.replaceAll("'", String.raw`'\''`)}'` : `"${word}"`
}

/**
 * Double quotes work in cmd too, so they are used wherever PowerShell takes the text as it is. It would drop a bare `--`.
 * @see https://learn.microsoft.com/powershell/module/microsoft.powershell.core/about/about_quoting_rules
 */
function forWindows(word: string): string {
  if (/^\w[\w./:=@-]*$/.test(word)) return word
  return /["“”„$`\n]|\\$/.test(word) ? `'${word.replace(/['‘’‚‛]/g, '$&$&')}'` : `"${word}"`
}

/** Without the scope, a command that runs inside a profile would write a row, with its secrets in it. */
const ADD = ['add', '--scope', 'user']

/** The words after `dsh-mcp`. */
export function terminalWords(action: Action, onWindows: boolean): string[] {
  const quoted = onWindows ? forWindows : forPosix
  const options = (flag: string, values: string[]): string[] => values.flatMap(value => [flag, quoted(value)])
  const name = quoted(action.name)
  switch (action.type) {
    case 'add-url':
      return [...ADD, name, quoted(action.url), ...options('-H', action.headers)]
    case 'add-command':
      // The user wrote it for a shell.
      return [...ADD, name, ...options('-e', action.variables), quoted('--'), action.commandLine]
    case 'add-json':
      return ['add-json', ...(action.name ? [name] : []), '-']
    case 'import':
      return ['import']
    case 'approve-entry':
      return ['approve', name]
    case 'set':
      return ['set', name, quoted(`${action.key}=${action.value}`)]
    default:
      return [action.type, name]
  }
}
