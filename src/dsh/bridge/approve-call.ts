// Asking before a tool runs, with the permissions that dsh has for the conversation.
import { randomUUID } from 'node:crypto'
import type { Tool } from '../../catalog/catalog.ts'
import { findTool } from '../../catalog/lookup.ts'
import { isObject, type JsonObject, parseJson } from '../../platform/json/json.ts'
import type { Server } from '../../servers/server.ts'
import type { Permissions } from '../../consent/calls/decide.ts'
import { ApprovalGate, type Approver, type ToolCall } from '../../consent/calls/gate.ts'
import type { Context, ToolExecution } from '../context.ts'
import { subagentName, writtenCalls } from '../conversation.ts'
import { createHost } from '../dsh-host.ts'
import { policyOf } from '../policy.ts'
import { deciderFor } from '../workspaces/workspace.ts'

const UNRESTRICTED: Permissions = { mode: 'full-access', planMode: false }

/** dsh runs calls that may write one after another, so without this the user would get a card for each. */
function laterCalls(server: Server, exec: ToolExecution): ToolCall[] {
  const written = writtenCalls(exec)
  const at = written.findIndex(({ id }) => id === exec.rootCallId)
  return written.slice(at === -1 ? written.length : at + 1).flatMap(({ id, name, arguments: text }) => {
    const given = parseJson(text)
    if (!isObject(given)) return []
    const isNested = name === 'mcp_call' && given.server === server.name && typeof given.tool === 'string'
    const tool = findTool(server.snapshot, isNested ? (given.tool as string) : name)
    const args = isNested ? given.arguments : given
    if (!tool || !isObject(args) || (!isNested && name !== tool.publicName)) return []
    return { id: isNested ? nestedCallId(id) : id, tool, args, from: subagentName(exec.agent) }
  })
}

export const nestedCallId = (outer: string): string => `${outer}:mcp`

/** Calls from no conversation share what the user allows for one. */
const NO_CONVERSATION_ID = randomUUID()

function approverOf(ctx: Context, server: Server, exec: ToolExecution): Approver {
  const decider = deciderFor(ctx, exec.agent, exec.signal)
  return Object.assign(decider, {
    conversationId: decider.conversation?.session?.id ?? NO_CONVERSATION_ID,
    permissions: () => (decider.conversation?.session ? policyOf(ctx, decider.conversation) : UNRESTRICTED),
    laterCalls: () => laterCalls(server, exec),
  })
}

const gates = new WeakMap<Server, ApprovalGate>()

/**
 * Sends the call once it is allowed. This runs in the tool's own body, which every path leads to, `mcp_call` and Code
 * Mode included, and after dsh's guards, so the user is not asked about a call that dsh would refuse.
 * dsh's own `ask` would not do: it has no "always", and reports that the user refused where nobody was asked.
 */
export function sendIfAllowed<T>(
  ctx: Context,
  server: Server,
  { tool, args }: { tool: Tool; args: JsonObject },
  exec: ToolExecution,
  send: (checkTool: (tool: Tool) => void) => Promise<T>,
): Promise<T> {
  const gate = gates.get(server) ?? new ApprovalGate(server, server.spec!, createHost(ctx, new Set()))
  gates.set(server, gate)
  const call = {
    id: exec.callId,
    tool,
    args,
    // A getter, because most calls need no card.
    get from() {
      return subagentName(exec.agent)
    },
  }
  return gate.run(call, approverOf(ctx, server, exec), send)
}
