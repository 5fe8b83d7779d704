// Follows the files that decide which servers a row has.
import { isDeepStrictEqual } from 'node:util'
import type { Entry } from '../../inventory/sources/read-row.ts'
import { Fault } from '../../fault/fault.ts'
import { t } from '../../language/text.ts'
import { stampOf, watch } from '../../platform/files/files.ts'
import { SerialQueue } from '../../platform/serial-queue.ts'
import { detach, sleep } from '../../platform/time.ts'

/** An editor may empty a file before it writes the new text. */
const SETTLE_MS = 100

const catchUps = new Set<() => unknown>()

/** For an edit that this process has made, which need not wait until a watch notices it. */
export function followEditsNow(): void {
  for (const catchUp of catchUps) catchUp()
}

/** After a broken edit the servers stay as they were, and the file's fault is listed beside them. */
function afterEdit(before: readonly Entry[], read: readonly Entry[]): readonly Entry[] {
  const broken = read.find(entry => entry.isFileFault)
  if (!broken) return read
  if (before.some(({ spec }) => isDeepStrictEqual(spec, broken.spec))) return before
  const kept = before.filter(entry => !entry.isFileFault)
  const warnings = kept.some(({ spec }) => !(spec instanceof Fault))
    ? [t`until this is corrected, the servers keep the settings that they had`]
    : []
  return [...kept, { ...broken, warnings }]
}

/** Calls `onChange` with the entries after each edit. `stamps` are by path, from before the first reading. Returns a function that ends the watch. */
export function watchEntries(
  stamps: ReadonlyMap<string, string>,
  first: readonly Entry[],
  read: (before: readonly Entry[]) => Promise<Entry[]>,
  onChange: (entries: readonly Entry[]) => void,
): () => void {
  const ended = new AbortController()
  let entries = first
  const readings = new SerialQueue()
  const reread = async (): Promise<void> => {
    await sleep(SETTLE_MS, ended.signal)
    entries = afterEdit(entries, await read(entries))
    onChange(entries)
  }
  const changed = (): void => detach(readings.run(reread))
  const watches = [...stamps.keys()].map(path => watch(path, changed))
  // A file may have changed between the first reading and the start of the watch.
  const catchUp = (): unknown => [...stamps].some(([path, stamp]) => stampOf(path) !== stamp) && changed()
  detach(sleep(SETTLE_MS, ended.signal).then(catchUp))
  catchUps.add(catchUp)
  return () => {
    catchUps.delete(catchUp)
    for (const unwatch of watches) unwatch()
    ended.abort()
  }
}
