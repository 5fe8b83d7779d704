// Starts a workspace's servers in time for a conversation's request, and tells the model where they run.
import type { AssembleContext } from '@deepseek-ai/dsh-system-prompt'
import type { Decider } from '../../platform/host.ts'
import { abortable, ignore } from '../../platform/time.ts'
import { realFolder } from '../../workspace/folder.ts'
import { TrustStore } from '../../workspace/trust-store.ts'
import type { Agent, Context } from '../context.ts'
import { homeOf } from '../dsh-host.ts'
import { instructionsOrder, workingDirectoryOf } from '../features.ts'
import type { ServerRegistry } from '../server-registry.ts'
import type { Projects } from './projects.ts'
import { deciderFor, realWorkspaceOf } from './workspace.ts'

function folderNotices(ctx: Context, registry: ServerRegistry, { scope, agent }: AssembleContext): string {
  const snapshots = registry.visibleTo(scope).map(({ snapshot }) => snapshot)
  const namesOf = (key: 'workspace' | 'emptyFolderNote'): string =>
    snapshots
      .flatMap(snapshot => (snapshot[key] ? snapshot.name : []))
      .sort()
      .join(', ')
  const [inWorkspace, inEmptyFolder] = [namesOf('workspace'), namesOf('emptyFolderNote')]
  const workspace = realWorkspaceOf(ctx, agent)
  const current = inWorkspace && agent && workingDirectoryOf(ctx, agent)
  const hasMoved = current && realFolder(current) !== workspace
  const willAsk = workspace && ctx.get('webServer') && TrustStore.of(homeOf(ctx)).trusts(workspace) === undefined
  const fix = willAsk
    ? 'Your first call asks the user to trust it.'
    : 'The user can change that with /mcp trust, or dsh-mcp trust in a terminal.'
  return [
    inEmptyFolder &&
      `The user has not trusted this workspace, so these MCP servers run in an empty folder, and relative paths do not lead here: ${inEmptyFolder}. You can still use them. ${fix}`,
    hasMoved &&
      `These MCP servers run in the conversation's workspace, and have not followed your working directory: ${inWorkspace}. Their relative paths start at the workspace.`,
  ]
    .filter(Boolean)
    .join('\n')
}

/** Resolves to whether the conversation's servers have changed meanwhile. */
async function enterWorkspace(
  registry: ServerRegistry,
  projects: Projects,
  agent: Agent,
  decider: Decider,
): Promise<boolean> {
  const current = (): unknown[] =>
    registry.visibleTo(agent).flatMap(server => {
      const { catalog, state, workspace } = server.snapshot
      return [server, catalog, state.tag, workspace]
    })
  const before = current()
  const following = registry.visibleTo(agent).filter(server => server.enter !== undefined)
  // The user may have just decided in a terminal, and the file watch would report that too late for this request.
  if (following.length > 0) await TrustStore.of(registry.host.home).reload()
  const entering = following.map(async server => server.enter?.())
  await Promise.allSettled([...entering, projects.enter(agent, decider)])
  const refitted = registry
    .visibleTo(agent)
    .filter(server => agent.ctx && server.enter && registry.bridgeOf(server, agent).followWorkspace(agent, server))
  const after = current()
  return refitted.length > 0 || after.length !== before.length || after.some((value, at) => value !== before[at])
}

export function followWorkspaces(ctx: Context, registry: ServerRegistry, projects: Projects): void {
  const prompt = ctx.systemPrompt
  prompt.variable('mcp_plus_folders', context => folderNotices(ctx, registry, context))
  prompt.context({ name: 'mcp-client-plus:folders', order: instructionsOrder(ctx), text: '{{mcp_plus_folders}}' })

  // dsh has collected the tools before it calls a listener, so servers that start here need a second assembly.
  const repeated = new WeakSet<AssembleContext>()
  ctx.on(
    'system-prompt/assemble',
    async (_assembly, context, next) => {
      const { agent, signal = new AbortController().signal } = context
      if (!agent || repeated.delete(context)) return next()
      const entering = enterWorkspace(registry, projects, agent, deciderFor(ctx, agent, signal))
      const hasChanged = await abortable(entering, signal).catch(ignore)
      if (!hasChanged) return next()
      repeated.add(context)
      return prompt.assemble(context)
    },
    { prepend: true },
  )
}
