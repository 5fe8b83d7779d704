// --scope project of add and add-json: writes entries into this folder's .mcp.json, and approves them.
import { extractSecrets } from '../../settings/secrets/extract-secrets.ts'
import { SERVERS_KEY } from '../../inventory/sources/servers-text.ts'
import { Fault } from '../../fault/fault.ts'
import { excerpt } from '../../fault/redact.ts'
import { throwUnwritable, writeWhole } from '../../platform/files/files.ts'
import type { JsonObject } from '../../platform/json/json.ts'
import { setJsonValue } from '../../platform/json/jsonc-edit.ts'
import { withLock } from '../../platform/files/lock.ts'
import { dataPath } from '../../platform/paths.ts'
import { PROJECT_FILE, projectFilePath } from '../../consent/folders/folder.ts'
import { decideOnEntry } from '../../consent/project-approval.ts'
import type { ProjectEntry } from '../../consent/project-approval.ts'
import { projectEntriesIn, readProjectText } from '../../inventory/sources/project-file.ts'
import type { CommandContext } from '../command.ts'
import { folderMeant } from '../trust.ts'
import { describeNewServer } from './add.ts'
import { type AddReport, addReport } from './edit-report.ts'
import type { EditOptions } from './servers-file-edit.ts'

/** Claude Code reads the same file, and needs a `type` beside a `url`. */
function inSharedForm({ transport, ...settings }: JsonObject): JsonObject {
  if (settings.url === undefined) return settings
  return { type: transport === 'sse' ? 'sse' : 'http', ...settings }
}

/** The text with the new entry in it. Throws unless every other entry stays as it is. */
async function withEntry(
  old: string,
  folder: string,
  key: string,
  settings: JsonObject,
): Promise<{ text: string; entry: ProjectEntry }> {
  const path = projectFilePath(folder)
  if (old.includes('\uFFFD')) throw new Fault('invalid-config', `${path} is not UTF-8`, 'save it as UTF-8')
  const before = await projectEntriesIn(old, folder)
  const text = setJsonValue(old, [SERVERS_KEY, key], settings)
  const after = await projectEntriesIn(text, folder)
  const isKept = ({ name, digest }: ProjectEntry, at: number): boolean =>
    after[at]?.name === name && after[at].digest === digest
  const entry = after[before.length]
  if (entry && before.every(isKept)) return { text, entry }
  const problem = `${excerpt(key, 64)} cannot be added without changing another server of ${path}`
  throw new Fault('name-conflict', problem, `choose another name, and keep all servers under ${SERVERS_KEY}`)
}

function refuseSecrets(key: string, settings: JsonObject): void {
  const { keys } = extractSecrets(key, settings, [])
  if (keys.length === 0) return
  throw new Fault(
    'invalid-config',
    `the settings seem to hold a secret, in ${excerpt(keys.join(', '))}, and ${PROJECT_FILE} is meant to be shared`,
    'write ${NAME} in its place and set that variable, or leave out --scope project. If it is no secret, add it to the file by hand',
  )
}

/** Adds all of these servers, or none. Their keys are their names. */
export async function addProjectServers(
  context: CommandContext,
  given: Readonly<Record<string, JsonObject>>,
  { dryRun }: EditOptions,
): Promise<AddReport> {
  const { host, servers, signal } = context
  const folder = folderMeant(context)
  const file = projectFilePath(folder)
  for (const [key, settings] of Object.entries(given)) refuseSecrets(key, settings)
  const add = async (): Promise<AddReport> => {
    let text = (await readProjectText(folder)) ?? ''
    const entries: ProjectEntry[] = []
    const details: string[] = []
    for (const [key, settings] of Object.entries(given)) {
      const shared = inSharedForm(settings)
      const added = await withEntry(text, folder, key, shared)
      const { name } = added.entry
      if (servers.some(server => server.name === name))
        throw new Fault('name-conflict', `there is already a server called ${name}`, 'choose another name')
      details.push(...(await describeNewServer(added.entry, { [key]: shared }, host)))
      entries.push(added.entry)
      text = added.text
    }
    if (!dryRun) {
      // Approved first, so that a running dsh does not ask about the entries in between.
      for (const entry of entries) await decideOnEntry(host, entry, true)
      await writeWhole(file, text).catch((error: unknown) => throwUnwritable(file, error))
      const subject = entries.length === 1 ? 'It is' : 'They are'
      details.push(`${subject} approved for you in this folder. Everyone else who gets the file is asked.`)
    }
    const names = entries.map(({ name }) => name)
    return addReport(names, `this folder's ${PROJECT_FILE}`, { dryRun, file, details })
  }
  // The lock is not beside the file, where it would end up in the repository.
  return dryRun ? add() : withLock(file, { signal, lockFile: dataPath(host.home, 'project.lock') }, add)
}
