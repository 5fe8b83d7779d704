// The names of on-demand tools, as the prompt gives them. A model matches meaning and language better than an index.
import type { Tool } from '../../catalog/catalog.ts'
import { count } from '../../platform/plural.ts'
import type { ServerSnapshot } from '../snapshot.ts'

export const MAX_NAMES_BYTES = 16_000
/** The part of `MAX_NAMES_BYTES` that is left for the sentences around the names. */
const HEADING_BYTES = 500

/**
 * A name that `mcp_call` takes, and that can only be read as one name. A server's name for a tool can be any text,
 * while the public name is always plain.
 */
export function shownName({ name, publicName }: Tool): string {
  if (name.length > 128 || /[\p{C}\p{Zl}\p{Zp}<>`]/u.test(name)) return publicName
  return /^[\p{L}\p{N}_./-]+$/u.test(name) ? name : JSON.stringify(name)
}

interface NameLine {
  readonly server: string
  readonly named: string
  readonly counted: string
  /** How many more bytes `named` takes than `counted`. */
  readonly extraBytes: number
}

/** The prompt is put together for every request, while a server's tools seldom change. */
const lineCache = new WeakMap<object, NameLine>()

function nameLineOf({ name: server, exposed }: ServerSnapshot): NameLine {
  const known = lineCache.get(exposed)
  if (known) return known
  const tools = [...exposed.tools.values()].filter(({ name }) => !exposed.direct.has(name))
  const named = `${server}: ${tools.map(shownName).sort().join(', ')}`
  const counted = `${server}: (${count(tools.length, 'tool').english}, search for them)`
  const line = { server, named, counted, extraBytes: Buffer.byteLength(named) - Buffer.byteLength(counted) }
  lineCache.set(exposed, line)
  return line
}

/** One line for each server that has tools on demand, by server. Past the limit, the largest give only a count. */
export function nameLines(servers: readonly ServerSnapshot[]): Map<string, string> {
  const all = servers
    .filter(({ exposed }) => exposed.tools.size > exposed.direct.size)
    .map(nameLineOf)
    .sort((a, b) => Number(a.server > b.server) - Number(a.server < b.server))
  const lines = new Map(all.map(({ server, counted }) => [server, counted]))
  let bytes = HEADING_BYTES + Buffer.byteLength([...lines.values()].join('\n'))
  for (const { server, named, extraBytes } of all.toSorted((a, b) => a.extraBytes - b.extraBytes)) {
    bytes += extraBytes
    if (bytes > MAX_NAMES_BYTES && extraBytes > 0) break
    lines.set(server, named)
  }
  return lines
}
