// servers.json: the user's own list of servers, which serves every profile that has the plugin.
import { codeOf, Fault, outOfResources } from '../../fault/fault.ts'
import { t } from '../../language/text.ts'
import { readText } from '../../platform/files/files.ts'
import { isObject } from '../../platform/json/json.ts'
import { dataPath, resolvePath } from '../../platform/paths.ts'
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
    const what = t`${path} cannot be read`
    throw (
      outOfResources(what, error) ??
      new Fault('invalid-config', t`${what} (${codeOf(error)})`, t`make it a file that you can read`)
    )
  })
}

/** Users paste vendors' snippets into the file, so it is read as any `mcpServers` file is. Throws if it cannot be used. */
export async function entriesInServersText(text: string, home: string): Promise<Entry[]> {
  const name = serversFilePath(home)
  const { parseServersText } = await import('./servers-text.ts')
  const { document, servers } = parseServersText(name, text)
  if (Object.keys(servers).length === 0) return []
  const [{ listServersIn }, { standard }] = await Promise.all([
    import('./config-file.ts'),
    import('../dialects/dialect.ts'),
  ])
  const listed = (await listServersIn(document, standard, { name, cwd: home })) ?? []
  const names = await serverNames(listed.map(({ label }) => ({ label })))
  return listed.map((server, at) => listedEntry(names[at]!, server))
}

/** The entry that stands for a file which cannot be used. */
function fileFaultEntry(name: string, error: unknown): Entry {
  if (!(error instanceof Fault)) throw error
  return {
    name,
    spec: error,
    isFileFault: true,
    settings: {},
    warnings: [],
    failOnStartupError: false,
    credentialVariables: [],
  }
}

/** With `mustHaveText`, a file with nothing in it is a fault: that is what a save on a full disk leaves. */
export async function readServersFile(home: string, mustHaveText = false): Promise<Entry[]> {
  const path = serversFilePath(home)
  try {
    const text = await readServersText(path)
    if (mustHaveText && text?.trim() === '')
      throw new Fault('invalid-config', t`${path} is empty`, t`save it again, or write {} in it to have no servers`)
    return text === undefined ? [] : await entriesInServersText(text, home)
  } catch (error) {
    return [fileFaultEntry(SERVERS_FILE, error)]
  }
}

/** The entries of any row of ours, the bundle's included. */
export function readEntries(config: unknown, label: string, home: string, hadServers = false): Promise<Entry[]> {
  return readsServersFile(config) ? readServersFile(home, hadServers) : readRow(config, label, home)
}

/** The file from which a row takes servers, if it has one. */
export function fileOfRow(config: unknown, home: string): string | undefined {
  if (readsServersFile(config)) return serversFilePath(home)
  return isObject(config) && typeof config.configFile === 'string' ? resolvePath(home, config.configFile) : undefined
}
