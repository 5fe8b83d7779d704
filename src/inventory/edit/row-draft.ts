// A profile's patch file while it is edited. Its comments and `!!js` values stay.
import { isDeepStrictEqual } from 'node:util'
import { isMap, isPair, isScalar, isSeq, type YAMLMap, type YAMLSeq } from 'yaml'
import { Fault } from '../../fault/fault.ts'
import { t, type Text } from '../../language/text.ts'
import { shellCommand } from '../../platform/fix-commands.ts'
import type { Host } from '../../platform/host.ts'
import { isObject, type Json, type JsonObject, valueAt } from '../../platform/json/json.ts'
import { PACKAGE } from '../../platform/package.ts'
import { appendPatch, removeItem, renderPatchFile, setValue } from '../profile/patch-edit.ts'
import { isExpression, mapsIn, type PatchFile } from '../profile/patch-file.ts'
import {
  configLocation,
  describeLocation,
  hasPackage,
  isDisabled,
  MANAGER,
  type PatchLocation,
  type Profile,
  type ProfileRow,
} from '../profile/profile.ts'
import type { Listed } from '../resolve.ts'
import type { RowInFile } from '../sources/profile-rows.ts'
import { readRow } from '../sources/read-row.ts'
import { type Draft, replaceText } from './draft.ts'

/** The ids of dsh's own rows that look like ours. */
const RESERVED_IDS = [MANAGER.id, 'mcp-resources']

export const rowOf = ({ source }: Listed): RowInFile => source.owner as RowInFile

function byHand(problem: Text, location: PatchLocation): Fault {
  return new Fault('invalid-config', problem, t`change it by hand at ${describeLocation(location)}`)
}

function isWholeRow({ fields: { config } }: ProfileRow): boolean {
  return !isObject(config) || !('servers' in config || 'configFile' in config)
}

export class RowDraft implements Draft {
  readonly path: string
  readonly place: Text
  readonly #profile: Profile
  readonly #file: PatchFile
  readonly #host: Host

  /** `file` is one that the profile reads. */
  constructor(profile: Profile, file: PatchFile, host: Host) {
    if (/[\\/]node_modules[\\/]/.test(file.path))
      throw new Fault('invalid-config', t`this server comes with another plugin`, t`change it by hand in ${file.path}`)
    this.path = file.path
    this.place = t`the profile ${profile.name}`
    this.#profile = profile
    this.#file = file
    this.#host = host
  }

