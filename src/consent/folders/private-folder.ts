// The folders of ours in which local servers run for workspaces that are not trusted. They are in the dsh home because
// npx and others also read the folders above, and anyone can write to those above a temporary one. Nothing in them is ever deleted.
import { type Dirent, lstatSync } from 'node:fs'
import { rename, rmdir } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { folderEntries, ignoreMissing, makePrivateFolder } from '../../platform/files/files.ts'
import { digest } from '../../platform/json/json.ts'
import { dataPath, fileStem } from '../../platform/paths.ts'

/** A folder can hold a whole package tree, which must not slow each call. */
const MAX_FOLDERS_READ = 500
const MAX_FILES_STAMPED = 2000

function serverFolder(home: string, server: string): string {
  return dataPath(home, 'private-folders', fileStem(server))
}

export function privateFolder(home: string, server: string, workspace: string): string {
  const readable = basename(workspace)
    .replace(/[^\w-]+/g, '_')
    .slice(0, 24)
  return join(serverFolder(home, server), `${readable}-${digest(workspace).slice(0, 12)}`)
}

const pathOf = ({ parentPath, name }: Dirent): string => join(parentPath, name)

/** The folders of ours in which this server has left something: for one workspace, or for any. */
export function foldersWithData(home: string, server: string, workspace?: string): string[] {
  const own = workspace
    ? [privateFolder(home, server, workspace)]
    : folderEntries(serverFolder(home, server)).map(pathOf)
  // Release 0.2.0 had one folder for all workspaces.
  return [...own, dataPath(home, 'folders', server)].filter(folder => folderEntries(folder).length > 0)
}

/** Each folder moves by itself, since a running dsh may have made an empty one under the new name already. */
export async function renamePrivateFolders(home: string, old: string, name: string): Promise<void> {
  for (const folder of foldersWithData(home, old)) {
    const isOwn = dirname(folder) === serverFolder(home, old)
    const target = isOwn ? join(serverFolder(home, name), basename(folder)) : join(dirname(folder), name)
    await makePrivateFolder(dirname(target))
    await rmdir(target).catch(ignoreMissing)
    await rename(folder, target)
  }
}

function stampOf(file: string): string | undefined {
  try {
    const { mtimeMs, size } = lstatSync(file)
    return `${mtimeMs} ${size}`
  } catch {
    return undefined
  }
}

/** By path. A stamp changes when its file is written. Only the nearest files have one. */
export type FileStamps = ReadonlyMap<string, string | undefined>

/** The files in a folder and below it, nearest first. */
export function fileStamps(folder: string): FileStamps {
  const stamps = new Map<string, string | undefined>()
  const folders = [folder]
  for (const parent of folders)
    for (const entry of folderEntries(parent)) {
      const path = pathOf(entry)
      if (!entry.isDirectory()) stamps.set(path, stamps.size < MAX_FILES_STAMPED ? stampOf(path) : undefined)
      else if (folders.length < MAX_FOLDERS_READ) folders.push(path)
    }
  return stamps
}
