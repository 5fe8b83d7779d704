// What dsh lets an agent do. To ask takes as long as a third of a call, so an answer is kept while it cannot have changed.
import type { Permissions } from '../consent/calls/decide.ts'
import type { Agent, Context } from './context.ts'
import { eventLogOf, rootOf } from './features.ts'

export interface Policy extends Permissions {
  /**
   * The folder that the agent may write. From dsh 0.2.2 on it follows a worktree.
   * @see https://github.com/deepseek-ai/deepseek-harness/blob/master/docs/upgrade-guide/v0.2.2-rc.1/workspace-write-boundary-follows-root/guide.md
   */
  readonly writableRoot?: string
}

interface SandboxPolicy {
  resolve(request: Pick<Agent, 'session'>): { mode: string; workspaceRoot?: string }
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

/** The events that only record a call. Any other one, also one that we do not know, may change the policy. */
const CALL_EVENTS = new Set(['tool/call', 'tool/result', 'tool/ptc-dispatch', 'tool/ptc-dispatch-start'])

/** Reads the settings behind a preset, since a preset can have any name. A mode that we do not know is the strictest. */
function askDsh(ctx: Context, agent: Agent): Policy {
  const sandbox = (ctx.get('sandboxPolicy') as SandboxPolicy | undefined)?.resolve({ session: agent.session })
  // In `dsh web` each preset has a plan mode of its own.
  const presets = ctx.get('agentPresets') as AgentPresets | undefined
  const plan = presets?.serviceFor(agent, 'planMode') ?? (ctx.get('planMode') as PlanMode | undefined)
  return {
    mode: sandbox ? (MODES[sandbox.mode] ?? 'read-only') : 'full-access',
    planMode: plan?.get(agent).active === true,
    writableRoot: sandbox?.workspaceRoot,
  }
}

/** `seq` is how far the conversation's log has been read. */
type Answers = WeakMap<Agent, { policy: Policy; seq: number }>

/** By root context, for as long as `keepPolicies` listens there. */
const answers = new WeakMap<Context, Answers>()

/** A policy follows from the conversation's log and from dsh's services. `policyOf` reads the log, and this watches the services. */
export function keepPolicies(ctx: Context): void {
  const root = rootOf(ctx)
  const forget = (): void => void answers.set(root, new WeakMap())
  ctx.on('internal/service', forget, { global: true })
  ctx.effect(() => (forget(), () => void answers.delete(root)))
}

export function policyOf(ctx: Context, agent: Agent): Policy {
  const [log, kept] = [eventLogOf(agent), answers.get(rootOf(ctx))]
  if (!log || !kept) return askDsh(ctx, agent)
  const last = kept.get(agent)
  while (last && last.seq < log.seq && CALL_EVENTS.has(log.eventAt(last.seq)?.type ?? '')) last.seq++
  if (last?.seq === log.seq) return last.policy
  const answer = { seq: log.seq, policy: askDsh(ctx, agent) }
  kept.set(agent, answer)
  return answer.policy
}
