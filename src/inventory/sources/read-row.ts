// Reads a row into one entry for each server. An invalid entry does not affect the others.
import { Fault } from '../../fault/fault.ts'
import { excerpt } from '../../fault/redact.ts'
import { t, type Text, type Words } from '../../language/text.ts'
import { isObject, type JsonObject } from '../../platform/json/json.ts'
import { resolvePath } from '../../platform/paths.ts'
import type { KeyPath } from '../dialects/document.ts'
import type { ListedServer } from './config-file.ts'
import { normalize, type Raw, withDefaults } from '../../settings/keys.ts'
import type { Spec } from '../../settings/schema.ts'
import { credentialVariables } from '../../settings/secrets/credential-variables.ts'
import { establishedName, serverNames } from './server-names.ts'
import { toSpec } from '../../settings/spec.ts'

export interface Entry {
  readonly name: string
  /** The fault, if the settings are not valid. */
  readonly spec: Spec | Fault
  /** As they are written, with the defaults of its row. */
  readonly settings: JsonObject
  /** Where it is in its JSON file. */
  readonly path?: KeyPath
  readonly warnings: readonly Words[]
  /** Known even when the settings are not valid. */
  readonly failOnStartupError: boolean
  /** The variables that it names as credentials. Known even when the settings are not valid. */
  readonly credentialVariables: readonly string[]
  /** The full path of the other client's file that it comes from. */
  readonly configFile?: string
  /** It is not a server: `spec` says why the row's file cannot be used. */
  readonly isFileFault?: boolean
}

function entry(fallbackName: string, defaults: Raw, written: unknown): Entry {
  const own: Raw = isObject(written) && !(written instanceof Fault) ? written : {}
  const given = own.serverName ?? own.name
  const name = excerpt(typeof given === 'string' || typeof given === 'number' ? String(given) : '', 64) || fallbackName
  const unknown: string[] = []
  const warnings = (): Text[] => unknown.map(key => t`unknown setting "${key}" is ignored`)
  const { serverName: _, ...settings } = withDefaults(defaults, own) as JsonObject
  const failOnStartupError = (own.failOnStartupError ?? defaults.failOnStartupError) === true
  try {
    if (written instanceof Fault) throw written
    if (!isObject(written)) {
      throw new Fault('invalid-config', t`the settings are not a map of keys`, t`give serverName, and command or url`)
    }
    const spec = toSpec(withDefaults(normalize(defaults, unknown), normalize(own, unknown)))
    return {
      name: spec.serverName,
      spec,
      settings,
      warnings: warnings(),
      failOnStartupError,
      credentialVariables: credentialVariables(spec),
    }
  } catch (error) {
    if (!(error instanceof Fault)) throw error
    const variables = [defaults, own].flatMap(credentialVariables)
    const isFileFault = written instanceof Fault
    return {
      name,
      spec: error,
      settings,
      warnings: warnings(),
      failOnStartupError,
      credentialVariables: variables,
      isFileFault,
    }
  }
}

/** A fault in the entry names its file and line. `overrides` are the user's own keys for this server. */
export function listedEntry(name: string, listed: ListedServer, defaults: Raw = {}, overrides: Raw = {}): Entry {
  const { implied, settings, notes, refusal, place } = listed
  const own = withDefaults({ serverName: name, ...settings }, overrides)
  // A row's default filter must not be lost to a list that the other client keeps, nor the other way round.
  for (const key of ['excludeTools', 'askTools']) {
    if (defaults[key] && settings[key] && !overrides[key]) own[key] = [defaults[key], settings[key]].flat()
  }
  const read = entry(name, withDefaults({ expandTemplates: true, ...implied }, defaults), own)
  const fault = refusal ?? read.spec
  const spec =
    fault instanceof Fault ? new Fault(fault.cause, t`${fault.words.message} (${place})`, fault.words.fix) : read.spec
  const { serverName: _, ...written } = withDefaults(withDefaults(implied, defaults), own) as JsonObject
  return { ...read, spec, settings: written, path: listed.path, warnings: [...notes, ...read.warnings] }
}

/** In a map of servers, the key is the name. */
async function listServers(servers: unknown): Promise<unknown[]> {
  if (Array.isArray(servers)) return servers
  if (!isObject(servers))
    return [new Fault('invalid-config', t`servers is not valid`, t`servers must be a list or a map`)]
  const names = await serverNames(Object.keys(servers).map(label => ({ label, established: establishedName(label) })))
  return Object.values(servers).map((server, at) => ({ serverName: names[at], ...(isObject(server) ? server : {}) }))
}

/** Beside a `configFile`, a server without a command or an address only changes the file's server of that name. */
function isOverrideFor(name: string, server: unknown): server is Raw {
  if (!isObject(server) || (server.serverName ?? server.name) !== name) return false
  return ['command', 'url', 'serverUrl'].every(key => server[key] === undefined)
}

/**
 * `label` names a server that has no usable name. `home` is what a relative `configFile` is relative to. `cwd` is the
 * user's folder, for a file that has settings for each project.
 */
export async function readRow(config: unknown, label: string, home: string, cwd = process.cwd()): Promise<Entry[]> {
  if (config === undefined || config === null) return []
  if (!isObject(config)) return [entry(label, {}, config)]
  if (Object.keys(config).length === 0) return []
  const { servers, configFile, ...defaults } = config
  if (servers === undefined && configFile === undefined) return [entry(label, {}, config)]

  let written = await listServers(servers ?? [])
  let fromFile: Entry[] = []
  try {
    if (configFile !== undefined) {
      const listed = await (await import('./config-file.ts')).readConfigFile(configFile, home, cwd)
      fromFile = (await serverNames(listed)).map((name, at) => {
        const overrides = written.find(server => isOverrideFor(name, server))
        written = written.filter(server => server !== overrides)
        return {
          ...listedEntry(name, listed[at]!, defaults, overrides),
          configFile: resolvePath(home, configFile as string),
        }
      })
    }
  } catch (error) {
    if (!(error instanceof Fault)) throw error
    written = [...written, error]
  }
  const isAlone = written.length + fromFile.length === 1
  return [...written.map((server, at) => entry(isAlone ? label : `${label}-${at + 1}`, defaults, server)), ...fromFile]
}