  async read(listed: Listed): Promise<JsonObject> {
    return (await this.#settingsNode(listed))?.toJS(this.#file.document) ?? {}
  }

  async put(listed: Listed, settings: JsonObject): Promise<void> {
    const { row } = rowOf(listed)
    if (listed.origin.kind === 'configFile' && ('command' in settings || 'url' in settings)) {
      const message = t`${listed.name} comes from a configFile, which decides on its command or url`
      throw new Fault('invalid-config', message, t`change it in that file`)
    }
    const node = (await this.#settingsNode(listed)) ?? this.#addOverride(listed)
    const before: JsonObject = node.toJS(this.#file.document)
    this.#write(node, [], before, 'serverName' in before ? { serverName: before.serverName, ...settings } : settings)
    if (settings.disabled === false && isDisabled(row)) this.#switchOn(listed)
  }

  add(serverName: string, settings: JsonObject): void {
    this.addRow(serverName, { serverName, ...settings })
  }

  /** Appends a row for one server, and returns it. */
  addRow(serverName: string, config: object): YAMLMap {
    this.requirePackage()
    const taken = [...RESERVED_IDS, ...this.#profile.rows.map(({ fields }) => fields.id)]
    let id = `mcp-${serverName}`
    for (let n = 2; taken.includes(id); n++) id = `mcp-${serverName}-${n}`
    const row = this.#file.document.createNode({ id, name: PACKAGE.name, config }) as YAMLMap
    appendPatch(this.#file, { insert: [row] })
    return row
  }

  requirePackage(): void {
    const { name, folder } = this.#profile
    if (hasPackage(folder)) return
    const message = t`the profile ${name} does not have ${PACKAGE.name}, so dsh could not load its rows`
    throw new Fault('invalid-config', message, t`run dsh-mcp setup ${name} first`)
  }

  async remove(listed: Listed): Promise<void> {
    const { row } = rowOf(listed)
    this.#refuseConfigFile(
      listed,
      t`remove it from that file, or run ${shellCommand(this.#host, `disable ${listed.name}`)}`,
    )
    const place = isWholeRow(row) ? row : configLocation(row)
    if (place.file !== this.#profile.file) {
      const fix = t`remove it by hand at ${describeLocation(place)}`
      throw new Fault('invalid-config', t`${listed.name} is set outside this profile's own file`, fix)
    }
    if (isWholeRow(row)) return this.removeRow(row)
    const found = await this.#itemOf(listed)
    if (!found) throw byHand(t`the servers of this row are an alias or an expression`, place)
    removeItem(found.list, found.item)
  }

  /** Removes a row, the patches that changed it, and an `insert` that it leaves empty. */
  removeRow({ file, list, node, overrides }: ProfileRow): void {
    removeItem(list, node)
    for (const patch of overrides) if (patch.file === file) removeItem(file.patches, patch.node)
    const emptied = mapsIn(file.patches).find(patch => patch.get('insert') === list && list.items.length === 0)
    if (emptied) removeItem(file.patches, emptied)
  }

  async rename(listed: Listed, name: string): Promise<void> {
    this.#refuseConfigFile(listed, t`import it, and rename the copy`)
    const [node, found] = [(await this.#settingsNode(listed))!, await this.#itemOf(listed)]
    const key = ['serverName', 'name'].find(one => node.has(one))
    if (key) setValue(this.#file, node, [key], name)
    if (isPair(found?.item) && isScalar(found.item.key)) found.item.key.value = name
  }

  render(): string {
    return renderPatchFile(this.#file)
  }

  save(): Promise<string | undefined> {
    return replaceText(this.path, this.#file.text, this.render())
  }

  #refuseConfigFile(listed: Listed, fix: Text): void {
    if (listed.origin.kind !== 'configFile') return
    const place = describeLocation(configLocation(rowOf(listed).row))
    throw new Fault('invalid-config', t`${listed.name} comes from the configFile of the row at ${place}`, fix)
  }

  /** The item of the row's `servers` that has this name: a map, or a pair of its name and a map. */
  async #itemOf(listed: Listed): Promise<{ list: YAMLSeq | YAMLMap; item: unknown } | undefined> {
    const list = configLocation(rowOf(listed).row).node.getIn(['config', 'servers'])
    if (!isSeq(list) && !isMap(list)) return undefined
    const servers = list.toJS(this.#file.document)
    const at = (await readRow({ servers }, '', this.#host.home)).findIndex(({ name }) => name === listed.name)
    // `Object.keys` puts numeric keys first, so its order need not be that of the file.
    const item = isSeq(list) ? list.items[at] : list.items.find(pair => String(pair.key) === Object.keys(servers)[at])
    return item === undefined ? undefined : { list, item }
  }

  /** The map that holds the server's own keys. A server of a configFile has none until one is changed. */
  async #settingsNode(listed: Listed): Promise<YAMLMap | undefined> {
    const { row } = rowOf(listed)
    const location = configLocation(row)
    const item = isWholeRow(row) ? location.node.get('config') : (await this.#itemOf(listed))?.item
    if (item === undefined && listed.origin.kind === 'configFile') return undefined
    const node = isPair(item) ? item.value : item
    if (isMap(node) && !node.anchor) return node
    throw byHand(t`the settings of ${listed.name} are an alias, an anchor or an expression`, location)
  }

  #addOverride(listed: Listed): YAMLMap {
    const location = configLocation(rowOf(listed).row)
    const config = location.node.get('config')
    if (!isMap(config)) throw byHand(t`the row of ${listed.name} is an alias or an expression`, location)
    const [added, servers] = [this.#file.document.createNode({}) as YAMLMap, config.get('servers')]
    if (isSeq(servers)) added.set('serverName', listed.name)
    if (isSeq(servers)) servers.add(added)
    else setValue(this.#file, config, ['servers', listed.name], added)
    return added
  }

  #write(node: YAMLMap, path: string[], before: Json | undefined, after: Json | undefined): void {
    if (isDeepStrictEqual(before, after)) return
    // An expression that has become a map has been replaced as a whole.
    if (!isObject(before) || !isObject(after) || (isExpression(before) && !isExpression(after)))
      return setValue(this.#file, node, path, after)
    for (const key of Object.keys({ ...before, ...after }))
      this.#write(node, [...path, key], valueAt(before, [key]), valueAt(after, [key]))
  }

  /** dsh does not load a row that is switched off as a whole, whatever its config says. */
  #switchOn(listed: Listed): void {
    const { row } = rowOf(listed)
    const switches = [row, ...row.overrides].filter(({ node }) => node.has('disabled'))
    if (!isWholeRow(row) || (row.parent && isDisabled(row.parent)) || switches.some(({ file }) => file !== this.#file))
      throw byHand(t`the row of ${listed.name} is switched off as a whole`, switches.at(-1) ?? row)
    for (const { node } of switches)
      removeItem(
        node,
        node.items.find(({ key }) => String(key) === 'disabled'),
      )
  }
}
