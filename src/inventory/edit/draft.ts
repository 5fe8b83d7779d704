// A file in which servers are written, as it will be once it is saved.
import { readdir } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { Fault } from '../../fault/fault.ts'
import { t, type Words } from '../../language/text.ts'
import { backUp, readText, throwUnwritable, writeWhole, type WriteOptions } from '../../platform/files/files.ts'
import type { JsonObject } from '../../platform/json/json.ts'
import type { Listed } from '../resolve.ts'

export interface Draft {
  readonly path: string
  /** What a message calls it. */
  readonly place: Words
  /** A server's own keys, as they are written here. */
  read(listed: Listed): Promise<JsonObject>
  put(listed: Listed, settings: JsonObject): Promise<void>
  add(name: string, settings: JsonObject): void
  remove(listed: Listed): Promise<void>
  rename(listed: Listed, name: string): Promise<void>
  /** Throws if the edit cannot be written down. */
  render(): string
  /** Resolves to the path of the backup, if it made one. */
  save(): Promise<string | undefined>
}

/** Replaces the text that was read. It fails if an editor or another program has saved the file since. */
export async function replaceText(
  path: string,
  before: string | undefined,
  after: string,
  { keepsBackup = true, mode }: Pick<WriteOptions, 'mode'> & { keepsBackup?: boolean } = {},
): Promise<string | undefined> {
  if (after === (before ?? '')) return undefined
  if (before?.includes('\uFFFD'))
    throw new Fault('invalid-config', t`${path} is not UTF-8`, t`save it as UTF-8; it was not changed`)
  let backup: string | undefined
  const beforeReplace = async (): Promise<void> => {
    if (keepsBackup && before !== undefined) backup = await backUp(path)
    // Last, so that the least time is left for a save to come in between.
    if ((await readText(path)) !== before)
      throw new Fault(
        'invalid-config',
        t`${path} was changed by another program, so this edit was not saved`,
        t`run the command again`,
      )
  }
  await writeWhole(path, after, { beforeReplace, mode }).catch((error: unknown) => throwUnwritable(path, error))
  return backup
}

export async function backupsOf(path: string): Promise<string[]> {
  const names = await readdir(dirname(path)).catch(() => [])
  return names
    .filter(name => name.startsWith(`${basename(path)}.`) && name.endsWith('.bak'))
    .map(name => join(dirname(path), name))
}
