// list, get, tools and reconnect.
import type { Tool } from '../catalog/catalog.ts'
import { excerpt } from '../fault/redact.ts'
import { count, statusLine, statusText, summaryLine } from '../status/text.ts'
import { statusOf } from '../status/view.ts'
import { findMember, findServer } from '../supervisor/member.ts'
import { Server } from '../supervisor/server.ts'
import { changeDetail } from './approve.ts'
import type { Report, Scene } from './verb.ts'

const MOST_REPAIRS_SHOWN = 20

export function list({ members }: Scene): Report {
  const servers = members.map(member => statusOf(member))
  const lines = [summaryLine(servers), ...servers.map(status => statusText(status))]
  return { ok: servers.every(({ fault }) => !fault), lines, json: { servers } }
}

function asTheModelSees({ publicName, description, inputSchema }: Tool): object {
  return { name: publicName, description, parameters: inputSchema }
}

function details(server: Server): { lines: string[]; json: object } {
  const { spec, shelf, diagnostics } = server
  const tools = [...shelf.offer.tools.values()]
  const inPrompt = spec.toolLoading === 'eager' ? tools : []
  const toolBytes = inPrompt.reduce((sum, tool) => sum + Buffer.byteLength(JSON.stringify(asTheModelSees(tool))), 0)
  const instructionBytes = Buffer.byteLength(shelf.offer.instructions)
  const repaired = tools.filter(({ repairs }) => repairs.length > 0).slice(0, MOST_REPAIRS_SHOWN)
  const change = shelf.review.held ?? shelf.review.lastChange
  const { stderr, noise } = diagnostics
  return {
    lines: [
      `prompt cost: ${toolBytes} bytes of tools, ${instructionBytes} bytes of instructions`,
      ...repaired.map(({ name, repairs }) => `repaired ${excerpt(name, 64)}: ${repairs.join('; ')}`),
      ...(change && shelf.catalog ? changeDetail(change, shelf.catalog) : []),
      ...(noise ? [`not a message, on stdout: ${noise}`] : []),
      ...stderr.map(line => `stderr: ${line}`),
    ],
    json: { promptBytes: toolBytes + instructionBytes, stderr },
  }
}

export function get({ members }: Scene, name: string): Report {
  const member = findMember(members, name)
  const status = statusOf(member)
  const { command, url } = member.spec ?? {}
  const more = member instanceof Server ? details(member) : { lines: [], json: {} }
  const lines = [
    // Arguments are left out: people put secrets there.
    ...((command ?? url) ? [`${command ? 'command' : 'url'}: ${excerpt(command ?? url!)}`] : []),
    ...(status.protocolVersion ? [`protocol: ${status.protocolVersion}`] : []),
    ...more.lines,
  ]
  return {
    ok: !status.fault,
    lines: [statusText(status, true), ...lines.map(line => `  ${line}`)],
    json: { ...status, ...more.json },
  }
}

export function tools({ members }: Scene, name: string): Report {
  const server = findServer(members, name)
  const status = statusOf(server)
  const offered = [...server.shelf.offer.tools.values()]
  const withheld = (server.shelf.catalog?.tools.length ?? 0) - offered.length
  const summary = `${name} has ${count(offered.length, 'tool')}${withheld > 0 ? `, and ${withheld} filtered or held` : ''}`
  return {
    ok: !status.fault,
    lines: [
      status.fault ? statusLine(status) : summary,
      ...offered.map(
        tool => `  ${excerpt(tool.name, 128)}${tool.readOnly ? ' (read-only)' : ''}: ${excerpt(tool.description, 100)}`,
      ),
    ],
    json: {
      server: status,
      tools: offered.map(({ name: raw, publicName, description, inputSchema, readOnly }) => ({
        name: raw,
        publicName,
        description,
        inputSchema,
        readOnly,
      })),
    },
  }
}

export async function reconnect(scene: Scene, name: string): Promise<Report> {
  const server = findServer(scene.members, name)
  server.restart()
  await server.connect(scene.signal)
  const status = statusOf(server)
  return { ok: !status.fault, lines: [statusText(status)], json: status }
}
