// After a call, offers the user the hosts that the server's sandbox blocked during it.
import type { Caller } from '../../calls/caller.ts'
import type { ToolValue } from '../../calls/results/result.ts'
import { Fault } from '../../fault/fault.ts'
import type { Server } from '../../servers/server.ts'
import type { Context, ToolExecution } from '../context.ts'
import { createHost } from '../dsh-host.ts'
import { deciderFor } from '../workspaces/workspace.ts'

/** `server` is the whole server, and not its copy for a workspace. A project's file is not ours to widen, so its servers get no card. */
export async function withHostOffers(
  ctx: Context,
  server: Server,
  exec: ToolExecution,
  call: (onBlockedHost: Caller['onBlockedHost']) => Promise<ToolValue>,
): Promise<ToolValue> {
  const { spec } = server
  if (!spec?.sandbox || spec.project) return call(undefined)
  const blocked: string[] = []
  const offer = async (): Promise<string | undefined> => {
    if (blocked.length === 0 || exec.signal.aborted) return undefined
    const { offerHosts } = await import('./allow-host.ts')
    const decider = deciderFor(ctx, exec.agent, exec.signal)
    const { root } = ctx
    // The model's next call must find the tool.
    const hasRestarted = (): boolean =>
      server.snapshot.state.tag === 'removed' &&
      root
        .get('mcpClientPlus')
        ?.servers(exec.agent)
        .some(({ name, toolCount, fault }) => name === server.name && (toolCount > 0 || fault)) === true
    return offerHosts(server, blocked, decider, createHost(ctx, new Set()), hasRestarted)
  }
  const value = await call(host => blocked.push(host)).catch(async (error: unknown) => {
    const note = await offer()
    if (note && error instanceof Fault) throw new Fault(error.cause, error.message, note, error.details)
    if (note && error instanceof Error) error.message += `\n[${note}]`
    throw error
  })
  const note = await offer()
  return note ? { ...value, content: [...value.content, { type: 'text', text: `[${note}]` }] } : value
}
