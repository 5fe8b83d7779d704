// add, remove and migrate: the verbs that edit the profile's patch file.
import { isMap, isSeq, parseDocument, stringify, type YAMLMap } from 'yaml'
import { mapsIn } from '../config/patch-file.ts'
import {
  BUILT_IN,
  describePlace,
  hasPackage,
  isOurs,
  type Place,
  type Profile,
  readProfile,
  type Row,
} from '../config/profile.ts'
import { readRow } from '../config/row.ts'
import { Fault } from '../fault/fault.ts'
import { redact } from '../fault/redact.ts'
import { shellCommand } from '../platform/host.ts'
import { isObject, type Json, type JsonObject, stringOr } from '../platform/json.ts'
import { PACKAGE } from '../platform/package.ts'
import { count } from '../status/text.ts'
import { findMember } from '../supervisor/member.ts'
import { splitPair } from '../verbs/prompts.ts'
import { type Report, type Scene, UsageError } from '../verbs/verb.ts'
import { parseExpression } from './expressions.ts'
import { appendPatch, removeItem, savePatchFile } from './patch-edit.ts'

/** Keys whose value is text even where it looks like a number or a list. */
const ALWAYS_TEXT = /^((env|headers|oauth\.authorizationParams)\.|oauth\.clientId$|protocolVersion$)/

export const isUrl = (word: string): boolean => /^https?:\/\//i.test(word)

async function finish(
  profile: Profile,
  scene: Scene,
  dryRun: boolean,
  done: string,
  details: string[],
): Promise<Report> {
  const backup = await savePatchFile(profile.file, dryRun, scene.signal)
  const { path } = profile.file
  const lines = [dryRun ? `Dry run, nothing written. Would have: ${done}` : done, ...details]
  return {
    ok: true,
    lines: [...lines, `file: ${path}`, ...(backup ? [`backup: ${backup}`] : [])],
    json: { dryRun, file: path, backup, summary: done, details },
  }
}

function requirePackage({ name, folder }: Profile): void {
  if (hasPackage(folder)) return
  const fix = `run dsh plugin --profile ${name} add <this plugin's git URL or tarball> first`
  throw new Fault(
    'invalid-config',
    `the profile ${name} does not have ${PACKAGE.name}, and would not boot with its row`,
    fix,
  )
}

