// Offers the user the hosts that a server's sandbox has blocked, during a call or a start that failed.
import type { Caller } from '../../calls/caller.ts'
import { type ToolValue, withNotes } from '../../calls/results/result.ts'
import { Fault } from '../../fault/fault.ts'
import type { Text } from '../../language/text.ts'
import type { Decider } from '../../platform/host.ts'
import type { Server } from '../../servers/server.ts'
import type { Agent, Context, ToolExecution } from '../context.ts'
import { createHost } from '../dsh-host.ts'
import { deciderFor } from '../workspaces/workspace.ts'

/** A project's file is not ours to widen, so its servers get no card. */
function getsCards({ spec }: Server): boolean {
  return spec?.sandbox !== undefined && !spec.project
}

/** `server` is the whole server, and not its copy for a workspace. Resolves to a note for the model, if any was allowed. */
async function offer(
  ctx: Context,
  server: Server,
  blocked: readonly string[],
  agent: Agent | undefined,
  decider: Decider,
): Promise<Text | undefined> {
  if (blocked.length === 0 || decider.signal.aborted) return undefined
  const { offerHosts } = await import('./allow-host.ts')
  const { root } = ctx
  // The model's next call must find the tool.
  const hasRestarted = (): boolean =>
    server.snapshot.state.tag === 'removed' &&
    root
      .get('mcpClientPlus')
      ?.servers(agent)
      .some(({ name, toolCount, fault }) => name === server.name && (toolCount > 0 || fault)) === true
  return offerHosts(server, blocked, decider, createHost(ctx, new Set()), hasRestarted)
}

/** A server that could not start has no tools, so no call would bring the card. */
export async function offerHostsOfFailedStarts(
  ctx: Context,
  servers: readonly Server[],
  agent: Agent,
  decider: Decider,
): Promise<void> {
  for (const server of servers) {
    const blocked = getsCards(server) && server.snapshot.fault?.details.blockedHosts
    if (blocked) await offer(ctx, server.forWorkspace(undefined), blocked, agent, decider)
  }
}

export async function withHostOffers(
  ctx: Context,
  server: Server,
  exec: ToolExecution,
  call: (onBlockedHost: Caller['onBlockedHost']) => Promise<ToolValue>,
): Promise<ToolValue> {
  if (!getsCards(server)) return call(undefined)
  const blocked: string[] = []
  const { agent, signal } = exec
  const offerBlocked = (): Promise<Text | undefined> =>
    offer(ctx, server, blocked, agent, deciderFor(ctx, agent, signal))
  const value = await call(host => blocked.push(host)).catch(async (error: unknown) => {
    const note = await offerBlocked()
    if (note && error instanceof Fault) throw new Fault(error.cause, error.words.message, note, error.details)
    if (note && error instanceof Error) error.message += `\n[${note.english}]`
    throw error
  })
  const note = await offerBlocked()
  return withNotes(value, note ? [`[${note.english}]`] : [])
}
