// Where in a profile's rows one server is written.
import { isMap, isSeq, type YAMLMap, type YAMLSeq } from 'yaml'
import { type Entry, readRow } from '../sources/read-row.ts'
import { Fault } from '../../fault/fault.ts'
import { isObject, stringOr } from '../../platform/json/json.ts'
import { configLocation, isDisabled, isOurs, type Profile, type ProfileRow } from './profile.ts'

export type RowServer = { readonly profile: Profile; readonly row: ProfileRow; readonly entry: Entry } & (
  | { readonly kind: 'whole-row' }
  /** `item` is what `list` holds for it: a map, or a pair of its name and a map. */
  | { readonly kind: 'listed'; readonly list: YAMLSeq | YAMLMap; readonly item: unknown }
  | { readonly kind: 'config-file' }
)

export function entriesOfRow({ fields }: ProfileRow, home: string, config: unknown = fields.config): Promise<Entry[]> {
  return readRow(config, stringOr(fields.id, 'unnamed'), home)
}

/** The item of the row's `servers` that has this name. */
export async function listedServer(
  row: ProfileRow,
  name: string,
  home: string,
): Promise<{ list: YAMLSeq | YAMLMap; item: unknown } | undefined> {
  const { file, node } = configLocation(row)
  const list = node.getIn(['config', 'servers'])
  if (!isSeq(list) && !isMap(list)) return undefined
  const servers = list.toJS(file.document)
  const at = (await entriesOfRow(row, home, { servers })).findIndex(entry => entry.name === name)
  // `Object.keys` puts numeric keys first, so its order need not be that of the file.
  const item = isSeq(list) ? list.items[at] : list.items.find(pair => String(pair.key) === Object.keys(servers)[at])
  return item === undefined ? undefined : { list, item }
}

/** Whether the row's configFile has a server of this name. */
async function isInConfigFile(row: ProfileRow, name: string, home: string): Promise<boolean> {
  const { config } = row.fields
  if (!isObject(config) || config.configFile === undefined) return false
  return (await entriesOfRow(row, home, { configFile: config.configFile })).some(entry => entry.name === name)
}

async function findInRow(
  profile: Profile,
  row: ProfileRow,
  name: string,
  home: string,
): Promise<RowServer | undefined> {
  const { config } = row.fields
  const entry = (await entriesOfRow(row, home)).find(candidate => candidate.name === name)
  if (!entry) return undefined
  const found = { profile, row, entry }
  if (!isObject(config) || !('servers' in config || 'configFile' in config)) return { ...found, kind: 'whole-row' }
  const listed = (await isInConfigFile(row, name, home)) ? undefined : await listedServer(row, name, home)
  return listed ? { ...found, kind: 'listed', ...listed } : { ...found, kind: 'config-file' }
}

function isOff({ row, entry: { spec } }: RowServer): boolean {
  return isDisabled(row) || (!(spec instanceof Fault) && spec.disabled)
}

/** Each row's server of this name. Those that are switched on come first. */
export async function findInRows(profile: Profile, name: string, home: string): Promise<RowServer[]> {
  const found = await Promise.all(profile.rows.filter(isOurs).map(row => findInRow(profile, row, name, home)))
  return found.filter(server => server !== undefined).toSorted((a, b) => Number(isOff(a)) - Number(isOff(b)))
}
