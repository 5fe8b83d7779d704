// The rows that dsh would load for a profile, worked out from its patch files.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { YAMLMap, YAMLSeq } from 'yaml'
import { t, type Text } from '../../language/text.ts'
import { readsServersFile } from '../sources/servers-file.ts'
import { isObject, type JsonObject, stringOr, stringsIn } from '../../platform/json/json.ts'
import { PACKAGE } from '../../platform/package.ts'
import { profileFolder } from '../../platform/paths.ts'
import { bundlesIn, profileNames, readManifest } from './installation.ts'
import { mapsIn, type PatchFile, readPatchFile } from './patch-file.ts'

export const BUILT_IN = '@deepseek-ai/dsh-mcp-client'
/** The row of dsh's own MCP manager. It is in a bundle of dsh's, so we see only the patches that configure it. */
export const MANAGER = { id: 'mcp-manager', name: '@deepseek-ai/dsh-mcp-manager' }
const PATCH_FILE = 'cordis.patch.yml'

/** A place in a patch file. */
export interface PatchLocation {
  readonly file: PatchFile
  readonly list: YAMLSeq
  readonly node: YAMLMap
}

export interface ProfileRow extends PatchLocation {
  /** Its id, name, config and so on, after later patches. */
  readonly fields: JsonObject
  readonly parent?: ProfileRow
  /** The later patches that changed it. */
  readonly overrides: PatchLocation[]
}

export interface Profile {
  readonly name: string
  readonly folder: string
  /** The profile's own patch file: the only one that is ever edited. */
  readonly file: PatchFile
  /** All the patch files that dsh reads for it, in order. */
  readonly files: readonly PatchFile[]
  readonly rows: readonly ProfileRow[]
  /** Entries outside `insert` that match no row. dsh ignores them, and shows no warning. */
  readonly unmatched: readonly ProfileRow[]
}

export function isBuiltIn({ fields }: ProfileRow): boolean {
  return fields.name === BUILT_IN
}

/** Whether it is a row of this plugin, other than the one that our bundle inserts. */
export function isOurs({ fields }: ProfileRow): boolean {
  return typeof fields.name === 'string' && fields.name.includes(PACKAGE.name) && !readsServersFile(fields.config)
}

export function isDisabled(row: ProfileRow): boolean {
  return row.fields.disabled === true || (row.parent !== undefined && isDisabled(row.parent))
}

export function serverNameIn({ fields: { config } }: ProfileRow): string | undefined {
  return isObject(config) ? stringOr(config.serverName, undefined) : undefined
}

/** Where the row's config was last set. A patch replaces a config as a whole. */
export function configLocation(row: ProfileRow): PatchLocation {
  return row.overrides.findLast(({ node }) => node.has('config')) ?? row
}

export function describeLocation({ file, node }: PatchLocation): Text {
  return t`${file.path}, line ${file.lineOf(node)}`
}

export function hasPackage(folder: string): boolean {
  return existsSync(join(folder, 'node_modules', PACKAGE.name, 'package.json'))
}

/** The patch files of the bundles that the user installed. dsh's own bundles have no MCP servers. */
async function bundlePatches(folder: string): Promise<string[]> {
  const paths = (bundlesIn(await readManifest(folder)) ?? []).map(async name => {
    const root = join(folder, 'node_modules', name)
    const { dsh } = await readManifest(root)
    return stringsIn(isObject(dsh) && isObject(dsh.bundle) && [dsh.bundle.patch].flat()).map(patch => join(root, patch))
  })
  return (await Promise.all(paths)).flat()
}

export async function readProfile(home: string, name: string): Promise<Profile> {
  const folder = profileFolder(home, name)
  const own = await readPatchFile(join(folder, PATCH_FILE))
  const bundles = await Promise.all((await bundlePatches(folder)).map(readPatchFile))
  return withRows({ name, folder, file: own, files: [...bundles, own, await readPatchFile(join(home, PATCH_FILE))] })
}

/** Works the rows out from the documents as they are now, which may have been edited. */
export function withRows(profile: Omit<Profile, 'rows' | 'unmatched'>): Profile {
  const rows: ProfileRow[] = []
  const unmatched: ProfileRow[] = []
  for (const file of profile.files) {
    const rowAt = (list: YAMLSeq, node: YAMLMap, parent?: ProfileRow): ProfileRow => ({
      file,
      list,
      node,
      parent,
      fields: node.toJS(file.document),
      overrides: [],
    })
    const insert = (list: unknown, parent: ProfileRow | undefined): void => {
      for (const node of mapsIn(list)) {
        const row = rowAt(list as YAMLSeq, node, parent)
        rows.push(row)
        if (row.fields.group) insert(node.get('config'), row)
      }
    }
    for (const node of mapsIn(file.patches)) {
      const patch = rowAt(file.patches, node)
      const { id, name: expected, ...changes } = patch.fields
      const target = rows.findLast(({ fields }) => id !== undefined && fields.id === id)
      if (node.has('insert')) insert(node.get('insert'), target)
      else if (!target && id === MANAGER.id && stringOr(expected, MANAGER.name) === MANAGER.name)
        rows.push({ ...patch, fields: { ...patch.fields, ...MANAGER } })
      else if (!target || stringOr(expected, target.fields.name) !== target.fields.name) unmatched.push(patch)
      else {
        Object.assign(target.fields, changes)
        target.overrides.push(patch)
      }
    }
  }
  return { ...profile, rows, unmatched }
}

/** Leaves out those that cannot be read. */
async function readProfiles(home: string, names: readonly string[]): Promise<Profile[]> {
  return (await Promise.all(names.map(name => readProfile(home, name).catch(() => [])))).flat()
}

export async function allProfiles(home: string): Promise<Profile[]> {
  return readProfiles(home, await profileNames(home))
}

export async function otherProfiles(home: string, own: string): Promise<Profile[]> {
  const others = (await profileNames(home)).filter(name => name !== own)
  return readProfiles(home, others)
}
