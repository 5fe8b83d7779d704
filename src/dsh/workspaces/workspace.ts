// dsh's agents, by workspace.
import type { Decider } from '../../platform/host.ts'
import type { Server } from '../../servers/server.ts'
import { projectFolderOf } from '../../consent/folders/folder.ts'
import type { Agent, Context, ToolExecution } from '../context.ts'
import { topConversation, workspaceOf } from '../conversation.ts'
import { prompterOf } from '../ui/cards.ts'

const workspaces = new WeakMap<object, string | undefined>()

/** Looks again, since dsh can move a conversation. `scope` is an agent, or any other key of a scope, which has no workspace. */
export function currentWorkspaceOf(ctx: Context, scope: object): string | undefined {
  workspaces.set(scope, (scope as Partial<Agent>).session?.header && workspaceOf(ctx, scope as Agent))
  return workspaces.get(scope)
}

/** As it was at the agent's last request or call. */
export function realWorkspaceOf(ctx: Context, scope: object | undefined): string | undefined {
  return scope && (workspaces.has(scope) ? workspaces.get(scope) : currentWorkspaceOf(ctx, scope))
}

/** Who decides for the agent. dsh shows no card of a subagent, so it is asked in the top conversation. */
export function deciderFor(
  ctx: Context,
  agent: Agent | undefined,
  signal: AbortSignal,
): Decider & { conversation?: Agent } {
  const conversation = agent && topConversation(ctx, agent)
  return {
    signal,
    conversation,
    get prompter() {
      return prompterOf(ctx, agent)
    },
  }
}

/** The server as the caller's workspace has it, once the user has had the chance to let it run there. */
export async function serverForCall(ctx: Context, server: Server, { agent, signal }: ToolExecution): Promise<Server> {
  const { spec } = server
  if (!agent || !spec?.command) return server
  const workspace = currentWorkspaceOf(ctx, agent)
  if (spec.project && workspace && projectFolderOf(workspace) !== spec.project)
    throw new Error(
      `${server.name} is a server of the folder that this conversation has just left. The tool was not run.`,
    )
  const called = server.forWorkspace(workspace)
  await called.askToRun?.(deciderFor(ctx, agent, signal))
  return called
}

/** Subagents count too, since a parent can be idle while its child works. */
export function isBusy(ctx: Context, isMeant: (workspace: string) => boolean): boolean {
  const running = (ctx.get('agents')?.list() ?? []).filter(({ status }) => status === 'running')
  return running.some(agent => isMeant(realWorkspaceOf(ctx, agent) ?? ''))
}
