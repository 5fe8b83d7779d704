// logs: what a server has printed and logged, and what became of its connections and calls. It reads the disk, and connects nothing.
import { type LogEntry, readLogEntries } from '../connection/log/log-file.ts'
import { ServerLog } from '../connection/log/server-log.ts'
import { t } from '../language/text.ts'
import type { Host } from '../platform/host.ts'
import { count } from '../platform/plural.ts'
import { ignore, sleep } from '../platform/time.ts'
import type { Server } from '../servers/server.ts'
import { findServer } from '../servers/servers.ts'
import { type CommandContext, type Report, UsageError } from './command.ts'

const DEFAULT_LINES = 100
const FOLLOW_INTERVAL_MS = 250

export interface ServerLogData {
  server: string
  /** The last ones, oldest first. */
  entries: LogEntry[]
  /** How many the log has in all. */
  total: number
}

/** The value of `--lines`. */
export function lineCount(given: unknown): number {
  if (given === undefined) return DEFAULT_LINES
  if (typeof given === 'string' && /^[1-9]\d*$/.test(given)) return Number(given)
  throw new UsageError(t`--lines takes a whole number above 0`)
}

export function entryText({ at, source, level, text }: LogEntry): string {
  return `${at} ${source}${level && level !== 'info' ? ` ${level}` : ''}: ${text}`
}

function logOf({ name, snapshot }: Server, { home }: Host): ServerLog {
  return ServerLog.of(home, { serverName: name, project: snapshot.spec?.project })
}

export async function logs(
  { servers, host }: Pick<CommandContext, 'servers' | 'host'>,
  name: string,
  lines = DEFAULT_LINES,
): Promise<Report<ServerLogData>> {
  const log = logOf(findServer(servers, name), host)
  await log.flush()
  const all = (await readLogEntries(log.path)).entries
  const entries = all.slice(-lines)
  const summary =
    all.length === 0
      ? t`${name} has no log yet. It gets one when it is first connected.`
      : t`The log of ${name}: ${entries.length < all.length ? t`the last ${entries.length} of ` : ''}${count(all.length, 'line')}`
  return { ok: true, lines: [summary, ...entries.map(entryText)], json: { server: name, entries, total: all.length } }
}

/** Shows the last entries, and then each new one, until the signal aborts. */
export async function followLog(
  { servers, host, signal }: CommandContext,
  name: string,
  lines: number,
  show: (entry: LogEntry) => void,
): Promise<void> {
  const { path } = logOf(findServer(servers, name), host)
  host.warn(t`Following the log of ${name}. Press Ctrl+C to stop.`)
  let read = await readLogEntries(path)
  read.entries.slice(-lines).forEach(show)
  while (!signal.aborted) {
    await sleep(FOLLOW_INTERVAL_MS, signal).catch(ignore)
    read = await readLogEntries(path, read.position)
    read.entries.forEach(show)
  }
}
