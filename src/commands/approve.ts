// approve: shows what changed in a server's tools, and accepts it.
import { t } from '../language/text.ts'
import { changeDetail, changeDetailLines } from '../servers/status/change-detail.ts'
import { changeText } from '../servers/status/text.ts'
import { changeView } from '../servers/status/view.ts'
import { findActiveServer, findServer } from '../servers/servers.ts'
import { type CommandContext, failureReport, type Report } from './command.ts'
import { approveUnlessChanged } from './trust.ts'

export async function approve({ servers, host, signal }: CommandContext, name: string): Promise<Report> {
  const { awaitedEntry } = findServer(servers, name).snapshot
  if (awaitedEntry) return approveUnlessChanged(host, awaitedEntry)
  const server = findActiveServer(servers, name)
  await server.loadTools(signal)
  const { catalog, review } = server.snapshot
  if (!catalog || (!review.held && !review.problem)) {
    return { ok: true, lines: [t`${name} has no pending changes.`], json: { server: name, approved: null } }
  }
  const accepted = await server.approve(catalog)
  const approved = accepted ? changeView(accepted) : null
  const acceptedLines = accepted ? changeDetailLines(changeDetail(accepted, catalog)) : []
  const now = server.snapshot
  if (!now.catalog || !now.review.held) {
    const summary = t`Approved for ${name}: ${approved ? changeText(approved) : t`its tools as they are`}`
    return { ok: true, lines: [summary, ...acceptedLines], json: { server: name, approved } }
  }
  const held = changeView(now.review.held)
  const changes = changeDetail(now.review.held, now.catalog)
  await server.recordShown(now.catalog)
  const lines = [
    t`${name} has changed again since you reviewed it. Still held: ${changeText(held)}`,
    ...changeDetailLines(changes),
    t`To accept this too, run approve ${name} again.`,
    ...(approved ? [t`Approved, as you reviewed it: ${changeText(approved)}`] : []),
  ]
  return { ok: false, lines, json: { server: name, approved, held, changes } }
}

/** If one name is wrong, none is approved. */
export async function approveEach(context: CommandContext, typed: readonly string[]): Promise<Report> {
  const { servers } = context
  const names = [...new Set(typed)]
  if (names.length === 1) return approve(context, names[0]!)
  for (const name of names) if (!findServer(servers, name).snapshot.awaitedEntry) findActiveServer(servers, name)
  const reports: Report[] = []
  for (const name of names) {
    context.signal.throwIfAborted()
    reports.push(await approve(context, name).catch(failureReport))
  }
  return {
    ok: reports.every(({ ok }) => ok),
    lines: reports.flatMap(({ lines }) => lines),
    json: { results: reports.map(({ json }, at) => ({ server: names[at], ...json })) },
  }
}
