// remove: one server, or all of them.
import { isMap, isSeq } from 'yaml'
import { mapsIn } from '../profile/patch-file.ts'
import {
  configLocation,
  describeLocation,
  isOurs,
  type PatchLocation,
  readProfile,
  type ProfileRow,
} from '../profile/profile.ts'
import { readRow } from '../config/row.ts'
import { Fault } from '../fault/fault.ts'
import { shellCommand } from '../platform/host.ts'
import { isObject, stringOr } from '../platform/json.ts'
import { count } from '../platform/words.ts'
import { findServer } from '../supervisor/servers.ts'
import type { Report, CommandContext } from '../commands/command.ts'
import { saveAndReport } from './edit.ts'
import { removeItem } from './patch-edit.ts'

/** Removes a row, the patches that changed it, and an `insert` that it leaves empty. */
function removeRow({ file, list, node, overrides }: ProfileRow): void {
  removeItem(list, node)
  for (const patch of overrides) if (patch.file === file) removeItem(file.patches, patch.node)
  const emptied = mapsIn(file.patches).find(patch => patch.get('insert') === list && list.items.length === 0)
  if (emptied) removeItem(file.patches, emptied)
}

/** `index` is in the order of `Object.keys`, which puts numeric keys first, and not in the order of the file. */
function removeListedServer({ file, node }: PatchLocation, index: number): boolean {
  const servers = node.getIn(['config', 'servers'])
  if (!isSeq(servers) && !isMap(servers)) return false
  const key = Object.keys(servers.toJS(file.document))[index]
  const item = isSeq(servers) ? servers.items[index] : servers.items.find(pair => String(pair.key) === key)
  if (item) removeItem(servers, item)
  return item !== undefined
}

export async function remove(context: CommandContext, name: string, dryRun: boolean): Promise<Report> {
  const { host, servers } = context
  const { spec } = findServer(servers, name).snapshot
  const profile = await readProfile(host.home, host.profile)
  for (const row of profile.rows.filter(isOurs)) {
    const { config, id } = row.fields
    const index = (await readRow(config, stringOr(id, 'unnamed'), host.home)).findIndex(entry => entry.name === name)
    if (index === -1) continue
    const several = isObject(config) && ('servers' in config || 'configFile' in config)
    const place = several ? configLocation(row) : row
    if (place.file !== profile.file) {
      throw new Fault(
        'invalid-config',
        `${name} is set outside this profile's own file`,
        `remove it by hand at ${describeLocation(place)}`,
      )
    }
    if (!several) removeRow(row)
    else if (!removeListedServer(place, index)) {
      throw new Fault(
        'invalid-config',
        `${name} comes from the configFile of the row at ${describeLocation(place)}`,
        'remove it from that file',
      )
    }
    const kept = `Its sign-in, if it has one, is kept. To sign out too, run: ${shellCommand(host, `logout ${name}`)}`
    return saveAndReport(
      profile,
      context,
      dryRun,
      { action: 'remove', object: `${name} from the profile ${profile.name}` },
      spec?.command ? [] : [kept],
    )
  }
  throw new Fault(
    'invalid-config',
    `the row of ${name} could not be identified`,
    `remove it by hand from ${profile.file.path}`,
  )
}

export async function removeAll(context: CommandContext, dryRun: boolean): Promise<Report> {
  const profile = await readProfile(context.host.home, context.host.profile)
  const rows = profile.rows.filter(isOurs)
  const own = rows.filter(({ file }) => file === profile.file)
  for (const row of own) removeRow(row)
  const left = rows
    .filter(row => !own.includes(row))
    .map(row => `remove by hand, before you uninstall: the row at ${describeLocation(row)}`)
  const report = await saveAndReport(
    profile,
    context,
    dryRun,
    { action: 'remove', object: `${count(own.length, 'row')} from the profile ${profile.name}` },
    left,
  )
  return { ...report, ok: left.length === 0 }
}
