// Mistakes in patch files about which dsh says nothing, or that stop it from booting.
import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import {
  BUILT_IN,
  describePlace,
  hasPackage,
  isDisabled,
  isOurs,
  type Profile,
  readProfile,
  type Row,
} from '../config/profile.ts'
import { readRow } from '../config/row.ts'
import { Fault } from '../fault/fault.ts'
import { type Host, shellCommand } from '../platform/host.ts'
import { isObject } from '../platform/json.ts'
import { PACKAGE } from '../platform/package.ts'
import { ignore } from '../platform/time.ts'

function blank({ file }: Profile): Fault[] {
  // Only a list that was parsed from the text has a range.
  if (file.text === undefined || file.patches.range) return []
  return [
    new Fault('invalid-config', `${file.path} holds no list, so dsh will not boot`, 'add a line with only [] on it'),
  ]
}

function misplaced({ strays }: Profile): Fault[] {
  return strays
    .filter(
      row =>
        isOurs(row) ||
        row.fields.name === BUILT_IN ||
        (isObject(row.fields.config) && 'serverName' in row.fields.config),
    )
    .map(
      row =>
        new Fault(
          'invalid-config',
          `dsh ignores the row at ${describePlace(row)}`,
          'indent it under a line "- insert:"',
        ),
    )
}

function uninstalled({ name, folder, rows }: Profile): Fault[] {
  const row = rows.find(candidate => candidate.fields.name === PACKAGE.name && !isDisabled(candidate))
  if (!row || hasPackage(folder)) return []
  const message = `the profile ${name} loads the row at ${describePlace(row)} without having ${PACKAGE.name}, so it will not boot`
  return [
    new Fault(
      'invalid-config',
      message,
      `run dsh plugin --profile ${name} add <this plugin's git URL or tarball>, or remove the row`,
    ),
  ]
}

async function doubled({ rows }: Profile, host: Host): Promise<Fault[]> {
  const live = rows.filter(row => !isDisabled(row))
  const entries = await Promise.all(live.filter(isOurs).map(({ fields }) => readRow(fields.config, '', host.home)))
  const ours = new Set(entries.flat().map(({ name }) => name))
  const serverName = ({ fields: { config } }: Row): string =>
    isObject(config) && typeof config.serverName === 'string' ? config.serverName : '\0'
  return live
    .filter(row => row.fields.name === BUILT_IN && ours.has(serverName(row)))
    .map(row => {
      const message = `the built-in bridge also serves ${serverName(row)}, in the row at ${describePlace(row)}`
      return new Fault(
        'name-conflict',
        message,
        `remove that row; ${shellCommand(host, 'migrate')} moves any others over`,
      )
    })
}

export async function setupTraps(host: Host): Promise<Fault[]> {
  try {
    const profile = await readProfile(host.home, host.profile)
    // A row in the home's patch file is loaded by every profile.
    const names = (await readdir(join(host.home, 'profiles')).catch(() => [])).filter(
      name => name !== 'node_modules' && name !== profile.name,
    )
    const others = await Promise.all(names.map(name => readProfile(host.home, name).catch(ignore)))
    return [
      ...blank(profile),
      ...misplaced(profile),
      ...[profile, ...others].flatMap(one => (one ? uninstalled(one) : [])),
      ...(await doubled(profile, host)),
    ]
  } catch (error) {
    if (error instanceof Fault) return [error]
    throw error
  }
}
