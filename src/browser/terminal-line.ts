// The command that does in a terminal what the page may not do.
import type { Action } from '../page/protocol.ts'

function quoted(word: string): string {
  if (/^[\w./:=@-]+$/.test(word)) return word
  // Only double quotes work in every shell, and only single quotes keep the other characters from meaning something.
  return /["“”„$`!\n]|\\(\\|$)/.test(word) ? `'${word.replaceAll("'", String.raw`'\''`)}'` : `"${word}"`
}

/** Without the scope, a command that runs inside a profile would write a row, with its secrets in it. */
const ADD = ['add', '--scope', 'user']

const options = (flag: string, values: string[]): string[] => values.flatMap(value => [flag, quoted(value)])

/** The words after `dsh-mcp`. */
export function terminalWords(action: Action): string[] {
  const name = quoted(action.name)
  switch (action.type) {
    case 'add-url':
      return [...ADD, name, quoted(action.url), ...options('-H', action.headers)]
    case 'add-command':
      // The user wrote it for a shell.
      return [...ADD, name, ...options('-e', action.variables), '--', action.commandLine]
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
