// How the words that the user typed become a call of one command.
import { parseArgs, type ParseArgsOptionsConfig } from 'node:util'
import { messageOf } from '../fault/fault.ts'
import { excerpt } from '../fault/redact.ts'
import { joined, t, type Text, type Words } from '../language/text.ts'
import { closestWord } from '../platform/typos.ts'
import { type Command, type Flags, type Options, UsageError } from './command.ts'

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

export function commandNamed(commands: Record<string, Command>, typed: string): Command {
  if (Object.hasOwn(commands, typed)) return commands[typed]!
  const [word, names] = [typed.slice(0, 40).toLowerCase(), Object.keys(commands)]
  const meant = names.find(name => name === SYNONYMS.get(word)) ?? closestWord(word, names, word.length > 4 ? 2 : 1)
  throw new UsageError(t`unknown command "${excerpt(typed, 40)}"${meant ? t`. Did you mean ${meant}?` : ''}`)
}

export function forParseArgs(options: Options): ParseArgsOptionsConfig {
  return Object.fromEntries(
    Object.entries(options).map(([name, option]) => [name, { ...option, type: option.value ? 'string' : 'boolean' }]),
  )
}

/** `common` are the options that every command takes. `rest` are further words, already known not to be options. */
export function parseInvocation(
  commands: Record<string, Command>,
  args: string[],
  common: Options = {},
  rest: string[] = [],
): Invocation {
  const options = forParseArgs(Object.assign({}, common, ...Object.values(commands).map(command => command.options)))
  let parsed: { values: Flags; positionals: string[] }
  try {
    parsed = parseArgs({ args, options, allowPositionals: true })
  } catch (error) {
    throw new UsageError(messageOf(error).split('. ')[0]!)
  }
  const [name = 'list', ...words] = [...parsed.positionals, ...rest]
  const command = commandNamed(commands, name)
  const slots = command.usage.split(' ').filter(Boolean)
  const most = command.usage.includes('…') ? Infinity : slots.length
  const foreign = Object.keys(parsed.values).find(flag => !(flag in common) && !(flag in (command.options ?? {})))
  if (foreign || words.length > most || words.length < slots.filter(slot => !slot.startsWith('[')).length) {
    const usage = t`usage: ${usageOf(name, command)}`
    throw new UsageError(foreign ? t`${name} does not take --${foreign}; ${usage}` : usage)
  }
  return { name, command, words: words as Invocation['words'], flags: parsed.values }
}

export function optionText(name: string, value: string | undefined): string {
  return value ? `--${name} ${value}` : `--${name}`
}

export function usageOf(name: string, { usage, options = {} }: Command): string {
  const own = Object.entries(options).map(([option, { value }]) => `[${optionText(option, value)}]`)
  return [name, usage, ...(own.length > 3 ? ['[OPTION…]'] : own)].filter(Boolean).join(' ')
}

export function columns(rows: readonly (readonly [string, Words])[]): Text[] {
  const width = Math.max(...rows.map(([left]) => left.length))
  return rows.map(([left, right]) => joined([`  ${left.padEnd(width)}  `, right]))
}

export function helpLines(commands: Record<string, Command>): Text[] {
  return columns(Object.entries(commands).map(([name, command]) => [usageOf(name, command), command.about]))
}
