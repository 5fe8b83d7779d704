// Finds mistakes in a profile that dsh ignores silently, or that stop it from starting.
import { stat } from 'node:fs/promises'
import { distance } from 'fastest-levenshtein'
import { t, type Text } from '../language/text.ts'
import { dotEnvPath } from '../settings/dot-env.ts'
import { VARIABLE_NAME } from '../settings/schema.ts'
import { parseDshCredentials, dshCredentialsPath } from '../settings/secrets/dsh-credentials.ts'
import { listOnDisk } from '../inventory/on-disk.ts'
import { Fault } from '../fault/fault.ts'
import { excerpt } from '../fault/redact.ts'
import { readText } from '../platform/files/files.ts'
import { shellCommand } from '../platform/fix-commands.ts'
import type { Host } from '../platform/host.ts'
import { stringOr } from '../platform/json/json.ts'
import { PACKAGE } from '../platform/package.ts'
import { count } from '../platform/plural.ts'
import { WINDOWS } from '../platform/system.ts'
import { ignore } from '../platform/time.ts'
import { managedServers } from '../inventory/profile/manager.ts'
import {
  isBuiltIn,
  configLocation,
  type PatchLocation,
  describeLocation,
  hasPackage,
  isDisabled,
  isOurs,
  type Profile,
  readProfile,
  type ProfileRow,
  serverNameIn,
  otherProfiles,
} from '../inventory/profile/profile.ts'

function checkNotBlank({ file }: Profile): Fault[] {
  // Only a list that was parsed from the text has a range.
  if (file.text === undefined || file.patches.range) return []
  return [
    new Fault('invalid-config', t`${file.path} holds no list, so dsh will not start`, t`add a line with only [] on it`),
  ]
}

function ignoredRows({ unmatched }: Profile): ProfileRow[] {
  return unmatched.filter(row => isOurs(row) || isBuiltIn(row) || serverNameIn(row) !== undefined)
}

function checkPlacement(profile: Profile): Fault[] {
  return ignoredRows(profile).map(
    row =>
      new Fault(
        'invalid-config',
        t`dsh ignores the row at ${describeLocation(row)}`,
        t`indent it under a line "- insert:"`,
      ),
  )
}

function checkSpelling({ rows }: Profile): Fault[] {
  const isNear = (name: string): boolean => name !== PACKAGE.name && distance(name, PACKAGE.name) <= 2
  return rows
    .filter(({ fields }) => isNear(stringOr(fields.name, '')))
    .map(
      row =>
        new Fault(
          'invalid-config',
          t`the row at ${describeLocation(row)} misspells its package, so dsh cannot load it`,
          t`write name: ${PACKAGE.name}`,
        ),
    )
}

/** dsh takes all of this file or nothing. No message quotes a value from it. */
async function checkDshCredentials({ home }: Host): Promise<Fault[]> {
  const path = dshCredentialsPath(home)
  const text = await readText(path).catch(ignore)
  if (text === undefined) return []
  const refused = (problem: Text, fix: Text): Fault[] => [
    new Fault('invalid-config', t`${path} ${problem}, so dsh refuses it`, fix),
  ]
  if (!WINDOWS && (await stat(path)).mode & 0o077)
    return refused(t`can be read by other users`, t`give it the mode 600, with chmod`)
  const file = await parseDshCredentials(text)
  const isValid = ([name, value]: [string, unknown]): boolean => VARIABLE_NAME.test(name) && !!stringOr(value, '')
  if (!file || !Object.entries(file.values).every(isValid)) {
    const fix = t`write each secret as NAME: "value", indented under "refs:" if the file has a line "version: 1"`
    return refused(t`is not a YAML map of names to strings`, fix)
  }
  return file.ignoredNames.map(
    name =>
      new Fault(
        'invalid-config',
        t`dsh does not read ${excerpt(name, 60)} in ${path}, because it is not under "refs:"`,
        t`move that line under a line "refs:", and indent it by two spaces`,
      ),
  )
}

