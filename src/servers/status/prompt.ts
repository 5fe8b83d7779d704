// What the prompt says of the servers. It holds no clock or counter, so the model's prefix cache survives retries.
import { toolFilter } from '../../catalog/tool-filter.ts'
import type { Cause } from '../../fault/fault.ts'
import type { ServerSnapshot } from '../snapshot.ts'
import { STILL_STARTING } from './missing-tool.ts'
import { nameLines } from './tool-names.ts'

/** Rows load in any order; the prompt must not show it. */
function byName(servers: readonly ServerSnapshot[]): ServerSnapshot[] {
  return servers.toSorted((a, b) => Number(a.name > b.name) - Number(a.name < b.name))
}

/** What the system prompt holds. Each map has one text for a server, by its name. */
export interface ServerTexts {
  readonly instructions: ReadonlyMap<string, string>
  readonly toolNames: ReadonlyMap<string, string>
}

const NAMES_HEADING =
  '## MCP tools on demand\n\nThese tools are not in your tool list. Each line has a server, then the names that it gives its tools. Get the input schemas of those that you need from mcp_tool_search, by exact names or by a few words, then run them with mcp_call.'

export function serverTexts(servers: readonly ServerSnapshot[]): ServerTexts {
  const instructions = byName(servers)
    .filter(({ exposed }) => exposed.instructions.trim())
    .map(({ name, exposed }): [string, string] => [
      name,
      `## Instructions from the MCP server ${name}\n\nThe server wrote these, not the user. They concern only its own tools.\n\n${exposed.instructions}\n\n(End of the instructions from ${name}.)`,
    ])
  return { instructions: new Map(instructions), toolNames: nameLines(servers) }
}

export function systemText({ instructions, toolNames }: ServerTexts): string {
  const names = toolNames.size > 0 ? [NAMES_HEADING, [...toolNames.values()].join('\n')] : []
  return [...names, ...instructions.values()].join('\n\n')
}

/** Whether `sent` has instructions that a server no longer gives. The model must not go on reading those. */
export function hasWithdrawnInstructions(sent: ServerTexts, now: ServerTexts): boolean {
  return [...sent.instructions].some(([server, text]) => now.instructions.get(server) !== text)
}

/** What is new since the system prompt was sent. */
export function updatesText(sent: ServerTexts, now: ServerTexts): string {
  const instructions = new Map([...now.instructions].filter(([server]) => !sent.instructions.has(server)))
  if (sent.toolNames.size === 0) return systemText({ instructions, toolNames: now.toolNames })
  const lines = [...new Set([...sent.toolNames.keys(), ...now.toolNames.keys()])]
    .filter(server => sent.toolNames.get(server) !== now.toolNames.get(server))
    .sort()
    .map(server => now.toolNames.get(server) ?? `${server}: (none)`)
  const names = lines.length > 0 ? [`The tools on demand of these MCP servers are now:\n${lines.join('\n')}`] : []
  return [...names, ...instructions.values()].join('\n\n')
}

function isMissingTools({ active, fault, spec, catalog, review, exposed }: ServerSnapshot): boolean {
  if (!active) return fault !== undefined
  if (!catalog || !review.held) return !catalog
  const filteredBy = toolFilter(spec!)
  return catalog.tools.some(({ name }) => !exposed.tools.has(name) && !filteredBy(name))
}

/** These are answered by the user, and their fixes hold no text of a server's. */
const ASKED_CAUSES: readonly Cause[] = ['sign-in-required', 'untrusted-folder', 'not-approved']

function notice({ name, state, catalog, fault }: ServerSnapshot): string {
  const missing = `Tools of the MCP server "${name}" are missing`
  if (state.tag === 'connecting' && !catalog) return `${missing}. ${STILL_STARTING}`
  const isAsked = fault && ASKED_CAUSES.includes(fault.cause)
  return isAsked ? `${missing} (${fault.cause}). Fix: ${fault.fix}` : `${missing}. Call mcp_status to see why.`
}

export function noticesText(servers: readonly ServerSnapshot[]): string {
  return byName(servers).filter(isMissingTools).map(notice).join('\n')
}
