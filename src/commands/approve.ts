// approve: shows what changed in a server's tools, and accepts it.
import type { Catalog } from '../catalog/catalog.ts'
import type { Change } from '../catalog/changes.ts'
import { excerpt } from '../fault/redact.ts'
import { changeText } from '../status/text.ts'
import { statusOf } from '../status/view.ts'
import { findActiveServer } from '../supervisor/servers.ts'
import type { Report, CommandContext } from './command.ts'

/** Whole, on one line, and with invisible characters spelled out: that is where a hidden instruction would be. */
function quote(value: unknown): string {
  return JSON.stringify(value).replace(/[\p{Cf}\p{Cc}]/gu, char => `\\u{${char.codePointAt(0)!.toString(16)}}`)
}

export function changeDetail(change: Change, catalog: Catalog): string[] {
  const now = new Map(catalog.tools.map(tool => [tool.name, tool]))
  const show = (sign: string, name: string, was?: string): string[] => {
    const tool = now.get(name)
    if (!tool) return []
    return [
      `${sign} ${excerpt(name, 128)}${tool.readOnly ? ' (read-only)' : ''}`,
      ...(was !== undefined && was !== tool.description ? [`    description was: ${quote(was)}`] : []),
      `    description: ${quote(tool.description)}`,
      `    input: ${quote(tool.inputSchema)}`,
    ]
  }
  return [
    ...change.added.flatMap(name => show('added', name)),
    ...change.changed.flatMap(({ name, descriptionWas }) => show('changed', name, descriptionWas)),
    ...change.removed.map(name => `removed ${excerpt(name, 128)}`),
    ...(change.instructions ? [`instructions are now: ${quote(catalog.instructions)}`] : []),
  ]
}

export async function approve({ servers, signal }: CommandContext, name: string): Promise<Report> {
  const server = findActiveServer(servers, name)
  await server.loadTools(signal)
  const { catalog, review } = server.snapshot
  const { held } = statusOf(server.snapshot)
  if (!catalog || (!held && !review.problem)) {
    return { ok: true, lines: [`Nothing of ${name} is waiting for approval.`], json: { server: name, approved: null } }
  }
  await server.approve()
  const lines = [
    `Approved for ${name}: ${held ? changeText(held) : 'its tools as they are'}`,
    ...(review.held ? changeDetail(review.held, catalog) : []),
  ]
  return { ok: true, lines, json: { server: name, approved: held ?? null } }
}
