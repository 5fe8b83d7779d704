// remove: one server, or all of them.
import type { Entry } from '../../inventory/sources/read-row.ts'
import { SERVERS_FILE, serversFilePath } from '../../inventory/sources/servers-file.ts'
import { Fault } from '../../fault/fault.ts'
import { shellCommand } from '../../platform/fix-commands.ts'
import { count } from '../../platform/plural.ts'
import type { RowServer } from '../../inventory/profile/locate.ts'
import { removeItem } from '../../inventory/profile/patch-edit.ts'
import { mapsIn } from '../../inventory/profile/patch-file.ts'
import {
  allProfiles,
  configLocation,
  describeLocation,
  isOurs,
  type ProfileRow,
  readProfile,
} from '../../inventory/profile/profile.ts'
import type { Report } from '../command.ts'
import type { EditContext } from './add.ts'
import { editReport } from './edit-report.ts'
import { findSettings } from './find-settings.ts'
import { saveAndReport } from './row-edit.ts'
import { type EditOptions, editServersFile } from './servers-file-edit.ts'

/** Removes a row, the patches that changed it, and an `insert` that it leaves empty. */
function removeRow({ file, list, node, overrides }: ProfileRow): void {
  removeItem(list, node)
  for (const patch of overrides) if (patch.file === file) removeItem(file.patches, patch.node)
  const emptied = mapsIn(file.patches).find(patch => patch.get('insert') === list && list.items.length === 0)
  if (emptied) removeItem(file.patches, emptied)
}

function removeFromProfile(found: RowServer, { host }: EditContext): void {
  const { profile, row, entry } = found
  const place = found.kind === 'whole-row' ? row : configLocation(row)
  if (found.kind === 'config-file') {
    const message = `${entry.name} comes from the configFile of the row at ${describeLocation(place)}`
    const fix = `remove it from that file, or run ${shellCommand(host, `disable ${entry.name}`)}`
    throw new Fault('invalid-config', message, fix)
  }
  if (place.file !== profile.file) {
    const fix = `remove it by hand at ${describeLocation(place)}`
    throw new Fault('invalid-config', `${entry.name} is set outside this profile's own file`, fix)
  }
  if (found.kind === 'listed') removeItem(found.list, found.item)
  else removeRow(row)
}

function signInNote({ name, spec }: Entry, { host }: EditContext): string[] {
  if (!(spec instanceof Fault) && spec.command) return []
  return [`Its sign-in, if it has one, is kept. To sign out too, run: ${shellCommand(host, `logout ${name}`)}`]
}

/** Removes a server from where it is written. The stored secrets that only an entry of servers.json names go with it. */
export async function removeServer(context: EditContext, name: string, options: EditOptions = {}): Promise<Report> {
  const { inRow, notes } = await findSettings(context.host, name)
  if (inRow) {
    removeFromProfile(inRow, context)
    const edit = { action: 'remove', object: `${name} from the profile ${inRow.profile.name}` } as const
    const details = [...signInNote(inRow.entry, context), ...notes]
    return saveAndReport(inRow.profile.file, context, options.dryRun === true, edit, details)
  }
  const lines = await editServersFile(context, options, async draft => {
    const found = await draft.find(name)
    if (!found) return []
    await draft.put(found.key, undefined)
    return signInNote(found.entry, context)
  })
  const outcome = { ...options, file: serversFilePath(context.host.home), details: [...lines, ...notes] }
  return editReport({ action: 'remove', object: `${name} from ${SERVERS_FILE}` }, outcome)
}

/** dsh 0.1 does not start with a row whose package is gone, so someone who is about to uninstall must hear of them. */
async function remainingRowNotes({ host }: EditContext): Promise<string[]> {
  const withRows = (await allProfiles(host.home)).filter(({ rows }) => rows.some(isOurs))
  return withRows.map(({ name }) => {
    const command = shellCommand(host, `--dsh-profile ${name} remove --all`)
    return `note: the profile ${name} still has rows. Before you uninstall, remove them too: ${command}`
  })
}

/** Empties servers.json. */
export async function removeAllServers(context: EditContext, options: EditOptions = {}): Promise<Report> {
  let keys: string[] = []
  const details = await editServersFile(context, options, async draft => {
    keys = Object.keys(draft.servers)
    for (const key of keys) await draft.put(key, undefined)
    return remainingRowNotes(context)
  })
  const edit = { action: 'remove', object: `${count(keys.length, 'server')} from ${SERVERS_FILE}` } as const
  return editReport(edit, { ...options, file: serversFilePath(context.host.home), details })
}

/** Removes our rows from the host's profile. servers.json stays, since other profiles use it too. */
export async function removeAllRows(context: EditContext, { dryRun = false }: EditOptions = {}): Promise<Report> {
  const profile = await readProfile(context.host.home, context.host.profile)
  const rows = profile.rows.filter(isOurs)
  const own = rows.filter(({ file }) => file === profile.file)
  for (const row of own) removeRow(row)
  const left = rows
    .filter(row => !own.includes(row))
    .map(row => `remove by hand, before you uninstall: the row at ${describeLocation(row)}`)
  const report = await saveAndReport(
    profile.file,
    context,
    dryRun,
    { action: 'remove', object: `${count(own.length, 'row')} from the profile ${profile.name}` },
    left,
  )
  return { ...report, ok: left.length === 0 }
}
