// What Tab offers. It follows from the words of each command's usage, and starts no server.
import type { Option } from '../commands/command.ts'
import { splitWords } from '../platform/command-line.ts'
import type { Host } from '../platform/host.ts'
import { ignore } from '../platform/time.ts'
import { COMMON_OPTIONS, TERMINAL_COMMANDS } from './command-line.ts'

type Candidate = readonly [word: string, about?: string]

/** A name may come from a cloned repository, so only one that a shell takes as it is gets onto the line. */
const PLAIN_WORD = /^[\p{L}\p{N}_.-]+=?$/u

async function serverNames(host: Host): Promise<string[]> {
  const list = await (await import('../inventory/on-disk.ts')).listOnDisk(host)
  return list.filter(({ standing }) => standing !== 'unreadable' && standing !== 'hidden').map(({ name }) => name)
}

const keys = async (): Promise<readonly string[]> => (await import('../settings/keys.ts')).KEYS

/** What each word in capitals stands for. For any other, the shell offers files. */
const SOURCES: Record<string, (host: Host) => Promise<readonly string[]>> = {
  NAME: serverNames,
  OLD: serverNames,
  KEY: keys,
  'KEY=VALUE': async () => (await keys()).map(key => `${key}=`),
  PROFILE: async ({ home }) => (await import('../inventory/profile/installation.ts')).profileNames(home),
  CLIENT: async () => (await import('../inventory/dialects/clients.ts')).DIALECTS.map(({ id }) => id),
  async SECRET(host) {
    const { json } = await (await import('../commands/secret.ts')).listSecrets({ host })
    return json.secrets.map(({ name }) => name)
  },
}

/** `slot` is such as `[NAME|URL]` or `bash|zsh`. */
async function valuesOf(slot: string, profile: string | undefined): Promise<Candidate[]> {
  const values = slot.split(/[[\]|…]/).map(async word => {
    if (!Object.hasOwn(SOURCES, word)) return /^[a-z]+$/.test(word) ? [word] : []
    const { createTerminalHost } = await import('./terminal-host.ts')
    return SOURCES[word]!(await createTerminalHost(profile, ignore))
  })
  return (await Promise.all(values)).flat().map(value => [value])
}

async function candidatesAfter(before: readonly string[], typed: string): Promise<Candidate[]> {
  const profile = before.findLast((_, at) => before[at - 1] === '--dsh-profile')
  const words: string[] = []
  let options = COMMON_OPTIONS
  let open: Option | undefined
  for (const word of before) {
    if (!open && !word.startsWith('-') && words.push(word) === 1)
      options = { ...TERMINAL_COMMANDS[word]?.options, ...options }
    open = Object.entries(options).find(
      ([name, { short, value }]) => value && (word === `--${name}` || word === `-${short}`),
    )?.[1]
  }
  const [name, ...given] = words
  // The rest is a server's own command line.
  if (name === 'add' && given.length > 1 && !given[1]!.includes('://')) return []
  if (open) return valuesOf(open.value!, profile)
  if (typed.startsWith('-')) return Object.entries(options).map(([option, { about }]) => [`--${option}`, about])
  if (name === undefined || (name === 'help' && given.length === 0))
    return Object.entries(TERMINAL_COMMANDS).map(([word, { about }]) => [word, String(about)])
  // The NAME of these is a new one.
  if (name === 'add' || name === 'add-json') return []
  const slots = TERMINAL_COMMANDS[name]?.usage?.split(' ') ?? []
  return valuesOf(slots[given.length] ?? slots.findLast(slot => slot.includes('…')) ?? '', profile)
}

/** `line` is the command line up to the cursor. Gives a line for each candidate, with a tab before what it does. */
export async function complete(line = ''): Promise<string> {
  const [, ...before] = splitWords(line)
  const typed = /\s$/.test(line) ? '' : (before.pop() ?? '')
  const candidates = await candidatesAfter(before, typed).catch(() => [])
  const fitting = candidates.filter(([word]) => word.startsWith(typed) && !typed.includes('=') && PLAIN_WORD.test(word))
  return [...new Set(fitting.map(candidate => candidate.join('\t')))].join('\n')
}
