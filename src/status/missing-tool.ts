// Why one tool is missing.
import { publicName } from '../catalog/naming.ts'
import { describeFault } from '../fault/fault.ts'
import { excerpt } from '../fault/redact.ts'
import type { Member } from '../supervisor/member.ts'
import { Server } from '../supervisor/server.ts'
import { faultOf } from '../supervisor/state.ts'

export interface ToolVerdict {
  server?: string
  reason: 'available' | 'renamed' | 'on-demand' | 'filtered' | 'held' | 'skipped' | 'server-down' | 'no-such-tool'
  message: string
}

function down({ name, state }: Member): ToolVerdict {
  const fault = faultOf(state)
  const why = fault ? ` ${describeFault(fault)}` : ''
  return { server: name, reason: 'server-down', message: `The server ${name} is in the state ${state.tag}.${why}` }
}

/** Undefined if the server knows nothing of the tool. */
function verdictOf(server: Server, asked: string): ToolVerdict | undefined {
  const { name, shelf, spec } = server
  const matches = (tool: { name: string }): boolean =>
    [tool.name, `mcp__${name}__${tool.name}`, publicName(name, tool.name)].includes(asked)
  const say = (reason: ToolVerdict['reason'], message: string): ToolVerdict => ({ server: name, reason, message })
  const tool = shelf.catalog?.tools.find(matches)
  if (!tool) {
    const skipped = shelf.catalog?.skipped.find(matches)
    return skipped && say('skipped', `The server ${name} lists it, but it was skipped because ${skipped.reason}.`)
  }
  const filter = shelf.filteredBy(tool.name)
  if (filter) return say('filtered', `The user's ${filter} setting for ${name} keeps it out.`)
  if (!shelf.offer.tools.has(tool.name)) {
    return say('held', `It is new or changed, and is withheld until the user runs /mcp approve ${name}.`)
  }
  if (faultOf(server.state)) return down(server)
  if (spec.toolLoading === 'on-demand') {
    return say(
      'on-demand',
      `It is loaded on demand: use mcp_call with server "${name}" and tool ${JSON.stringify(excerpt(tool.name, 128))}.`,
    )
  }
  const plain = tool.publicName === `mcp__${name}__${tool.name}` || tool.publicName === asked
  return plain
    ? say('available', `It is available as ${tool.publicName}.`)
    : say('renamed', `It was renamed to ${tool.publicName}.`)
}

/** `asked` may be a raw name or a public one. */
export function explainTool(members: readonly Member[], asked: string): ToolVerdict[] {
  const known = members.flatMap(member => (member instanceof Server && verdictOf(member, asked)) || [])
  if (known.length > 0) return known
  const named = members.filter(({ name }) => asked.startsWith(`mcp__${name}__`))
  const suspects = named.length > 0 ? named : members
  const unlisted = suspects.filter(member => !(member instanceof Server && member.shelf.catalog))
  if (unlisted.length === suspects.length && unlisted.length > 0) return unlisted.map(down)
  return [
    { reason: 'no-such-tool', message: `No server lists a tool called "${excerpt(asked, 128)}".` },
    ...unlisted.map(down),
  ]
}
