// Why one tool is missing.
import { lacksTasks, NEEDS_TASKS, type Tool } from '../../catalog/catalog.ts'
import { similarTools } from '../../catalog/lookup.ts'
import { publicName } from '../../catalog/naming.ts'
import { toolFilter } from '../../catalog/tool-filter.ts'
import { describeFault } from '../../fault/fault.ts'
import { excerpt } from '../../fault/redact.ts'
import { loadsOnDemand, type ServerSnapshot } from '../snapshot.ts'
import { shownName } from './tool-names.ts'

export interface ToolVerdict {
  server?: string
  reason:
    | 'available'
    | 'renamed'
    | 'on-demand'
    | 'filtered'
    | 'held'
    | 'skipped'
    | 'unsupported'
    | 'server-down'
    | 'no-such-tool'
  message: string
}

/** A first start may have to download the server, which can take longer than dsh waits. */
export const STILL_STARTING = 'It is still starting. Call mcp_connect to wait for it.'

function down({ name, state, refusal, fault = refusal }: ServerSnapshot): ToolVerdict {
  const why = fault ? ` ${describeFault(fault)}` : state.tag === 'connecting' ? ` ${STILL_STARTING}` : ''
  return { server: name, reason: 'server-down', message: `The server ${name} is in the state ${state.tag}.${why}` }
}

function hasName(server: string, asked: string): (tool: { name: string }) => boolean {
  const prefix = `mcp__${server}__`
  return ({ name }) =>
    name === asked || (asked.startsWith(prefix) && [prefix + name, publicName(server, name)].includes(asked))
}

/** Whether a server lists a tool of this name, be it usable or not. */
export function isListed(servers: readonly ServerSnapshot[], asked: string): boolean {
  return servers.some(({ name, catalog }) => catalog?.tools.some(hasName(name, asked)))
}

function throughMcpCall(server: string, tool: Tool): string {
  const name = shownName(tool)
  return `mcp_call with server "${server}" and tool ${name.startsWith('"') ? name : `"${name}"`}`
}

/** Undefined if the server knows nothing of the tool. */
function verdictOf(server: ServerSnapshot, asked: string): ToolVerdict | undefined {
  const { name, spec, catalog, exposed, fault } = server
  if (!spec || !catalog) return undefined
  const say = (reason: ToolVerdict['reason'], message: string): ToolVerdict => ({ server: name, reason, message })
  const tool = catalog.tools.find(hasName(name, asked))
  if (!tool) {
    const skipped = catalog.skipped.find(hasName(name, asked))
    return (
      skipped && say('skipped', `The server ${name} lists it, but it was skipped because ${String(skipped.reason)}.`)
    )
  }
  const filter = toolFilter(spec)(tool.name)
  if (filter)
    return say('filtered', `The user's ${filter} setting for ${name} keeps it out. Only the user can change that.`)
  if (!exposed.tools.has(tool.name)) {
    return say('held', `It is new or changed, and is withheld until the user runs /mcp approve ${name}.`)
  }
  if (lacksTasks(tool, catalog)) return say('unsupported', `It cannot be run: it ${NEEDS_TASKS.english}.`)
  if (fault) return down(server)
  if (!exposed.direct.has(tool.name)) {
    const steps = `get its input schema from mcp_tool_search, then use ${throughMcpCall(name, tool)}`
    return say('on-demand', `It is loaded on demand: ${steps}.`)
  }
  const plain = tool.publicName === `mcp__${name}__${tool.name}` || tool.publicName === asked
  return plain
    ? say('available', `It is available as ${tool.publicName}.`)
    : say('renamed', `It was renamed to ${tool.publicName}.`)
}

function noSuchTool(
  suspects: readonly ServerSnapshot[],
  asked: string,
  everywhere: readonly ServerSnapshot[],
): ToolVerdict {
  const near = similarTools(suspects, asked)
  const ways = (near.length > 0 ? near : similarTools(everywhere, asked)).map(({ server, tool }) =>
    everywhere.some(({ exposed }) => exposed.direct.get(tool.name) === tool)
      ? tool.publicName
      : throughMcpCall(server, tool),
  )
  const subject = suspects.length === 1 ? `The server ${suspects[0]!.name} lists no` : 'No server lists a'
  const search = everywhere.some(loadsOnDemand) ? ' Look for it with mcp_tool_search.' : ''
  const next = ways.length > 0 ? ` Did you mean ${ways.join(', or ')}?` : search
  return { reason: 'no-such-tool', message: `${subject} tool called "${excerpt(asked, 128)}".${next}` }
}

/** `asked` may be a raw name or a public one. If `servers` have no similar name, it is looked for `everywhere`. */
export function explainTool(
  servers: readonly ServerSnapshot[],
  asked: string,
  everywhere = servers,
): [ToolVerdict, ...ToolVerdict[]] {
  const [known, ...alsoKnown] = servers.flatMap(server => verdictOf(server, asked) ?? [])
  if (known) return [known, ...alsoKnown]
  const named = servers.filter(({ name }) => asked.startsWith(`mcp__${name}__`))
  const suspects = named.length > 0 ? named : servers
  const unlisted = suspects.filter(({ catalog }) => !catalog).map(down)
  if (unlisted[0] && unlisted.length === suspects.length) return [unlisted[0], ...unlisted.slice(1)]
  return [noSuchTool(suspects, asked, everywhere), ...unlisted]
}