/** `>` in Windows PowerShell writes UTF-16, in which dsh finds no variables. */
async function checkDotEnv({ home, cwd }: Host): Promise<Fault[]> {
  const faults: Fault[] = []
  for (const path of new Set([home, cwd].map(dotEnvPath))) {
    if ((await readText(path).catch(ignore))?.includes('\0'))
      faults.push(
        new Fault('invalid-config', t`${path} is not UTF-8, so its variables are not read`, t`save it as UTF-8`),
      )
  }
  return faults
}

function checkInstalled({ name, folder, rows }: Profile, host: Host): Fault[] {
  const row = rows.find(candidate => candidate.fields.name === PACKAGE.name && !isDisabled(candidate))
  if (!row || hasPackage(folder)) return []
  const message = t`the profile ${name} has the row at ${describeLocation(row)} but not the package ${PACKAGE.name}, so dsh cannot load it`
  return [
    new Fault(
      'invalid-config',
      message,
      t`run ${shellCommand({ ...host, spansProfiles: true }, `setup ${name}`)}, or remove the row`,
    ),
  ]
}

async function checkDuplicates(profile: Profile, host: Host): Promise<Fault[]> {
  const running = (await listOnDisk(host)).filter(
    ({ standing, origin, source }) => standing === 'runs' && origin.kind !== 'project' && !source.isForeign,
  )
  const ours = new Set(running.map(({ name }) => name))
  const conflict = (owner: Text, name: string, row: PatchLocation, fix: Text): Fault =>
    new Fault(
      'name-conflict',
      t`${owner} also serves ${name}, in the row at ${describeLocation(row)}`,
      t`${fix}; ${shellCommand(host, 'migrate')} moves any others over`,
    )
  return [
    ...profile.rows
      .filter(row => isBuiltIn(row) && !isDisabled(row) && ours.has(serverNameIn(row)!))
      .map(row => conflict(t`the built-in bridge`, serverNameIn(row)!, row, t`remove that row`)),
    ...managedServers(profile)
      .filter(({ name, enabled }) => enabled && ours.has(name))
      .map(({ name, row, hasOwnRow }) =>
        conflict(
          t`dsh's MCP manager`,
          name,
          configLocation(row),
          hasOwnRow ? t`remove that row` : t`remove ${name} from its servers`,
        ),
      ),
  ]
}

export async function checkProfile(host: Host): Promise<Fault[]> {
  try {
    const profile = await readProfile(host.home, host.profile)
    // A row in the home's patch file is loaded by every profile.
    const others = await otherProfiles(host.home, profile.name)
    return [
      ...checkNotBlank(profile),
      ...checkPlacement(profile),
      ...checkSpelling(profile),
      ...(await checkDshCredentials(host)),
      ...(await checkDotEnv(host)),
      ...[profile, ...others].flatMap(each => checkInstalled(each, host)),
      ...(await checkDuplicates(profile, host)),
    ]
  } catch (error) {
    if (error instanceof Fault) return [error]
    throw error
  }
}

/** A line for each kind of row that the user may expect in `list`, but that is not shown there. */
export function listHints(profile: Profile, host: Host, shown: number): Text[] {
  const builtIn = profile.rows.filter(isBuiltIn).length
  const managed = managedServers(profile).length
  const ignored = ignoredRows(profile).length
  return [
    builtIn > 0 &&
      t`Not shown: ${count(builtIn, 'row')} of the built-in bridge. To move them over: ${shellCommand(host, 'migrate')}`,
    managed > 0 &&
      t`Not shown: ${count(managed, 'server')} of dsh's MCP manager. To move them over: ${shellCommand(host, 'migrate')}`,
    ignored > 0 && t`Not shown: ${count(ignored, 'row')} that dsh ignores. To see why: ${shellCommand(host, 'doctor')}`,
    builtIn + managed + ignored + shown === 0 && t`To add one: ${shellCommand(host, 'add NAME URL')}`,
  ].filter(line => line !== false)
}
