// What a workspace's folder is now, and where it lists its own servers.
import { existsSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { isPlaceholder } from '../../connection/sandbox/placeholder.ts'
import { excerpt } from '../../fault/redact.ts'
import { isInside, realPath, resolvePath } from '../../platform/paths.ts'
import type { Spec } from '../../settings/schema.ts'
import { checkoutOf, inMainCheckout } from '../../platform/repository.ts'

export const PROJECT_FILE = '.mcp.json'

export function projectFilePath(folder: string): string {
  return join(folder, PROJECT_FILE)
}

/** The nearest folder with a .mcp.json, from `workspace` up to the top of its repository. If none has one, `workspace`. */
export function projectFolderOf(workspace: string): string {
  const top = checkoutOf(workspace)?.top ?? workspace
  for (let folder = workspace; ; folder = dirname(folder)) {
    if (existsSync(projectFilePath(folder)) && !isPlaceholder(projectFilePath(folder))) return folder
    if (folder === top) return workspace
  }
}

/**
 * Changes when the path comes to lead to another folder, as after a new clone: while a process still works in the old
 * one, the system does not use its number again. Undefined if the path leads to no folder.
 */
export function folderStamp(path: string): string | undefined {
  try {
    const stats = statSync(path, { bigint: true })
    return stats.isDirectory() ? `${stats.dev} ${stats.ino}` : undefined
  } catch {
    return undefined
  }
}

export function shownFolder(folder: string): string {
  return excerpt(folder, 300)
}

export function workspacesOf({ workspaces = [] }: Spec): string[] {
  return workspaces.map(folder => realPath(resolvePath('.', folder)))
}

/** Whether the server exists in this workspace. A worktree counts as its main checkout too. */
export function isForWorkspace(spec: Spec, workspace: string | undefined): boolean {
  if (!spec.workspaces) return true
  const places = workspace ? [workspace, inMainCheckout(workspace) ?? workspace] : []
  return workspacesOf(spec).some(folder => places.some(place => isInside(place, folder)))
}
