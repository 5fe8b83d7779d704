// Linux can protect only a file that exists. So a folder with no .mcp.json has an empty one while a confined server runs there.
import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { codeOf } from '../../fault/fault.ts'

const PLACEHOLDER =
  '{ "mcpServers": {}, "//": "Keeps a confined MCP server from making this file. Do not commit it." }\n'

/** How many servers need each placeholder that this process has made. */
const users = new Map<string, number>()

export function isPlaceholder(path: string): boolean {
  try {
    return statSync(path).size === PLACEHOLDER.length && readFileSync(path, 'utf8') === PLACEHOLDER
  } catch {
    return false
  }
}

/** Returns the function that gives it up. A placeholder that the user has edited stays. */
export function holdPlaceholder(path: string): () => void {
  try {
    writeFileSync(path, PLACEHOLDER, { flag: 'wx' })
  } catch (error) {
    // Where we cannot make it, the server cannot either.
    if (!['EEXIST', 'EACCES', 'EPERM', 'EROFS', 'ENOENT'].includes(codeOf(error)!)) throw error
    if (!users.has(path)) return () => {}
  }
  users.set(path, (users.get(path) ?? 0) + 1)
  return () => {
    const others = users.get(path)! - 1
    if (others > 0) return void users.set(path, others)
    users.delete(path)
    if (isPlaceholder(path)) rmSync(path, { force: true })
  }
}
