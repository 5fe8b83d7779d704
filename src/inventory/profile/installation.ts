// Whether and how a profile has this plugin, as its package.json files say.
import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { t, type Text } from '../../language/text.ts'
import { readText } from '../../platform/files/files.ts'
import { isObject, type JsonObject, parseJson, stringOr, stringsIn } from '../../platform/json/json.ts'
import { PACKAGE } from '../../platform/package.ts'
import { profileFolder } from '../../platform/paths.ts'
import { ignore } from '../../platform/time.ts'

export interface Installation {
  readonly profile: string
  /** Where the profile's package.json says that it came from. */
  readonly source?: string
  readonly version: string
  /** The first release has a bundle that inserts no row. */
  readonly readsServersFile: boolean
  readonly switchedOff: boolean
}

export function manifestPath(folder: string): string {
  return join(folder, 'package.json')
}

export async function readManifest(folder: string): Promise<JsonObject> {
  const manifest = parseJson((await readText(manifestPath(folder)).catch(ignore)) ?? '')
  return isObject(manifest) ? manifest : {}
}

/** The names of a profile's bundles, if its manifest has that list. */
export function bundlesIn({ dsh }: JsonObject): string[] | undefined {
  return isObject(dsh) && isObject(dsh.profile) && dsh.profile.bundles ? stringsIn(dsh.profile.bundles) : undefined
}

function sourceIn({ dependencies }: JsonObject): string | undefined {
  return isObject(dependencies) ? stringOr(dependencies[PACKAGE.name], undefined) : undefined
}

/** The switch on dsh's Plugins page takes a package out of the profile's bundles, and leaves it installed. */
export function isSwitchedOff(manifest: JsonObject): boolean {
  return sourceIn(manifest) !== undefined && bundlesIn(manifest)?.includes(PACKAGE.name) === false
}

export function switchedOffNote(profile: string): Text {
  return t`${PACKAGE.name} is switched off in the profile ${profile}, so none of its servers runs there. To switch it on, use dsh's Plugins page`
}

export async function installationIn(home: string, profile: string): Promise<Installation | undefined> {
  const folder = profileFolder(home, profile)
  const installed = join(folder, 'node_modules', PACKAGE.name)
  const [manifest, { version }] = await Promise.all([readManifest(folder), readManifest(installed)])
  if (typeof version !== 'string') return undefined
  const bundle = await readText(join(installed, 'cordis.patch.yml')).catch(ignore)
  const readsServersFile = bundle?.includes('serversFile') ?? false
  return { profile, source: sourceIn(manifest), version, readsServersFile, switchedOff: isSwitchedOff(manifest) }
}

export async function profileNames(home: string): Promise<string[]> {
  return (await readdir(profileFolder(home, '')).catch(() => [])).filter(name => name !== 'node_modules')
}

export async function installations(home: string): Promise<Installation[]> {
  const found = await Promise.all((await profileNames(home)).map(profile => installationIn(home, profile)))
  return found.filter(installation => installation !== undefined)
}
