// Reads a row into one entry for each server. An invalid entry does not affect the others.
import { Fault } from '../fault/fault.ts'
import { excerpt } from '../fault/redact.ts'
import { isObject } from '../platform/json.ts'
import { credentialVariables } from './credential-variables.ts'
import { normalize, type Raw, withDefaults } from './keys.ts'
import type { Spec } from './schema.ts'
import { toSpec } from './spec.ts'

export interface Entry {
  readonly name: string
  /** The fault, if the settings are not valid. */
  readonly spec: Spec | Fault
  readonly warnings: readonly string[]
  /** Known even when the settings are not valid. */
  readonly failOnStartupError: boolean
  /** The variables that it names as credentials. Known even when the settings are not valid. */
  readonly credentialVariables: readonly string[]
  /** It is no server: `spec` says why the row's file cannot be used. */
  readonly isFileFault?: boolean
}

function entry(fallbackName: string, defaults: Raw, written: unknown): Entry {
  const own: Raw = isObject(written) && !(written instanceof Fault) ? written : {}
  const given = own.serverName ?? own.name
  const name = excerpt(typeof given === 'string' || typeof given === 'number' ? String(given) : '', 64) || fallbackName
  const warnings: string[] = []
  const failOnStartupError = (own.failOnStartupError ?? defaults.failOnStartupError) === true
  try {
    if (written instanceof Fault) throw written
    if (!isObject(written)) {
      throw new Fault('invalid-config', 'the settings are not a map of keys', 'give serverName, and command or url')
    }
    const spec = toSpec(withDefaults(normalize(defaults, warnings), normalize(own, warnings)))
    return { name: spec.serverName, spec, warnings, failOnStartupError, credentialVariables: credentialVariables(spec) }
  } catch (error) {
    if (!(error instanceof Fault)) throw error
    const variables = [defaults, own].flatMap(credentialVariables)
    const isFileFault = written instanceof Fault
    return { name, spec: error, warnings, failOnStartupError, credentialVariables: variables, isFileFault }
  }
}

/** In a map of servers the key is the name. Other clients allow any text there, so it is changed into a valid `serverName`. */
function listServers(servers: unknown): unknown[] {
  if (Array.isArray(servers)) return servers
  if (!isObject(servers))
    return [new Fault('invalid-config', 'servers is not valid', 'servers must be a list or a map')]
  return Object.entries(servers).map(([key, server]) => {
    const serverName =
      key
        .replace(/[^A-Za-z0-9_-]+/g, '-')
        .replace(/^-|-$/g, '')
        .slice(-32) || key
    return { serverName, ...(isObject(server) ? server : {}) }
  })
}

/** `label` names a server that has no usable name. `home` is what a relative `configFile` is relative to. */
export async function readRow(config: unknown, label: string, home: string): Promise<Entry[]> {
  if (config === undefined || config === null) return []
  if (!isObject(config)) return [entry(label, {}, config)]
  if (Object.keys(config).length === 0) return []
  const { servers, configFile, ...defaults } = config
  if (servers === undefined && configFile === undefined) return [entry(label, {}, config)]

  const listed = listServers(servers ?? []).map(server => ({ defaults, server }))
  if (configFile !== undefined) {
    const { readConfigFile } = await import('./config-file.ts')
    const fromFile = await readConfigFile(configFile, home).then(listServers, (fault: unknown) => [fault])
    listed.push(...fromFile.map(server => ({ defaults: { expandTemplates: true, ...defaults }, server })))
  }
  return listed.map((item, at) => entry(listed.length > 1 ? `${label}-${at + 1}` : label, item.defaults, item.server))
}
