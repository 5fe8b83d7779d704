// Adding servers: to servers.json, or as a row of one profile.
import { stringify } from 'yaml'
import { type Entry, readRow } from '../../inventory/sources/read-row.ts'
import type { Spec } from '../../settings/schema.ts'
import { writtenSecrets } from '../../settings/secrets/configured-secrets.ts'
import { extractSecrets } from '../../settings/secrets/extract-secrets.ts'
import { secretsNamedIn } from '../../settings/secrets/secret-references.ts'
import { SERVERS_FILE, serversFilePath } from '../../inventory/sources/servers-file.ts'
import { resolveTarget } from '../../settings/target.ts'
import { describeFault, Fault, toFault } from '../../fault/fault.ts'
import { excerpt, redactUrls } from '../../fault/redact.ts'
import type { Host } from '../../platform/host.ts'
import type { JsonObject } from '../../platform/json/json.ts'
import { ignore } from '../../platform/time.ts'
import { managedServers } from '../../inventory/profile/manager.ts'
import { isBuiltIn, ourServerNames, type Profile, readProfile, serverNameIn } from '../../inventory/profile/profile.ts'
import type { CommandContext, Report } from '../command.ts'
import { type AddReport, addReport } from './edit-report.ts'
import { insertRow, requirePackage, saveAndReport } from './row-edit.ts'
import { type EditOptions, editServersFile } from './servers-file-edit.ts'

/** What the commands that edit settings need. They read the files, and not the running servers. */
export type EditContext = Pick<CommandContext, 'host' | 'signal'>

/** What would stop the server before it is even started or reached, such as a missing secret. */
export function targetFault(spec: Spec, host: Host): Promise<Fault | undefined> {
  return resolveTarget({ ...spec, workspace: host.cwd }, host).then(ignore, toFault)
}

/** Throws if the server could never work. Otherwise gives its settings as they may be shown, and notes for the user. */
export async function describeNewServer(
  { spec, warnings }: Pick<Entry, 'spec' | 'warnings'>,
  settings: JsonObject,
  host: Host,
): Promise<string[]> {
  if (spec instanceof Fault) throw spec
  const fault = await targetFault(spec, host)
  if (fault?.cause === 'invalid-config') throw fault
  // No line folding: a secret that is split over two lines would not be found.
  const shown = redactUrls(writtenSecrets(spec).maskFault(stringify(settings, { lineWidth: 0 })))
  return [
    shown.trimEnd().replace(/^/gm, '  '),
    ...warnings.map(warning => `note: ${warning}`),
    ...(secretsNamedIn(spec.args).length > 0 ? ['note: other users can see a secret in args in the process list'] : []),
    ...(fault ? [describeFault(fault)] : []),
  ]
}

/** A row keeps what the user typed, so it may now hold a secret. */
export function literalSecretNotes({ url, proxy, headers, env, args, oauth }: Spec): string[] {
  const { keys } = extractSecrets('', { url, proxy, headers, env, args, oauth } as JsonObject, [])
  return keys.map(key =>
    key === 'args'
      ? 'note: a key in args is now in the file, and other users can see it in the process list'
      : `note: the value of ${key.replace(/^(env|headers)\./, '')} is now in the file. Write \${NAME} in its place to keep it out`,
  )
}

/** The names that a new server cannot have in this profile, apart from those in servers.json. */
async function namesInProfile(profile: Profile, home: string): Promise<(string | undefined)[]> {
  return [
    ...(await ourServerNames(profile.rows, home)),
    ...managedServers(profile).map(({ name }) => name),
    ...profile.rows.filter(isBuiltIn).map(serverNameIn),
  ]
}

function nameTaken(name: string): Fault {
  const fix = 'choose another name, or remove or migrate that one'
  return new Fault('name-conflict', `there is already a server called ${excerpt(name, 64)}`, fix)
}

/** Adds all of these servers to servers.json, or none. Their keys are their names. A literal secret goes to our store. */
export async function addServers(
  context: EditContext,
  servers: Readonly<Record<string, JsonObject>>,
  options: EditOptions = {},
): Promise<AddReport> {
  const { home, profile } = context.host
  const inProfile = await namesInProfile(await readProfile(home, profile), home)
  const names: string[] = []
  const details = await editServersFile(context, options, async draft => {
    const taken = new Set([...inProfile, ...[...(await draft.entries()).values()].map(({ name }) => name)])
    for (const [key, settings] of Object.entries(servers)) {
      if (Object.hasOwn(draft.servers, key)) throw nameTaken(key)
      await draft.put(key, settings)
    }
    const [entries, written] = [await draft.entries(), draft.servers]
    const lines: string[] = []
    for (const key of Object.keys(servers)) {
      const entry = entries.get(key)!
      if (taken.has(entry.name)) throw nameTaken(entry.name)
      taken.add(entry.name)
      names.push(entry.name)
      lines.push(...(await describeNewServer(entry, { [entry.name]: written[key]! }, draft.host)))
    }
    return lines
  })
  return addReport(names, SERVERS_FILE, { ...options, file: serversFilePath(home), details })
}

/** Adds one server as a row of the host's profile. */
export async function addRow(
  context: EditContext,
  name: string,
  settings: JsonObject,
  { dryRun = false }: EditOptions = {},
): Promise<Report> {
  const { host } = context
  const config = { serverName: name, ...settings }
  const entry = (await readRow(config, 'unnamed', host.home))[0]!
  const details = [...(await describeNewServer(entry, config, host)), ...literalSecretNotes(entry.spec as Spec)]
  const profile = await readProfile(host.home, host.profile)
  requirePackage(profile)
  if ((await namesInProfile(profile, host.home)).includes(entry.name)) throw nameTaken(entry.name)
  insertRow(profile, name, config)
  const edit = { action: 'add', object: `${name} to the profile ${profile.name}` } as const
  return saveAndReport(profile.file, context, dryRun, edit, details)
}
