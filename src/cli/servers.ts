// The profile's servers, as this process's own supervisors.
import { ToolBudget } from '../catalog/tool-budget.ts'
import { isExpression } from '../profile/patch-file.ts'
import { BUILT_IN, isDisabled, isOurs, type Profile, type ProfileRow } from '../profile/profile.ts'
import { type Entry, readRow } from '../config/row.ts'
import { requiresTrustedSource } from '../config/target.ts'
import { isObject, type Json, stringOr } from '../platform/json.ts'
import type { Server } from '../supervisor/server.ts'
import { createInactiveServer, createServer } from '../supervisor/servers.ts'
import { evaluate, NotChecked } from './expressions.ts'
import type { TerminalHost } from './terminal-host.ts'

/** A row of several servers as one row each, so that an expression which is not understood costs only its own. */
function singly(config: Json | undefined): unknown[] {
  if (!isObject(config) || isExpression(config.servers) || typeof config.servers !== 'object' || !config.servers)
    return [config]
  const { servers, configFile, ...defaults } = config
  const each = Array.isArray(servers)
    ? servers.map(one => [one])
    : Object.entries(servers).map(one => Object.fromEntries([one]))
  return [
    ...each.map(one => ({ ...defaults, servers: one })),
    ...(configFile === undefined ? [] : [{ ...defaults, configFile }]),
  ]
}

async function entriesOf(row: ProfileRow, config: unknown, host: TerminalHost): Promise<Entry[] | Server[]> {
  const label = stringOr(row.fields.id, 'unnamed')
  const inactive = async (tag: 'disabled' | 'unchecked', warnings: string[]): Promise<Server[]> =>
    (await readRow(config, label, host.home)).map(({ name }) => createInactiveServer(name, tag, warnings))
  try {
    const read = (name: string, key: string): string | undefined => host.variable(name, requiresTrustedSource(key))
    if (isDisabled(row) || evaluate(row.fields.disabled, read, 'disabled')) return await inactive('disabled', [])
    return await readRow(evaluate(config, read), label, host.home, host.cwd)
  } catch (error) {
    if (error instanceof NotChecked) return inactive('unchecked', [error.message])
    throw error
  }
}

/** Rows count even if they are switched off, cannot be evaluated, or belong to the built-in bridge. */
async function addCredentialVariables({ rows }: Profile, host: TerminalHost): Promise<void> {
  for (const { fields } of rows.filter(row => isOurs(row) || row.fields.name === BUILT_IN)) {
    const entries = await readRow(fields.config, '', host.home)
    for (const name of entries.flatMap(entry => entry.credentialVariables)) host.credentialVariables.add(name)
  }
}

export async function serversOf(profile: Profile, host: TerminalHost): Promise<Server[]> {
  await addCredentialVariables(profile, host)
  const servers: Server[] = []
  const hooks = { host, retriesInBackground: false, budget: new ToolBudget() }
  for (const row of profile.rows.filter(isOurs)) {
    for (const config of singly(row.fields.config)) {
      for (const entry of await entriesOf(row, config, host)) {
        servers.push('snapshot' in entry ? entry : createServer(entry, servers, hooks))
      }
    }
  }
  return servers
}
