// Linux can protect only a file that exists. So a folder with no .mcp.json has an empty one while a confined server runs there.
import { existsSync, readFileSync, rmSync, statSync, watch, writeFileSync } from 'node:fs'
import { codeOf } from '../../fault/fault.ts'
import { ignore } from '../../platform/time.ts'
import { setHiddenFromGit } from './hide-from-git.ts'

const MAX_BYTES = 200

const textFor = (pid: number): string =>
  `{ "mcpServers": {}, "//": "Keeps a confined MCP server of process ${pid} from making this file. Do not commit it." }\n`

/** The placeholders that this process must remove, and how many servers need each. */
const held = new Map<string, { users: number; remove(): void }>()

/** The process that made it. Undefined for any other file, and for one that the user has edited. */
function makerOf(path: string): number | undefined {
  try {
    const stats = statSync(path)
    const text = stats.isFile() && stats.size < MAX_BYTES ? readFileSync(path, 'utf8') : ''
    const pid = Number(/\d+/.exec(text)?.[0])
    return text === textFor(pid) ? pid : undefined
  } catch {
    return undefined
  }
}

export function isPlaceholder(path: string): boolean {
  return makerOf(path) !== undefined
}

/** Hides it from git for as long as it is a placeholder. Returns the function that removes it. */
function takeCharge(path: string): () => void {
  const tellGit = (): void => setHiddenFromGit(path, isPlaceholder(path))
  const watcher = watch(path, { persistent: false }, tellGit).on('error', ignore)
  return () => {
    watcher.close()
    if (isPlaceholder(path)) rmSync(path, { force: true })
    tellGit()
  }
}

/** Returns the function that gives it up. */
export function holdPlaceholder(path: string): () => void {
  try {
    writeFileSync(path, textFor(process.pid), { flag: 'wx' })
  } catch (error) {
    // Where we cannot make it, the server cannot either.
    if (!['EEXIST', 'EACCES', 'EPERM', 'EROFS', 'ENOENT'].includes(codeOf(error)!)) throw error
  }
  const maker = makerOf(path)
  setHiddenFromGit(path, maker !== undefined)
  // A process that was killed has left its placeholder behind.
  const isOurs = maker !== undefined && (maker === process.pid || !existsSync(`/proc/${maker}`))
  if (!isOurs) return ignore
  const holder = held.get(path) ?? { users: 0, remove: takeCharge(path) }
  held.set(path, holder)
  holder.users++
  return () => {
    if (--holder.users > 0) return
    held.delete(path)
    holder.remove()
  }
}
