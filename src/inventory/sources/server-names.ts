// Other clients allow any text as a server's name. Here it becomes a valid serverName that is readable and distinct.
import { digest } from '../../platform/json/json.ts'
import { SERVER_NAME } from '../../settings/schema.ts'

const MAX_LENGTH = 32
const SUFFIX_LENGTH = 4

export interface Unnamed {
  /** What the user or the other client calls it. */
  readonly label: string
  /** The name that it has had so far. It stays, unless another server in the list has had the same. */
  readonly established?: string
  /** Tells apart servers of the same label. */
  readonly scope?: string
}

/** The name that version 0.1.0 made from a key. Tool names, rules and sign-ins depend on it. */
export function establishedName(key: string): string | undefined {
  const name = key.replace(/[^\w-]+/g, '-').replace(/^-|-$/g, '')
  return name.slice(-MAX_LENGTH) || undefined
}

async function inLatinLetters(text: string): Promise<string> {
  if (/^[\x20-\x7e]*$/.test(text)) return text
  const [{ pinyin }, { default: anyAscii }] = await Promise.all([import('pinyin-pro'), import('any-ascii')])
  const spell = (run: string): string => ` ${pinyin(run, { toneType: 'none', v: true, separator: '' })} `
  return anyAscii(text.replace(/\p{Script=Han}+/gu, spell))
}

function cutAtWord(name: string, length: number): string {
  if (name.length <= length) return name
  const end = name.slice(0, length + 1).search(/[-_][^-_]*$/)
  return name.slice(0, end > length / 2 ? end : length)
}

/** A long name loses its publisher first, then the words that every server has, and then its end. */
export async function readableName(label: string): Promise<string> {
  if (SERVER_NAME.test(label)) return label
  const text = await inLatinLetters(label.slice(0, 256))
  const joined = (part: string): string => (part.match(/\w+/g) ?? []).join('-')
  const withoutFiller = (part: string): string => joined(part.replace(/\b(mcp|server)\b/gi, ''))
  const last = text.slice(text.lastIndexOf('/') + 1)
  const own = withoutFiller(last) ? last : text
  const fitting = [joined(text), joined(own), withoutFiller(own)].find(name => SERVER_NAME.test(name))
  return fitting ?? (cutAtWord(withoutFiller(own), MAX_LENGTH) || 'server')
}

/** The suffix comes from the server and not from its position, so that a name cannot pass to another server. */
export function withSuffix(name: string, identity: unknown): string {
  return `${cutAtWord(name, MAX_LENGTH - SUFFIX_LENGTH - 1)}-${digest(identity).slice(0, SUFFIX_LENGTH)}`
}

export async function serverNames(servers: readonly Unnamed[]): Promise<string[]> {
  const holders = Map.groupBy(servers, ({ established }) => established)
  const wanted = await Promise.all(
    servers.map(async server => {
      const { label, established, scope } = server
      const stays = established !== undefined && holders.get(established)!.length === 1
      const name = stays ? established : await readableName(label)
      return { server, name, hasPriority: stays || (name === label && scope === undefined) }
    }),
  )
  const rivals = Map.groupBy(wanted, ({ name }) => name)
  const taken = new Set(rivals.keys())
  const winners = new Set(
    [...rivals.values()].map(all => (all.length === 1 ? all[0] : all.find(one => one.hasPriority))),
  )
  return wanted.map(one => {
    if (winners.has(one)) return one.name
    let name = withSuffix(one.name, [one.server.label, one.server.scope])
    while (taken.has(name)) name = withSuffix(one.name, [name, taken.size])
    taken.add(name)
    return name
  })
}
