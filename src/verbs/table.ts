// The verbs that `/mcp` and `dsh-mcp` share, and how words become a call of one.
import { parseArgs, type ParseArgsOptionsConfig } from 'node:util'
import { messageOf } from '../fault/fault.ts'
import { excerpt } from '../fault/redact.ts'
import { login, logout, logoutAll } from './account.ts'
import { approve } from './approve.ts'
import { get, list, tools } from './inspect.ts'
import { prompt, prompts } from './prompts.ts'
import { type Report, type Scene, UsageError } from './verb.ts'

export type Flags = Record<string, string | boolean | (string | boolean)[] | undefined>

export interface Verb {
  /** Its words after the verb. Each word in capitals and outside brackets is required. */
  readonly usage: string
  readonly about: string
  readonly flags?: ParseArgsOptionsConfig
  /** It shows live state, so a front that has none connects first. */
  readonly showsState?: boolean
  run(scene: Scene, words: [string, string, ...string[]], flags: Flags): Report | Promise<Report>
}

const on = { type: 'boolean' } as const

export const SHARED_VERBS: Record<string, Verb> = {
  list: { usage: '', about: 'the state of every server (the default)', showsState: true, run: list },
  get: { usage: 'NAME', about: 'one server in detail', showsState: true, run: (scene, [name]) => get(scene, name) },
  tools: { usage: 'NAME', about: "a server's tools", showsState: true, run: (scene, [name]) => tools(scene, name) },
  login: {
    usage: 'NAME [--no-browser] [--device]',
    about: 'sign in',
    flags: { 'no-browser': on, device: on },
    run: (scene, [name], flags) =>
      login(scene, name, { browser: !flags['no-browser'], device: flags.device ? true : undefined }),
  },
  logout: {
    usage: '[NAME] [--all]',
    about: 'revoke and forget a sign-in, or those of all profiles',
    flags: { all: on },
    run(scene, [name], { all }) {
      if (!all === !name) throw new UsageError('logout takes either a NAME or --all')
      return all ? logoutAll(scene) : logout(scene, name)
    },
  },
  doctor: {
    usage: '[NAME|URL]',
    about: 'find the first fault, and its fix',
    run: async (scene, [subject]) => (await import('./doctor.ts')).doctor(scene, subject),
  },
  approve: { usage: 'NAME', about: 'show and accept changed tools', run: (scene, [name]) => approve(scene, name) },
  prompts: { usage: 'NAME', about: "a server's prompts", run: (scene, [name]) => prompts(scene, name) },
  prompt: {
    usage: 'NAME PROMPT [k=v…]',
    about: 'use a prompt',
    run: (scene, [name, promptName, ...pairs]) => prompt(scene, name, promptName, pairs),
  },
}

export interface Invocation {
  readonly name: string
  readonly verb: Verb
  readonly words: [string, string, ...string[]]
  readonly flags: Flags
}

/** `common` are the flags that every verb takes. `rest` are further words, already known not to be flags. */
export function parseInvocation(
  verbs: Record<string, Verb>,
  args: string[],
  common: ParseArgsOptionsConfig = {},
  rest: string[] = [],
): Invocation {
  const options = Object.assign({}, common, ...Object.values(verbs).map(({ flags }) => flags))
  let parsed: { values: Flags; positionals: string[] }
  try {
    parsed = parseArgs({ args, options, allowPositionals: true })
  } catch (error) {
    throw new UsageError(messageOf(error).split('. ')[0])
  }
  const [name = 'list', ...words] = [...parsed.positionals, ...rest]
  const verb = Object.hasOwn(verbs, name) ? verbs[name] : undefined
  if (!verb) throw new UsageError(`"${excerpt(name, 40)}" is not a verb`)
  const slots = verb.usage
    .replace(/\[--[^\]]*\]/g, '')
    .split(' ')
    .filter(Boolean)
  const most = slots.some(slot => slot.includes('…')) ? Infinity : slots.length
  const foreign = Object.keys(parsed.values).some(flag => !(flag in common) && !(flag in (verb.flags ?? {})))
  if (foreign || words.length > most || words.length < slots.filter(slot => !slot.startsWith('[')).length) {
    throw new UsageError(`usage: ${name} ${verb.usage}`.trim())
  }
  return { name, verb, words: words as Invocation['words'], flags: parsed.values }
}

export function helpLines(verbs: Record<string, Verb>): string[] {
  const rows = Object.entries(verbs).map(([name, { usage, about }]) => [`${name} ${usage}`, about] as const)
  const width = Math.max(...rows.map(([left]) => left.length))
  return rows.map(([left, about]) => `  ${left.padEnd(width)}  ${about}`)
}
