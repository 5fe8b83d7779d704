// Finds what git, an editor or an agent runs later, with no sandbox, although nobody reads it first.
import { readFileSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { folderEntries } from '../../platform/files/files.ts'
import { realPath, resolvePath } from '../../platform/paths.ts'

const RUN_LATER = ['.mcp.json', '.git', '.githooks', '.husky', '.vscode', '.idea', '.dsh', '.claude', '.cursor']
const RUN_BY_GIT = ['config', 'config.worktree', 'commondir', 'modules', 'worktrees']
const SEARCH_DEPTH = 2
const MAX_FOLDERS_SEARCHED = 1000
const MAX_CONFIG_BYTES = 1 << 20

/** Its `core.hooksPath`, if it has one. */
function otherHooksFolders(gitDir: string): string[] {
  try {
    const config = join(gitDir, 'config')
    const stats = statSync(config)
    const text = stats.isFile() && stats.size < MAX_CONFIG_BYTES ? readFileSync(config, 'utf8') : ''
    const written = /^[ \t]*hooksPath[ \t]*=[ \t]*"?([^"\n]+)/im.exec(text)?.[1]
    const folder = written && resolvePath(dirname(gitDir), written.trim())
    return folder && statSync(folder).isDirectory() ? [folder] : []
  } catch {
    return []
  }
}

function runByGit(gitDir: string): string[] {
  const hooksFolders = [join(gitDir, 'hooks'), ...otherHooksFolders(gitDir)]
  const linkedHooks = hooksFolders.flatMap(folder =>
    folderEntries(folder).flatMap(entry => (entry.isSymbolicLink() ? realPath(join(folder, entry.name)) : [])),
  )
  const others = folderEntries(gitDir).flatMap(({ name }) => (RUN_BY_GIT.includes(name) ? join(gitDir, name) : []))
  return [...hooksFolders, ...linkedHooks, ...others]
}

/** Only what exists, and `.git/hooks`: Linux can refuse a new name only by putting something there. */
export function runLaterIn(root: string): string[] {
  const found: string[] = []
  const folders = [{ folder: root, depth: 0 }]
  for (const [at, { folder, depth }] of folders.entries()) {
    if (at === MAX_FOLDERS_SEARCHED) break
    for (const entry of folderEntries(folder)) {
      const path = join(folder, entry.name)
      if (entry.name === '.git' && entry.isDirectory()) found.push(...runByGit(path))
      else if (RUN_LATER.includes(entry.name)) found.push(path)
      else if (entry.isDirectory() && depth < SEARCH_DEPTH && entry.name !== 'node_modules')
        folders.push({ folder: path, depth: depth + 1 })
    }
  }
  return found
}
