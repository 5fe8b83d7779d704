// What the table of dialects knows about one client.
import { readdirSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { Fault } from '../../fault/fault.ts'
import { t } from '../../language/text.ts'
import { isObject, type Json, valueAt } from '../../platform/json/json.ts'
import { MACOS, WINDOWS } from '../../platform/system.ts'
import { type KeyPath } from './document.ts'
import { Draft } from './draft.ts'

/** A file, or a pasted text. */
export interface Source {
  /** Its path, or what to call it in a message. */
  readonly name: string
  readonly root: Json
  /** The folder of the project whose file it is. */
  readonly project?: string
  /** The user's current folder. */
  readonly cwd: string
  /** It is where its client keeps it, so that client's other files have a say on its servers. */
  readonly isInPlace?: boolean
  /** Its servers are being imported. A copy serves every workspace, and stands beside those of other sources. */
  readonly isCopied?: boolean
  /** Sets its inputs apart from those of other sources. */
  readonly inputScope?: string
}

export interface Dialect {
  /** The word for it in `import CLIENT`. */
  readonly id: string
  readonly title: string
  /** The files that hold the user's own servers on this machine. */
  userFiles(): string[]
  /** The files of a project, from its folder, with `/`. */
  readonly projectFiles: readonly string[]
  /** Whether a text of unknown origin is plainly this client's. */
  recognizes?(root: Json): boolean
  /** The keys at the top of its file whose rules `read` obeys. */
  readonly ruleKeys?: readonly string[]
  /** Lists the servers, and translates the keys that are this client's alone. Undefined if there is no list. */
  read(source: Source): Draft[] | undefined | Promise<Draft[] | undefined>
}

/** The servers in the map or list at `path`, if there is one. */
export function draftsAt(source: Source, path: KeyPath): Draft[] | undefined {
  const servers = valueAt(source.root, path)
  if (servers === undefined || servers === null) return undefined
  if (typeof servers !== 'object') {
    const message = t`${path.join('.')} in ${source.name} is not valid`
    throw new Fault('invalid-config', message, t`it must be a map of names to servers`)
  }
  const pairs = Array.isArray(servers) ? [...servers.entries()] : Object.entries(servers)
  return pairs.map(([key, server]) => new Draft([...path, key], server, source.project))
}

/** Whether the value says how to reach a server, in the words of any client. */
export function isServer(value: Json | undefined): boolean {
  const keys = ['command', 'url', 'serverUrl', 'httpUrl', 'baseUrl']
  if (!isObject(value)) return false
  return keys.some(key => typeof value[key] === 'string' || Array.isArray(value[key])) || isServer(value.transport)
}

/** The form that most clients share, also under VS Code's keys, and as a bare map of servers. */
export function standardDrafts(source: Source): Draft[] | undefined {
  const lists = [['mcpServers'], ['servers'], ['mcp', 'servers']].flatMap(path => {
    const drafts = draftsAt(source, path)
    return drafts ? [{ key: path.join('.'), drafts }] : []
  })
  const [used, ...others] = lists.filter(({ drafts }) => drafts.length > 0)
  for (const { key } of others)
    used!.drafts[0]!.notes.push(t`the servers under ${key} are not read, since ${used!.key} is`)
  if (lists.length > 0) return used?.drafts ?? []
  if (typeof source.root !== 'object' || /(settings(\.local)?|\.claude|desktop_config)\.json$/.test(source.name))
    return undefined
  // A file of general settings can have a command or a URL too, so a bare map may hold nothing else.
  const drafts = draftsAt(source, [])?.filter(({ label }) => label !== '$schema' && label !== 'inputs')
  return drafts?.some(({ settings }) => isServer(settings)) && !drafts.some(({ refusal }) => refusal)
    ? drafts
    : undefined
}

/** The folder that a variable names, or else the one at `path` in the user's home. */
export function folderFrom(variable: string, ...path: string[]): string {
  return process.env[variable]?.trim() || join(homedir(), ...path)
}

/** The paths of what a folder holds. None if it cannot be read. */
export function pathsIn(folder: string, names = /./): string[] {
  try {
    return readdirSync(folder).flatMap(name => (names.test(name) ? join(folder, name) : []))
  } catch {
    return []
  }
}

/** Where a desktop application keeps its settings. */
export function applicationFolder(name: string): string {
  if (WINDOWS) return join(folderFrom('APPDATA', 'AppData', 'Roaming'), name)
  if (MACOS) return join(homedir(), 'Library', 'Application Support', name)
  return join(folderFrom('XDG_CONFIG_HOME', '.config'), name)
}

/** For a file of no known client, and for our own. */
export const standard: Dialect = {
  id: 'standard',
  title: 'mcpServers',
  userFiles: () => [],
  projectFiles: [],
  read: standardDrafts,
}
