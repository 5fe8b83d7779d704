// Finding tools by name: exactly, or by a name that is nearly right.
import { distance } from 'fastest-levenshtein'
import type { ExposedTools, Tool } from './catalog.ts'

export interface Hit {
  readonly server: string
  readonly tool: Tool
}

/** A server's snapshot is one. */
interface Toolbox {
  readonly name: string
  readonly exposed: ExposedTools
}

const MAX_SIMILAR = 3
const MAX_COMPARED_CHARS = 200

export function hitsOf({ name, exposed }: Toolbox): Hit[] {
  return [...exposed.tools.values()].map(tool => ({ server: name, tool }))
}

/** What follows the server's name, in the ways that models write both in one word. */
function withoutServer(asked: string, server: string): string | undefined {
  const prefixes = [`mcp__${server}__`, `${server}__`, `${server}/`, `${server}.`, `${server}: `, `${server}:`]
  const prefix = prefixes.find(start => asked.startsWith(start))
  return prefix && asked.slice(prefix.length)
}

/** By the server's own name for it, with or without the server in front, or by its public name. */
export function findTool({ name, exposed: { tools } }: Toolbox, asked: string): Tool | undefined {
  const found = tools.get(asked) ?? tools.get(withoutServer(asked, name) ?? asked)
  if (found || !asked.startsWith(`mcp__${name}__`)) return found
  return [...tools.values()].find(({ publicName }) => publicName === asked)
}

export function toolsNamed(servers: readonly Toolbox[], asked: string): Hit[] {
  return servers.flatMap(server => {
    const tool = findTool(server, asked)
    return tool ? { server: server.name, tool } : []
  })
}

const lettersOf = (name: string): string =>
  name
    .slice(0, MAX_COMPARED_CHARS)
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '')

/** The closest names, if any differ only in case, punctuation, a few letters or the server. */
export function similarTools(servers: readonly Toolbox[], asked: string): Hit[] {
  const unprefixed = servers.map(({ name }) => withoutServer(asked, name)).find(Boolean)
  const wanted = lettersOf(unprefixed ?? asked.replace(/^mcp__.+?__/, ''))
  if (!wanted) return []
  const allowed = Math.min(3, Math.floor(wanted.length / 4))
  const near = servers
    .flatMap(hitsOf)
    .map(hit => ({ hit, edits: distance(wanted, lettersOf(hit.tool.name)) }))
    .filter(({ edits }) => edits <= allowed)
    .sort((a, b) => a.edits - b.edits)
  return near
    .filter(({ edits }) => edits === near[0]!.edits)
    .slice(0, MAX_SIMILAR)
    .map(({ hit }) => hit)
}
