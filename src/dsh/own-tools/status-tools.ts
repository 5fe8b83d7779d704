// mcp_status and mcp_connect.
import { Fault } from '../../fault/fault.ts'
import { t, type Text } from '../../language/text.ts'
import { loginFix } from '../../platform/fix-commands.ts'
import type { Host } from '../../platform/host.ts'
import { explainTool } from '../../servers/status/missing-tool.ts'
import { statusText, totalCostLines } from '../../servers/status/text.ts'
import { statusOf } from '../../servers/status/view.ts'
import type { Caller } from '../../calls/caller.ts'
import type { Server } from '../../servers/server.ts'
import { findServer, findActiveServer } from '../../servers/servers.ts'
import { type ServerSnapshot, unattended } from '../../servers/snapshot.ts'
import { callerOf } from '../bridge/definition.ts'
import type { Context } from '../context.ts'
import { mayAskUser, missingFeatures } from '../features.ts'
import type { ServerRegistry } from '../server-registry.ts'
import { serverForCall } from '../workspaces/workspace.ts'
import { ownTool, type OwnTool } from './own-tool.ts'
import { optionalString, requiredString } from './parameters.ts'

export function conflictNote(name: string): Text {
  return t`name-conflict: another plugin owns ${name}, so ours is not offered. Fix: remove that plugin if you want ours`
}

/** Where nobody can be asked, each fix says at once what the user must do. */
export function snapshotsForModel(
  ctx: Context,
  { host }: ServerRegistry,
  servers: readonly Server[],
): ServerSnapshot[] {
  const canAsk = mayAskUser(ctx) && !host.isOneShot
  return servers.map(({ snapshot }) => (canAsk ? snapshot : unattended(snapshot)))
}

export const statusTool: OwnTool = (ctx, registry) =>
  ownTool({
    name: 'mcp_status',
    description:
      'Shows the state of each MCP server, with the cause and fix of any fault. Use it when an MCP tool is missing or fails.',
    parameters: { server: optionalString('Only this server.'), tool: optionalString('Say why this tool is missing.') },
    readOnly: true,
    run({ server, tool }, { agent }) {
      const notes = missingFeatures(ctx).map(String)
      const visible = registry.visibleTo(agent)
      const snapshots = snapshotsForModel(ctx, registry, server ? [findServer(visible, server)] : visible)
      return {
        servers: snapshots.map(statusOf),
        ...(tool && { tool: explainTool(snapshots, tool) }),
        ...(registry.conflicts.size > 0 && { conflicts: [...registry.conflicts] }),
        ...(notes.length > 0 && { notes }),
      }
    },
    render: ({ servers, tool, conflicts, notes }, args) =>
      [
        ...(tool
          ? tool.map(({ reason, message }) => `${reason}: ${message}`)
          : [...servers.map(status => statusText(status, !!args.server)), ...totalCostLines(servers)]),
        ...(conflicts ?? []).map(conflictNote),
        ...(notes ?? []),
      ]
        .map(String)
        .join('\n'),
  })

async function connect(server: Server, caller: Caller, host: Host): Promise<void> {
  await server.connect(caller.signal)
  const { state } = server.snapshot
  const wanted = state.tag === 'connected' ? state.signInFault : server.snapshot.fault
  if (wanted?.remedy === 'sign-in' && !(await server.signIn(caller, { browser: false }))) {
    const fix = t`ask the user to ${loginFix(host, server.name)}`
    throw new Fault(wanted.cause, t`${wanted.words.message}, and nobody can be asked to sign in from here`, fix)
  }
  const fault = server.snapshot.fault
  if (fault) throw fault
}

export const connectTool: OwnTool = (ctx, registry) =>
  ownTool({
    name: 'mcp_connect',
    description:
      'Connects an MCP server now, and asks the user to sign in if it needs that. Its tools can be used right after.',
    parameters: { server: requiredString('The name of the server.') },
    readOnly: false,
    async run(args, exec) {
      await serverForCall(ctx, findServer(registry.visibleTo(exec.agent), args.server), exec)
      const server = findActiveServer(registry.visibleTo(exec.agent), args.server)
      await connect(server, callerOf(ctx, exec), registry.host)
      return statusOf(server.snapshot)
    },
    render: status => statusText(status).english,
  })
