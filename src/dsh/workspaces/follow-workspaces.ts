// Starts a workspace's servers in time for a conversation's request, and tells the model where they run.
import type { AssembleContext } from '@deepseek-ai/dsh-system-prompt'
import type { Decider } from '../../platform/host.ts'
import { realPath } from '../../platform/paths.ts'
import { abortable, ignore, settlesWithin } from '../../platform/time.ts'
import type { ServerInWorkspace } from '../../servers/server.ts'
import { TrustStore } from '../../consent/folders/trust-store.ts'
import { offerHostsOfFailedStarts } from '../bridge/blocked-hosts.ts'
import type { Agent, Context } from '../context.ts'
import { fixesToolsBeforePrompt, instructionsOrder, workingDirectoryOf } from '../features.ts'
import type { ServerRegistry } from '../server-registry.ts'
import type { Projects } from './projects.ts'
import { currentWorkspaceOf, deciderFor, realWorkspaceOf } from './workspace.ts'

/** dsh's page waits for a new agent, and so for us. */
const NEW_AGENT_WAIT_MS = 5000
const TOOLS_COME_LATER =
  'More MCP tools have just become available. You get them with your next step: to see them, call any tool.'

function movedNotice(ctx: Context, registry: ServerRegistry, { scope, agent }: AssembleContext): string | undefined {
  const current = agent && workingDirectoryOf(ctx, agent)
  if (!current || realPath(current) === realWorkspaceOf(ctx, agent)) return undefined
  const names = registry.visibleTo(scope).flatMap(({ name, snapshot }) => (snapshot.workspace ? name : []))
  if (names.length === 0) return undefined
  return `These MCP servers run in the conversation's workspace, and have not followed your working directory: ${names.sort().join(', ')}. Their relative paths start at the workspace.`
}

/** Resolves to whether the conversation's servers have changed meanwhile. With no `decider`, the user is asked nothing. */
async function enterWorkspace(
  ctx: Context,
  registry: ServerRegistry,
  projects: Projects,
  agent: Agent,
  decider?: Decider,
): Promise<boolean> {
  const following = () => registry.visibleTo(agent).filter(server => server.enter !== undefined)
  projects.attach(agent)
  // The user may have just decided in a terminal, and the file watch would report that too late for this request.
  if (following().length > 0) await TrustStore.of(registry.host.home).reload()
  const entering = Promise.allSettled(following().map(async server => server.enter?.(decider)))
  // The question about the folder comes first, since a "no" takes back what the user says to the project's entries.
  if (following().some(({ snapshot }) => snapshot.fault?.cause === 'untrusted-folder')) await entering
  await Promise.allSettled([entering, projects.enter(agent, decider)])
  if (decider) await offerHostsOfFailedStarts(ctx, registry.visibleTo(agent), agent, decider)
  const refit = (server: ServerInWorkspace): boolean => registry.bridgeOf(server, agent).followWorkspace(agent, server)
  return agent.ctx !== undefined && following().filter(server => !server.spec?.workspaces && refit(server)).length > 0
}

export function followWorkspaces(ctx: Context, registry: ServerRegistry, projects: Projects): void {
  const prompt = ctx.systemPrompt
  /** dsh has collected the tools before it calls a listener, so servers that start there need a second assembly. */
  const repeated = new WeakSet<AssembleContext>()
  const withLateTools = new WeakSet<AssembleContext>()
  prompt.variable('mcp_plus_folders', context =>
    [movedNotice(ctx, registry, context), withLateTools.has(context) && TOOLS_COME_LATER].filter(Boolean).join('\n'),
  )
  prompt.context({ name: 'mcp-client-plus:folders', order: instructionsOrder(ctx), text: '{{mcp_plus_folders}}' })

  const stateOf = (agent: Agent): unknown[] =>
    registry.visibleTo(agent).flatMap(server => {
      const { catalog, state, workspace } = server.snapshot
      return [server, catalog, state.tag, workspace]
    })
  const directTools = (agent: Agent): number =>
    registry.visibleTo(agent).reduce((sum, { snapshot }) => sum + snapshot.exposed.direct.size, 0)

  ctx.on('agent/created', ({ agent }) => {
    projects.attach(agent)
    if (fixesToolsBeforePrompt(ctx))
      return settlesWithin(NEW_AGENT_WAIT_MS, enterWorkspace(ctx, registry, projects, agent))
  })
  ctx.on(
    'system-prompt/assemble',
    async (_assembly, context, next) => {
      const { agent, signal = new AbortController().signal } = context
      if (!agent || repeated.delete(context)) return next()
      const [before, toolsBefore] = [stateOf(agent), directTools(agent)]
      currentWorkspaceOf(ctx, agent)
      const entering = enterWorkspace(ctx, registry, projects, agent, deciderFor(ctx, agent, signal))
      const isRefitted = await abortable(entering, signal).catch(ignore)
      const after = stateOf(agent)
      if (!isRefitted && after.length === before.length && after.every((value, at) => value === before[at]))
        return next()
      if (fixesToolsBeforePrompt(ctx) && directTools(agent) > toolsBefore) withLateTools.add(context)
      repeated.add(context)
      return prompt.assemble(context)
    },
    { prepend: true },
  )
}
