// A file of the user's that cannot be read is never overwritten. It gets another name, and stays until they delete it.
import { readdir, rename } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { Fault } from '../../fault/fault.ts'
import { shortageOf } from '../../fault/shortage.ts'
import { t } from '../../language/text.ts'
import type { Host } from '../host.ts'
import { retryWhileBusy } from './busy-files.ts'
import { followLinks } from './files.ts'

export async function setAside(path: string, host: Pick<Host, 'warn'>): Promise<void> {
  const real = await followLinks(path)
  const copy = `${real}.unreadable-${Date.now()}`
  await retryWhileBusy(() => rename(real, copy))
  host.warn(t`${path} was damaged or unreadable, so a new file replaces it. The old one is kept as ${copy}`)
}

/** A shortage says nothing about the file, and is thrown. */
export async function setAsideIfUnreadable(
  path: string,
  host: Pick<Host, 'warn'>,
  read: () => Promise<unknown>,
): Promise<void> {
  await read().catch((error: unknown) => {
    if (shortageOf(error) || (error instanceof Fault && error.cause === 'out-of-resources')) throw error
    return setAside(path, host)
  })
}

async function pathsIn(folder: string): Promise<string[]> {
  return (await readdir(folder).catch(() => [])).map(name => join(folder, name))
}

/** What was set aside in these folders, or beside a file that they link to. Never rejects. */
export async function copiesSetAside(folders: readonly string[]): Promise<string[]> {
  const files = (await Promise.all(folders.map(pathsIn))).flat()
  const reals = new Set(await Promise.all(files.map(file => followLinks(file).catch(() => file))))
  const beside = (await Promise.all([...new Set([...reals].map(real => dirname(real)))].map(pathsIn))).flat()
  return beside.filter(path => /\.unreadable-\d+$/.test(path))
}
