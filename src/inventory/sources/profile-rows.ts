// The rows of a profile as sources, read from its files. A running dsh has its own, live rows instead.
import { t } from '../../language/text.ts'
import type { Host } from '../../platform/host.ts'
import { isObject, type Json, stringOr } from '../../platform/json/json.ts'
import { requiresTrustedSource } from '../../settings/target.ts'
import { evaluate, NotChecked } from '../profile/expressions.ts'
import { managedServers } from '../profile/manager.ts'
import { hasExpression, isExpression } from '../profile/patch-file.ts'
import {
  configLocation,
  isBuiltIn,
  isDisabled,
  isOurs,
  type Profile,
  type ProfileRow,
  serverNameIn,
} from '../profile/profile.ts'
import type { Source } from '../resolve.ts'
import { readRow } from './read-row.ts'

/** The `owner` of a source that is a row in a file. */
export interface RowInFile {
  readonly profile: Profile
  readonly row: ProfileRow
}

/** Gives each server with an expression a row of its own, so that one which is not understood costs no other. */
function splitAtExpressions(config: Json | undefined): unknown[] {
  if (!isObject(config) || isExpression(config.servers) || typeof config.servers !== 'object' || !config.servers)
    return [config]
  const { servers, configFile: _configFile, ...defaults } = config
  const collect = (pairs: [string, Json][]): Json =>
    Array.isArray(servers) ? pairs.map(([, server]) => server) : Object.fromEntries(pairs)
  const pairs = Object.entries(servers)
  return [
    ...pairs.filter(hasExpression).map(pair => ({ ...defaults, servers: collect([pair]) })),
    { ...config, servers: collect(pairs.filter(pair => !hasExpression(pair))) },
  ]
}

async function readPart(row: ProfileRow, config: unknown, host: Host): Promise<Pick<Source, 'entries' | 'isOff'>> {
  const read = (value: unknown): ReturnType<typeof readRow> =>
    readRow(value, stringOr(row.fields.id, 'unnamed'), host.home, host.cwd)
  const variable = (name: string, key: string): string | undefined => host.variable(name, requiresTrustedSource(key))
  try {
    const isOff = isDisabled(row) || Boolean(evaluate(row.fields.disabled, variable, 'disabled'))
    return { isOff, entries: await read(evaluate(config, variable)) }
  } catch (error) {
    if (!(error instanceof NotChecked)) throw error
    return {
      isOff: isDisabled(row),
      entries: (await read(config)).map(({ name }) => ({ name, unchecked: error.words })),
    }
  }
}

export async function sourcesOfProfile(profile: Profile, host: Host): Promise<Source[]> {
  const isForeign = profile.name !== host.profile
  const originOf = (row: ProfileRow) => ({ file: configLocation(row).file.path, profile: profile.name })
  const ours = profile.rows.filter(isOurs).flatMap(row =>
    splitAtExpressions(row.fields.config).map(async (config): Promise<Source> => {
      const owner: RowInFile = { profile, row }
      return { origin: { kind: 'row', ...originOf(row) }, isForeign, owner, ...(await readPart(row, config, host)) }
    }),
  )
  const ofOthers = [
    ...profile.rows.filter(isBuiltIn).map(row => ({ name: serverNameIn(row), row })),
    ...managedServers(profile),
  ]
  const others = ofOthers.flatMap(({ name, row }): Source[] =>
    name
      ? [
          {
            origin: { kind: 'otherPlugin', ...originOf(row) },
            isForeign,
            entries: [{ name, unchecked: t`another plugin runs it` }],
          },
        ]
      : [],
  )
  return [...(await Promise.all(ours)), ...others]
}

/** Rows count even if they are switched off, cannot be evaluated, or belong to the built-in bridge. */
export async function credentialVariablesOf({ rows }: Profile, home: string): Promise<string[]> {
  const entries = rows
    .filter(row => isOurs(row) || isBuiltIn(row))
    .map(({ fields }) => readRow(fields.config, '', home))
  return (await Promise.all(entries)).flat().flatMap(entry => entry.credentialVariables)
}
