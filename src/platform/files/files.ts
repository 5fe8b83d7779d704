// Reading, writing and watching files. A write is whole or it fails, and then the old file stays.
import { randomBytes, randomUUID } from 'node:crypto'
import { type Dirent, readdirSync, rmSync, type Stats, statSync, unwatchFile, watchFile } from 'node:fs'
import { mkdir, open, readdir, readFile, readlink, realpath, rename, rm, stat } from 'node:fs/promises'
import { basename, dirname, join, resolve } from 'node:path'
import { codeOf, Fault, outOfResources } from '../../fault/fault.ts'
import { t } from '../../language/text.ts'
import { retryWhileBusy } from './busy-files.ts'
import { onProcessEnd } from '../processes/signals.ts'
import { ignore } from '../time.ts'

const WATCH_INTERVAL_MS = 500
const OWNER_ONLY = 0o600
/** How many dated copies of one file are kept. */
const MAX_COPIES = 5
const DRAFT_SUFFIX = /^(\.\d{17}\.bak)?\.[\da-f]{8}\.tmp$/

export interface WriteOptions {
  /** Left out, the file keeps its permissions. */
  readonly mode?: number
  /** False is for derived data, which a power cut may lose. */
  readonly fsync?: boolean
  /** Runs once the new content is on the disk, and before it replaces the old. If it fails, so does the write. */
  readonly beforeReplace?: () => Promise<unknown>
}

/** The last write that was asked for, by path. */
const lastWrites = new Map<string, Promise<void>>()
const prunedFolders = new Set<string>()

export async function makePrivateFolder(path: string): Promise<void> {
  await mkdir(path, { recursive: true, mode: 0o700 })
}

export function ignoreMissing(error: unknown): undefined {
  if (codeOf(error) !== 'ENOENT') throw error
  return undefined
}

/** Where `path` leads through any symbolic links. The file at the end need not exist yet. */
export async function followLinks(path: string): Promise<string> {
  const real = await realpath(path).catch(ignoreMissing)
  if (real) return real
  const target = await readlink(path).catch(ignoreMissing)
  return target ? followLinks(resolve(await realpath(dirname(path)), target)) : path
}

/** Writes all of `content` to a new file beside `path`, and hands that to `use`. Whatever is left of it is removed. */
async function withDraft(
  path: string,
  content: string | Uint8Array,
  { mode, fsync = true }: WriteOptions,
  use?: (draft: string) => Promise<void>,
): Promise<void> {
  const old = await stat(path).catch(ignoreMissing)
  const permissions = mode ?? old?.mode
  const draft = `${path}.${randomUUID().slice(0, 8)}.tmp`
  const file = await open(draft, 'wx', permissions)
  const discard = (): void => {
    try {
      rmSync(draft, { force: true })
    } catch {
      // This must not hide the outcome of the write. The next holder of the file's lock removes the draft.
    }
  }
  const cancelCleanup = onProcessEnd(discard)
  try {
    try {
      // Unlike `write`, this goes on after a short write, and so learns that the disk is full.
      await file.writeFile(content)
      // Not every user may give a file away, and not every file system has owners and permissions.
      if (old) await file.chown(old.uid, old.gid).catch(ignore)
      if (permissions !== undefined) await file.chmod(permissions).catch(ignore)
      if (fsync) await file.sync()
    } finally {
      await file.close()
    }
    await use?.(draft)
  } finally {
    cancelCleanup()
    discard()
  }
}

/** Replaces a file in one step. A symbolic link stays one. Writes to one path happen in the order of the calls. */
export function writeWhole(path: string, content: string | Uint8Array, options: WriteOptions = {}): Promise<void> {
  const write = async (): Promise<void> => {
    const real = await followLinks(path)
    await makePrivateFolder(dirname(real))
    await withDraft(real, content, options, async draft => {
      await options.beforeReplace?.()
      await retryWhileBusy(() => rename(draft, real))
    })
  }
  const written = (lastWrites.get(path) ?? Promise.resolve()).then(write, write).finally(() => {
    if (lastWrites.get(path) === written) lastWrites.delete(path)
  })
  lastWrites.set(path, written)
  return written
}

/** Writes a file that only its owner may read. */
export function writePrivate(path: string, text: string, options?: Omit<WriteOptions, 'mode'>): Promise<void> {
  return writeWhole(path, text, { ...options, mode: OWNER_ONLY })
}

