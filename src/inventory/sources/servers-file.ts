// servers.json: the user's own list of servers, which serves every profile that has the plugin.
import { codeOf, Fault, outOfResources } from '../../fault/fault.ts'
import { readText } from '../../platform/files/files.ts'
import { isObject, type JsonObject } from '../../platform/json/json.ts'
import { dataPath, resolvePath } from '../../platform/paths.ts'
import type { Document } from '../dialects/document.ts'
import { type Entry, listedEntry, readRow } from './read-row.ts'
import { serverNames } from './server-names.ts'

export const SERVERS_FILE = 'servers.json'

export function serversFilePath(home: string): string {
  return dataPath(home, SERVERS_FILE)
}

/** Whether this is the config of the row that our bundle inserts. */
export function readsServersFile(config: unknown): boolean {
  return isObject(config) && config.serversFile === true
}

/** Undefined if there is no such file yet. */
export function readServersText(path: string): Promise<string | undefined> {
  return readText(path).catch((error: unknown) => {
    const what = `${path} cannot be read`
    throw (
      outOfResources(what, error) ??
      new Fault('invalid-config', `${what} (${codeOf(error)})`, 'make it a file that you can read')
    )
  })
}

/** What these servers mean when they stand in servers.json. */
export async function entriesOfServers(servers: JsonObject, home: string): Promise<Entry[]> {
  const { documentOf } = await import('../dialects/document.ts')
  return entriesIn(documentOf({ mcpServers: servers }), home)
}

/** Users paste vendors' snippets into the file, so it is read as any `mcpServers` file is. */
async function entriesIn(document: Document, home: string): Promise<Entry[]> {
  const [{ listServersIn }, { standard }] = await Promise.all([
    import('./config-file.ts'),
    import('../dialects/dialect.ts'),
  ])
  const listed = (await listServersIn(document, standard, { name: serversFilePath(home), cwd: home })) ?? []
  const names = await serverNames(listed.map(({ label }) => ({ label })))
  return listed.map((server, at) => listedEntry(names[at]!, server))
}

/** A file that cannot be used gives one entry, which holds the fault. */
export async function readServersFile(home: string): Promise<Entry[]> {
  const path = serversFilePath(home)
  try {
    const text = await readServersText(path)
    if (text === undefined) return []
    const { parseServersText } = await import('./servers-text.ts')
    const { document, servers } = parseServersText(path, text)
    return Object.keys(servers).length === 0 ? [] : await entriesIn(document, home)
  } catch (error) {
    if (!(error instanceof Fault)) throw error
    const nothingKnown = { warnings: [], failOnStartupError: false, credentialVariables: [] }
    return [{ ...nothingKnown, name: SERVERS_FILE, spec: error, isFileFault: true }]
  }
}

/** The entries of any row of ours, the bundle's included. */
export function readEntries(config: unknown, label: string, home: string): Promise<Entry[]> {
  return readsServersFile(config) ? readServersFile(home) : readRow(config, label, home)
}

/** The file from which a row takes servers, if it has one. */
export function fileOfRow(config: unknown, home: string): string | undefined {
  if (readsServersFile(config)) return serversFilePath(home)
  return isObject(config) && typeof config.configFile === 'string' ? resolvePath(home, config.configFile) : undefined
}

/** Switches off each entry of servers.json whose name a row has too. */
export function yieldToRows(entries: readonly Entry[], ofRows: readonly { readonly name: string }[]): Entry[] {
  const taken = new Set(ofRows.map(({ name }) => name))
  return entries.map(entry => {
    if (!taken.has(entry.name) || entry.spec instanceof Fault) return entry
    const note = `this entry of ${SERVERS_FILE} is not used, because a row of the profile has the same name and wins`
    return { ...entry, spec: { ...entry.spec, disabled: true }, warnings: [note], failOnStartupError: false }
  })
}
