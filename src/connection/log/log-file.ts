// A server's log on disk: one JSON entry on each line, in two files of bounded size. Several processes may append to it.
import { appendFile, open, rename, stat } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import * as v from 'valibot'
import { idForLog } from '../../settings/identity.ts'
import { printable } from '../../fault/redact.ts'
import { retryWhileBusy } from '../../platform/files/busy-files.ts'
import { ignoreMissing, makePrivateFolder, pruneFolderOnce } from '../../platform/files/files.ts'
import { parseJson } from '../../platform/json/json.ts'
import { dataPath } from '../../platform/paths.ts'
import { ignore } from '../../platform/time.ts'

/** A file that has reached this size replaces the older one. */
const MAX_FILE_BYTES = 500_000
const KEPT_MS = 30 * 86_400_000

const shownText = v.pipe(v.string(), v.transform(printable))
const LogEntry = v.object({
  /** ISO 8601. */
  at: shownText,
  /** `server` is a log message of the protocol, `stdout` is output that is not a message, and `client` is us. */
  source: v.picklist(['stderr', 'stdout', 'server', 'client']),
  /** A level of RFC 5424, as in the protocol. */
  level: v.optional(shownText),
  /** One line, masked. */
  text: shownText,
})
export type LogEntry = v.InferOutput<typeof LogEntry>

/** How far a log has been read. A file keeps its inode when it becomes the older one. */
export interface LogPosition {
  readonly inode: bigint
  readonly offset: number
}

/** The hash also keeps `Git` from `git` where file names ignore case, and `con` from the device of Windows. */
export function logPath(home: string, server: string, project?: string): string {
  return join(dataPath(home, 'logs'), `${server.replace(/[^\w-]/g, '_').slice(0, 32)}-${idForLog(server, project)}.log`)
}

const olderPath = (path: string): string => `${path}.1`

export async function appendLogEntries(path: string, entries: readonly LogEntry[]): Promise<void> {
  // The first line break ends a line that a full disk may have cut short.
  const lines = `\n${entries.map(entry => JSON.stringify(entry)).join('\n')}\n`
  const bytes = Buffer.byteLength(lines)
  const size = (await stat(path).catch(ignoreMissing))?.size
  if (size === undefined) await makePrivateFolder(dirname(path))
  else if (size + bytes > MAX_FILE_BYTES) await retryWhileBusy(() => rename(path, olderPath(path))).catch(ignoreMissing)
  await retryWhileBusy(() => appendFile(path, lines, { mode: 0o600 }))
  await pruneFolderOnce(dirname(path), KEPT_MS).catch(ignore)
}

/** The whole lines of a file. If it is the file of `from`, only those after that position. */
async function readLines(path: string, from?: LogPosition): Promise<(LogPosition & { text: string }) | undefined> {
  const file = await open(path).catch(ignoreMissing)
  if (!file) return undefined
  try {
    const { ino: inode, size } = await file.stat({ bigint: true })
    const isKnown = inode === from?.inode && from.offset <= size
    const start = Math.max(isKnown ? from.offset : 0, Number(size) - 2 * MAX_FILE_BYTES)
    const { buffer, bytesRead } = await file.read({ buffer: Buffer.alloc(Number(size) - start), position: start })
    const end = buffer.subarray(0, bytesRead).lastIndexOf('\n') + 1
    return { inode, offset: start + end, text: buffer.toString('utf8', 0, end) }
  } finally {
    await file.close()
  }
}

/** The entries after `from`, oldest first. A damaged line is left out. */
export async function readLogEntries(
  path: string,
  from?: LogPosition,
): Promise<{ entries: LogEntry[]; position: LogPosition | undefined }> {
  const newer = await readLines(path, from)
  const older = from && newer?.inode === from.inode ? undefined : await readLines(olderPath(path), from)
  // The newer file may have become the older one between the two reads.
  const parts = (older?.inode === newer?.inode ? [older] : [older, newer]).filter(part => part !== undefined)
  const entries = parts
    .flatMap(({ text }) => text.split('\n'))
    .flatMap(line => {
      const parsed = line ? v.safeParse(LogEntry, parseJson(line)) : undefined
      return parsed?.success ? parsed.output : []
    })
  return { entries, position: parts.at(-1) ?? from }
}