/** Rethrows an error from editing a file of settings. One from the system becomes a fault that names the file. */
export function throwUnwritable(path: string, error: unknown): never {
  if (!codeOf(error)) throw error
  throw (
    outOfResources(t`${path} was not changed`, error) ??
    new Fault('invalid-config', t`${path} cannot be written (${codeOf(error)})`, t`make it and its folder writable`)
  )
}

/** Throws unless `path` could be replaced now by a file that is `growth` bytes larger. */
export async function assertRoomFor(path: string, growth: number): Promise<void> {
  const real = await followLinks(path)
  await makePrivateFolder(dirname(real))
  const size = (await stat(real).catch(ignoreMissing))?.size ?? 0
  // Random, since a file system that compresses needs no room for blanks.
  await withDraft(real, randomBytes(size + growth), { mode: OWNER_ONLY, fsync: false })
}

/** The text of a file, or undefined if there is no such file. */
export async function readText(path: string): Promise<string | undefined> {
  const bytes = await retryWhileBusy(() => readFile(path)).catch(ignoreMissing)
  return bytes && new TextDecoder().decode(bytes)
}

/** Removes the drafts that killed writers left of a file, and of its backups. Nobody may be writing it. Never rejects. */
export async function removeDrafts(realPath: string): Promise<void> {
  const [folder, name] = [dirname(realPath), basename(realPath)]
  for (const entry of await readdir(folder).catch(() => [])) {
    if (entry.startsWith(name) && DRAFT_SUFFIX.test(entry.slice(name.length)))
      await rm(join(folder, entry), { force: true }).catch(ignore)
  }
}

/** Removes the file that `path` leads to, if there is one, and its drafts. */
export async function removeFile(path: string): Promise<void> {
  const real = await followLinks(path)
  await retryWhileBusy(() => rm(real, { force: true }))
  await removeDrafts(real)
}

/** Removes the files of a folder that were last written more than `keptMs` ago. Each process does so only once. */
export async function pruneFolderOnce(folder: string, keptMs: number): Promise<void> {
  if (prunedFolders.has(folder)) return
  prunedFolders.add(folder)
  for (const path of (await readdir(folder)).map(name => join(folder, name))) {
    if (Date.now() - (await stat(path)).mtimeMs > keptMs) await retryWhileBusy(() => rm(path, { force: true }))
  }
}

/** Of the copies named `path` plus a dated `suffix`, keeps the first and the last few, and `newest` whatever its date. */
async function pruneCopies(path: string, suffix: RegExp, newest: string): Promise<void> {
  const [folder, name] = [dirname(path), basename(path)]
  const older = (await readdir(folder))
    .filter(entry => entry.startsWith(name) && suffix.test(entry.slice(name.length)) && entry !== basename(newest))
    .sort()
  for (const entry of older.slice(1, -(MAX_COPIES - 2))) await rm(join(folder, entry), { force: true })
}

/** Makes a dated, owner-only copy of a file, and resolves to its path. */
export async function backUp(path: string): Promise<string> {
  const copy = `${path}.${new Date().toISOString().replace(/\D/g, '')}.bak`
  await writeWhole(copy, await readFile(path), { mode: OWNER_ONLY })
  await pruneCopies(path, /^\.\d{17}\.bak$/, copy).catch(ignore)
  return copy
}

/** Changes when the file is written, replaced, made or deleted. */
export function stampOf(path: string): string {
  try {
    const stats = statSync(path, { bigint: true, throwIfNoEntry: false })
    return `${stats?.ino} ${stats?.ctimeNs} ${stats?.size}`
  } catch {
    return 'unreadable'
  }
}

/** Polls, since the file and its folder may not exist yet. Never keeps the process alive. */
export function watch(path: string, onChange: () => void): () => void {
  // Node also calls once for a file that is missing from the start.
  const listener = (now: Stats, before: Stats): void => {
    if (now.ino !== 0 || before.ino !== 0) onChange()
  }
  // All listeners of a path share one watcher, and Node would warn of a leak from the eleventh row on.
  watchFile(path, { interval: WATCH_INTERVAL_MS, persistent: false }, listener).setMaxListeners(0)
  return () => unwatchFile(path, listener)
}

/** Empty if the folder is missing or cannot be read. */
export function folderEntries(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
  } catch {
    return []
  }
}
