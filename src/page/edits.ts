// The page's actions that write settings. dsh follows the files by itself, and each action waits until it has.
import { isDeepStrictEqual } from 'node:util'
import type { Report } from '../commands/command.ts'
import { addServers } from '../commands/edit/add.ts'
import { changeServer } from '../commands/edit/change.ts'
import { forUser } from '../fault/model-steps.ts'
import { printable } from '../fault/redact.ts'
import { translate, type Words } from '../language/text.ts'
import type { JsonObject } from '../platform/json/json.ts'
import { sleep } from '../platform/time.ts'
import { findActiveServer } from '../servers/servers.ts'
import { refuseExamples } from './example-values.ts'
import type { PageContext } from './page-context.ts'
import { Refused } from './problem.ts'
import type { Action, Done, Success } from './protocol.ts'
import { toolSwitches } from './tool-switch.ts'
import { checkNewServer } from './without-login.ts'

const CHECK_MS = 50
const MAX_CHECKS = 200

/** What every command that edits a file reports. There is no backup if the file stayed the same. */
interface Written {
  readonly details?: readonly Words[]
  readonly file?: string
  readonly backup?: string
}

export function notesOf({ dictionary }: PageContext, lines: Report['lines']): string[] {
  return lines.map(line => forUser(printable(translate(line, dictionary))))
}

/** All that an edit says, but for its summary, its files, and the indented settings, which the page shows by itself. */
function editNotes(context: PageContext, { lines, json }: Report, names: readonly string[] = []): string[] {
  const { details = [], file, backup } = json as Written
  const isPlace = (line: string): boolean =>
    !details.map(String).includes(line) && [file, backup].some(path => path && line.endsWith(path))
  const isSetting = (line: string): boolean => line.startsWith(' ') || names.includes(line.slice(0, -1))
  return notesOf(
    context,
    lines.slice(1).filter(line => !isPlace(String(line)) && !isSetting(String(line))),
  )
}

async function waitUntil(isApplied: () => boolean, done: Done, { signal, followEditsNow }: PageContext): Promise<Done> {
  followEditsNow()
  for (let checks = 0; checks < MAX_CHECKS; checks++) {
    if (isApplied()) return done
    await sleep(CHECK_MS, signal)
  }
  return 'only-saved'
}

export async function waitUntilAdded(context: PageContext, report: Report, names: readonly string[]): Promise<Success> {
  const areListed = (): boolean => {
    const listed = new Set(context.currentServers().map(({ name }) => name))
    return names.every(name => listed.has(name))
  }
  return { done: await waitUntil(areListed, 'added', context), names, notes: editNotes(context, report, names) }
}

export function checkTyped(context: PageContext, settings: JsonObject): void {
  refuseExamples(settings)
  checkNewServer(context, settings)
}

export async function addAndWait(context: PageContext, name: string, settings: JsonObject): Promise<Success> {
  checkTyped(context, settings)
  const report = await addServers(context, { [name]: settings })
  return waitUntilAdded(context, report, report.json.names)
}

/** Runs a command that changes or removes a server's settings. */
export async function editAndWait(
  context: PageContext,
  name: string,
  command: (context: PageContext, name: string) => Promise<Report>,
  done: Done,
): Promise<Success> {
  const settingsNow = (): unknown[] =>
    context.currentServers().flatMap(server => (server.name === name ? [server.snapshot.listed?.settings] : []))
  const before = settingsNow()
  const report = await command(context, name)
  const isApplied = (): boolean => {
    const now = settingsNow()
    // While dsh loads a row again, its server is gone for a moment.
    return !isDeepStrictEqual(now, before) && (done === 'removed' || now.length >= before.length)
  }
  const isSameFile = (report.json as Written).backup === undefined
  return { done: isSameFile ? done : await waitUntil(isApplied, done, context), notes: editNotes(context, report) }
}

export async function switchTools(
  context: PageContext,
  { name, on, off }: Action & { type: 'switch-tools' },
): Promise<Success> {
  const server = findActiveServer(context.servers, name)
  // The last switch may have made dsh load the server's row again.
  await server.loadTools(context.signal)
  const { spec, catalog } = server.snapshot
  // The names go into the settings, so they may only be those that the server has listed.
  const listed = new Set(catalog?.tools.map(tool => tool.name))
  const changes = [...on, ...off].every(tool => listed.has(tool)) && toolSwitches(spec!, [...listed], on, off)
  if (!changes) throw new Refused('changed-again')
  if (Object.keys(changes).length === 0) return { done: 'switched' }
  return editAndWait(context, name, () => changeServer(context, name, changes), 'switched')
}
