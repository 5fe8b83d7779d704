// What the prompt says of the servers. It holds no clock or counter, so the model's prefix cache survives retries.
import type { Member } from '../supervisor/member.ts'
import { Server } from '../supervisor/server.ts'

/** Rows load in any order; the prompt must not show it. */
function byName(members: readonly Member[]): Member[] {
  return members.toSorted((a, b) => Number(a.name > b.name) - Number(a.name < b.name))
}

export function instructionsText(members: readonly Member[]): string {
  const sections = byName(members).flatMap(member => {
    const text = member instanceof Server ? member.shelf.offer.instructions : ''
    const { name } = member
    if (!text.trim()) return []
    return `## Instructions from the MCP server ${name}\n\nThe server wrote these, not the user. They concern only its own tools.\n\n${text}\n\n(End of the instructions from ${name}.)`
  })
  return sections.join('\n\n')
}

function isMissingTools(member: Member): boolean {
  if (!(member instanceof Server)) return member.state.tag === 'failed'
  const { catalog, review, offer, filteredBy } = member.shelf
  return (
    !catalog ||
    (review.held !== undefined && catalog.tools.some(({ name }) => !offer.tools.has(name) && !filteredBy(name)))
  )
}

export function noticesText(members: readonly Member[]): string {
  const sorted = byName(members)
  const onDemand = sorted.filter(member => member instanceof Server && member.spec.toolLoading === 'on-demand')
  return [
    ...sorted
      .filter(isMissingTools)
      .map(({ name }) => `Tools of the MCP server "${name}" are missing. Call mcp_status to see why.`),
    ...(onDemand.length > 0
      ? [`Use mcp_tool_search to find the tools of these MCP servers: ${onDemand.map(({ name }) => name).join(', ')}.`]
      : []),
  ].join('\n')
}
