// dsh's agents, by workspace.
import type { Decider } from '../../platform/host.ts'
import type { Server } from '../../supervisor/server.ts'
import { realFolder } from '../../workspace/folder.ts'
import type { Agent, Context, ToolExecution } from '../context.ts'
import { topConversation, workspaceOf } from '../conversation.ts'
import { prompterOf } from '../ui/cards.ts'

const workspaces = new WeakMap<object, string | undefined>()

/** `scope` is an agent, or any other key of a scope, which has no workspace. */
export function realWorkspaceOf(ctx: Context, scope: object | undefined): string | undefined {
  if (!scope) return undefined
  if (!workspaces.has(scope)) {
    const folder = (scope as Partial<Agent>).session?.header && workspaceOf(ctx, scope as Agent)
    workspaces.set(scope, folder ? realFolder(folder) : undefined)
  }
  return workspaces.get(scope)
}

/** Who decides on the agent's workspace. dsh shows no card of a subagent, so it is asked in the top conversation. */
export function deciderFor(ctx: Context, agent: Agent, signal: AbortSignal): Decider {
  const conversation = topConversation(ctx, agent)
  return {
    signal,
    conversation,
    get prompter() {
      return prompterOf(ctx, conversation)
    },
  }
}

/** The server as the caller's workspace has it, once the user has had the chance to let it run there. */
export async function serverForCall(ctx: Context, server: Server, { agent, signal }: ToolExecution): Promise<Server> {
  const called = server.forWorkspace(realWorkspaceOf(ctx, agent))
  if (agent) await called.askToRun?.(deciderFor(ctx, agent, signal))
  return called
}

/** Subagents count too, since a parent can be idle while its child works. */
export function isBusy(ctx: Context, workspace: string): boolean {
  const agents = ctx.get('agents')?.list() ?? []
  return agents.some(agent => agent.status === 'running' && realWorkspaceOf(ctx, agent) === workspace)
}
