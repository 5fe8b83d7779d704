// Asking before a tool runs, with the permissions that dsh has for the conversation.
import type { Tool } from '../../catalog/catalog.ts'
import type { JsonObject } from '../../platform/json.ts'
import type { Server } from '../../supervisor/server.ts'
import type { Permissions } from '../../tool-approval/decide.ts'
import { ApprovalGate, type Approver } from '../../tool-approval/gate.ts'
import type { Agent, Context, ToolExecution } from '../context.ts'
import { topConversation } from '../conversation.ts'
import { homeOf } from '../dsh-host.ts'
import { prompterOf } from '../ui/cards.ts'

interface SandboxPolicy {
  resolve(request: Pick<Agent, 'session'>): { mode: string }
}

interface PlanMode {
  get(agent: Agent): { active: boolean }
}

interface AgentPresets {
  serviceFor(agent: Agent, name: 'planMode'): PlanMode | undefined
}

const MODES: Record<string, Permissions['mode']> = {
  'workspace-write': 'workspace-write',
  'danger-full-access': 'full-access',
}

/** Reads the settings behind a preset, since a preset can have any name. A mode that we do not know is the strictest. */
function permissionsOf(ctx: Context, agent: Agent | undefined): Permissions {
  if (!agent?.session) return { mode: 'full-access', planMode: false }
  const sandbox = ctx.get('sandboxPolicy') as SandboxPolicy | undefined
  // In `dsh web` each preset has a plan mode of its own.
  const presets = ctx.get('agentPresets') as AgentPresets | undefined
  const plan = presets?.serviceFor(agent, 'planMode') ?? (ctx.get('planMode') as PlanMode | undefined)
  return {
    mode: sandbox ? (MODES[sandbox.resolve({ session: agent.session }).mode] ?? 'read-only') : 'full-access',
    planMode: plan?.get(agent).active === true,
  }
}

function approverOf(ctx: Context, { agent, signal }: ToolExecution): Approver {
  const conversation = agent && topConversation(ctx, agent)
  return {
    signal,
    conversation,
    permissions: () => permissionsOf(ctx, conversation),
    get prompter() {
      return prompterOf(ctx, conversation)
    },
  }
}

const gates = new WeakMap<Server, ApprovalGate>()

/**
 * Waits until the call is allowed, and gives the `checkTool` of its `Caller`. It runs in the tool's own body, which
 * every path leads to, `mcp_call` and Code Mode included, and after dsh's guards, so the user is not asked about a call that dsh would refuse.
 * dsh's own `ask` would not do: it has no "always", and reports that the user refused where nobody was asked.
 */
export async function approveCall(
  ctx: Context,
  server: Server,
  registered: Tool,
  args: JsonObject,
  exec: ToolExecution,
): Promise<(tool: Tool) => void> {
  const { spec, exposed } = server.snapshot
  const gate = gates.get(server) ?? new ApprovalGate(server, spec!, { home: homeOf(ctx), cwd: process.cwd() })
  gates.set(server, gate)
  // A tool is not registered again when only its destructiveHint changes.
  const tool = exposed.tools.get(registered.name) ?? registered
  const approver = approverOf(ctx, exec)
  await gate.admit(tool, args, approver)
  return current => gate.checkUnchanged(tool, current, approver)
}
