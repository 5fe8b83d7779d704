// mcp_status and mcp_connect.
import { Fault } from '../fault/fault.ts'
import { loginFix } from '../platform/host.ts'
import { abortable } from '../platform/time.ts'
import { explainTool } from '../status/missing-tool.ts'
import { statusText } from '../status/text.ts'
import { statusOf } from '../status/view.ts'
import type { Caller } from '../supervisor/calls.ts'
import { findMember, findServer } from '../supervisor/member.ts'
import type { Server } from '../supervisor/server.ts'
import { faultOf } from '../supervisor/state.ts'
import { callerOf } from './definition.ts'
import { ownTool, type OwnTool } from './own-tool.ts'
import { optionalString, requiredString } from './parameters.ts'

export function conflictNote(name: string): string {
  return `name-conflict: another plugin owns ${name}, so ours is not offered. Fix: remove that plugin if you want ours`
}

export const statusTool: OwnTool = (_ctx, directory) =>
  ownTool({
    name: 'mcp_status',
    description:
      'Shows the state of each MCP server, with the cause and fix of any fault. Use it when an MCP tool is missing or fails.',
    parameters: { server: optionalString('Only this server.'), tool: optionalString('Say why this tool is missing.') },
    readOnly: true,
    run({ server, tool }, { agent }) {
      const visible = directory.visibleTo(agent)
      const members = server ? [findMember(visible, server)] : visible
      return {
        servers: members.map(member => statusOf(member)),
        ...(tool && { tool: explainTool(members, tool) }),
        ...(directory.conflicts.size > 0 && { conflicts: [...directory.conflicts] }),
      }
    },
    render: ({ servers, tool, conflicts }, args) =>
      [
        ...(tool
          ? tool.map(({ reason, message }) => `${reason}: ${message}`)
          : servers.map(status => statusText(status, !!args.server))),
        ...(conflicts ?? []).map(conflictNote),
      ].join('\n'),
  })

async function connect(server: Server, { signal, person }: Caller): Promise<void> {
  if (server.link) await abortable(server.link.connection.check(), signal)
  await server.connect(signal)
  const wanted = faultOf(server.state) ?? server.signIns.wanted
  if (wanted?.remedy === 'sign-in' && !(person && (await server.signIns.request({ person, signal, browser: false })))) {
    const fix = `ask the user to ${loginFix(server.host, server.name)}`
    throw new Fault(wanted.cause, `${wanted.message}, and nobody can be asked to sign in from here`, fix)
  }
  const fault = faultOf(server.state)
  if (fault) throw fault
}

export const connectTool: OwnTool = (ctx, directory) =>
  ownTool({
    name: 'mcp_connect',
    description:
      'Connects an MCP server now, and asks the user to sign in if it needs that. Its tools can be used right after.',
    parameters: { server: requiredString('The name of the server.') },
    readOnly: false,
    async run(args, exec) {
      const server = findServer(directory.visibleTo(exec.agent), args.server)
      await connect(server, callerOf(ctx, exec))
      return statusOf(server)
    },
    render: status => statusText(status),
  })