function setKey(config: JsonObject, pair: string): void {
  const [key, text] = splitPair(pair)
  const parsed = parseDocument(text)
  const structured = !ALWAYS_TEXT.test(key) && parsed.errors.length === 0 && /^([[{]|true$|false$|\d+$)/.test(text)
  const path = /^(oauth)\.(authorizationParams)\.(.+)$|^([^.]+)\.(.+)$/.exec(key)?.slice(1).filter(Boolean) ?? [key]
  let holder = config
  for (const part of path.slice(0, -1))
    holder = holder[part] = Object.hasOwn(holder, part) && isObject(holder[part]) ? holder[part] : {}
  holder[path.at(-1)!] = structured ? (parsed.toJS() as Json) : text
}

const serverNameIn = ({ fields: { config } }: Row): Json | undefined =>
  isObject(config) ? (config.serverName ?? config.name) : undefined

export async function add(
  scene: Scene,
  [name, target, ...args]: [string, string, ...string[]],
  sets: string[],
  dryRun: boolean,
): Promise<Report> {
  const { host, members } = scene
  if (isUrl(target) && args.length > 0) throw new UsageError('a URL takes no arguments; set keys with --set key=value')
  const config: JsonObject = {
    serverName: name,
    ...(isUrl(target) ? { url: target } : { command: target, ...(args.length > 0 && { args }) }),
  }
  for (const pair of sets) setKey(config, pair)
  for (const { spec, warnings } of await readRow(config, name, host.home)) {
    if (spec instanceof Fault) throw spec
    if (warnings[0])
      throw new Fault(
        'invalid-config',
        warnings[0].replace(', and is ignored', ''),
        'see docs/configuration.md for the keys',
      )
  }
  if (isUrl(target) && !target.includes('${') && !URL.canParse(target)) throw new UsageError('that is not a URL')

  const profile = await readProfile(host.home, host.profile)
  requirePackage(profile)
  if (
    members.some(member => member.name === name) ||
    profile.rows.some(row => row.fields.name === BUILT_IN && serverNameIn(row) === name)
  ) {
    throw new Fault(
      'name-conflict',
      `there is already a server called ${name}`,
      'choose another name, or remove or migrate that one',
    )
  }
  let id = `mcp-${name}`
  for (let n = 2; profile.rows.some(({ fields }) => fields.id === id); n++) id = `mcp-${name}-${n}`
  const patch = { insert: [{ id, name: PACKAGE.name, config }] }
  appendPatch(profile.file, patch)
  const next = isUrl(target)
    ? `If it needs a sign-in, a running dsh web opens your browser. Or run: ${shellCommand(host, `login ${name}`)}`
    : `A running dsh web starts it now. To check it, run: ${shellCommand(host, `doctor ${name}`)}`
  return finish(profile, scene, dryRun, `Added ${name} to the profile ${profile.name}`, [
    dryRun ? redact(stringify([patch])).trimEnd() : next,
  ])
}

/** Removes a row, the patches that changed it, and an `insert` that it leaves empty. */
function removeRow({ file, list, node, overrides }: Row): void {
  removeItem(list, node)
  for (const patch of overrides) if (patch.file === file) removeItem(file.patches, patch.node)
  const emptied = mapsIn(file.patches).find(patch => patch.get('insert') === list && list.items.length === 0)
  if (emptied) removeItem(file.patches, emptied)
}

/** Where the row's config was last set. */
function configPlace(row: Row): Place {
  return row.overrides.findLast(({ node }) => node.has('config')) ?? row
}

/** `index` counts as JavaScript does, which puts a map's numeric keys first. */
function removeMember({ file, node }: Place, index: number): boolean {
  const servers = node.getIn(['config', 'servers'])
  if (!isSeq(servers) && !isMap(servers)) return false
  const key = Object.keys(servers.toJS(file.document))[index]
  const item = isSeq(servers) ? servers.items[index] : servers.items.find(pair => String(pair.key) === key)
  if (item) removeItem(servers, item)
  return item !== undefined
}

export async function remove(scene: Scene, name: string, dryRun: boolean): Promise<Report> {
  const { host, members } = scene
  findMember(members, name)
  const profile = await readProfile(host.home, host.profile)
  for (const row of profile.rows.filter(isOurs)) {
    const { config, id } = row.fields
    const index = (await readRow(config, stringOr(id, 'unnamed'), host.home)).findIndex(entry => entry.name === name)
    if (index === -1) continue
    const several = isObject(config) && ('servers' in config || 'configFile' in config)
    const place = several ? configPlace(row) : row
    if (place.file !== profile.file) {
      throw new Fault(
        'invalid-config',
        `${name} is set outside this profile's own file`,
        `remove it by hand at ${describePlace(place)}`,
      )
    }
    if (!several) removeRow(row)
    else if (!removeMember(place, index)) {
      throw new Fault(
        'invalid-config',
        `${name} comes from the configFile of the row at ${describePlace(place)}`,
        'remove it from that file',
      )
    }
    const kept = `Its sign-in, if it has one, is kept. To end that too, run: ${shellCommand(host, `logout ${name}`)}`
    return finish(profile, scene, dryRun, `Removed ${name} from the profile ${profile.name}`, [kept])
  }
  throw new Fault(
    'invalid-config',
    `the row of ${name} cannot be told from the others`,
    `remove it by hand from ${profile.file.path}`,
  )
}

/** Turns the headers that only read a variable into names, which are resolved at each attempt and never shown. */
function nameSecrets({ file, node }: Place): string[] {
  const config = node.get('config')
  const headers = isMap(config) ? config.get('headers') : undefined
  if (!isMap(config) || !isMap(headers) || headers.anchor) return []
  const values: Record<string, { __jsExpr?: string } | undefined> = headers.toJS(file.document)
  const changes = [...headers.items].flatMap(pair => {
    const header = String(pair.key)
    const pieces = parseExpression(values[header]?.__jsExpr ?? '')?.filter(piece => piece !== '') ?? []
    const last = pieces.at(-1)
    const bearer = pieces.length === 2 && pieces[0] === 'Bearer ' && /^authorization$/i.test(header)
    if (typeof last !== 'object' || last.fallback !== undefined || (pieces.length > 1 && !bearer)) return []
    const key = bearer ? ['tokenEnv'] : ['headerEnv', header]
    config.setIn(
      key,
      Object.assign(file.document.createNode(last.variable), {
        comment: (pair.value as YAMLMap).comment?.split('\n')[0],
      }),
    )
    removeItem(headers, pair)
    return `headers.${header} became ${key.join('.')}: ${last.variable}`
  })
  const emptied = config.items.find(pair => pair.value === headers && headers.items.length === 0 && changes.length > 0)
  if (emptied) removeItem(config, emptied)
  return changes
}

export async function migrate(scene: Scene, dryRun: boolean): Promise<Report> {
  const profile = await readProfile(scene.host.home, scene.host.profile)
  const builtIn = profile.rows.filter(({ fields }) => fields.name === BUILT_IN)
  const movable = builtIn.filter(row =>
    [row, ...row.overrides.filter(({ node }) => node.has('name'))].every(({ file }) => file === profile.file),
  )
  const left = builtIn
    .filter(row => !movable.includes(row))
    .map(row => `left alone, since other profiles may load it too: the row at ${describePlace(row)}`)
  if (movable.length === 0)
    return {
      ok: true,
      lines: ["This profile's own file has no row of the built-in bridge.", ...left],
      json: { details: left },
    }
  requirePackage(profile)
  const details = movable.flatMap(row => {
    const places = [row, ...row.overrides].filter(({ file }) => file === profile.file)
    for (const { node } of places) if (node.has('name')) node.set('name', PACKAGE.name)
    return [
      `${stringOr(serverNameIn(row), 'a row')}: moved`,
      ...places.flatMap(nameSecrets).map(change => `  ${change}`),
    ]
  })
  return finish(profile, scene, dryRun, `Moved ${count(movable.length, 'row')} to ${PACKAGE.name}`, [
    ...details,
    ...left,
  ])
}
