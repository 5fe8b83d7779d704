// Keeps a file of ours out of `git status` and `git add`, by two lines in the repository's info/exclude. For Linux.
import {
  closeSync,
  constants,
  fstatSync,
  ftruncateSync,
  openSync,
  readFileSync,
  readlinkSync,
  writeSync,
} from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { digest } from '../../platform/json/json.ts'
import { checkoutOf } from '../../platform/repository.ts'

const MAX_EXCLUDE_BYTES = 1 << 20

/** A confined server can put a link or a pipe there at any moment, so it is the open file that is checked. */
function editPlainFile(path: string, edit: (text: string) => string): void {
  const file = openSync(path, constants.O_RDWR | constants.O_NOFOLLOW | constants.O_NONBLOCK)
  try {
    const stats = fstatSync(file)
    if (!stats.isFile() || stats.size > MAX_EXCLUDE_BYTES || readlinkSync(`/proc/self/fd/${file}`) !== path) return
    const before = readFileSync(file, 'latin1')
    const after = edit(before)
    if (after !== before) ftruncateSync(file, writeSync(file, after, 0, 'latin1'))
  } finally {
    closeSync(file)
  }
}

export function setHiddenFromGit(path: string, isHidden: boolean): void {
  const checkout = checkoutOf(dirname(path))
  if (!checkout) return
  const name = Buffer.from(relative(checkout.top, path)).toString('latin1')
  // All worktrees share the file, so the comment tells their lines apart.
  const lines = `\n# While a confined MCP server runs (${digest(path).slice(0, 8)}):\n/${name.replace(/[\\*[\n]/g, '?')}\n`
  try {
    editPlainFile(
      join(checkout.gitDir, 'info', 'exclude'),
      text => text.replaceAll(lines, '') + (isHidden ? lines : ''),
    )
  } catch {
    // Git then shows the file, whose text says not to commit it.
  }
}
