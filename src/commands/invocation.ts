// How the words that the user typed become a call of one command.
import { parseArgs, type ParseArgsOptionsConfig } from 'node:util'
import { messageOf } from '../fault/fault.ts'
import { excerpt } from '../fault/redact.ts'
import { closestWord } from '../platform/typos.ts'
import { type Command, type Flags, UsageError } from './command.ts'

export interface Invocation {
  readonly name: string
  readonly command: Command
  readonly words: [string, string, ...string[]]
  readonly flags: Flags
}

/** What other tools call our commands. */
const SYNONYMS = new Map(
  Object.entries({
    ls: 'list',
    status: 'list',
    rm: 'remove',
    delete: 'remove',
    show: 'get',
    info: 'get',
    auth: 'login',
    install: 'add',
  }),
)

function unknownCommand(typed: string, names: readonly string[]): UsageError {
  const word = typed.slice(0, 40).toLowerCase()
  const meant = names.find(name => name === SYNONYMS.get(word)) ?? closestWord(word, names, word.length > 4 ? 2 : 1)
  return new UsageError(`unknown command "${excerpt(typed, 40)}"${meant ? `. Did you mean ${meant}?` : ''}`)
}

/** `common` are the flags that every command takes. `rest` are further words, already known not to be flags. */
export function parseInvocation(
  commands: Record<string, Command>,
  args: string[],
  common: ParseArgsOptionsConfig = {},
  rest: string[] = [],
): Invocation {
  const options = Object.assign({}, common, ...Object.values(commands).map(({ flags }) => flags))
  let parsed: { values: Flags; positionals: string[] }
  try {
    parsed = parseArgs({ args, options, allowPositionals: true })
  } catch (error) {
    throw new UsageError(messageOf(error).split('. ')[0]!)
  }
  const [name = 'list', ...words] = [...parsed.positionals, ...rest]
  const command = Object.hasOwn(commands, name) ? commands[name] : undefined
  if (!command) throw unknownCommand(name, Object.keys(commands))
  const slots = command.usage
    .replace(/\[--[^\]]*\]/g, '')
    .split(' ')
    .filter(Boolean)
  const most = slots.some(slot => slot.includes('…')) ? Infinity : slots.length
  const foreign = Object.keys(parsed.values).find(flag => !(flag in common) && !(flag in (command.flags ?? {})))
  if (foreign || words.length > most || words.length < slots.filter(slot => !slot.startsWith('[')).length) {
    const usage = `usage: ${name} ${command.usage}`.trim()
    throw new UsageError(foreign ? `${name} does not take --${foreign}; ${usage}` : usage)
  }
  return { name, command, words: words as Invocation['words'], flags: parsed.values }
}

export function helpLines(commands: Record<string, Command>): string[] {
  const rows = Object.entries(commands).map(([name, { usage, about }]) => [`${name} ${usage}`, about] as const)
  const width = Math.max(...rows.map(([left]) => left.length))
  return rows.map(([left, about]) => `  ${left.padEnd(width)}  ${about}`)
}
