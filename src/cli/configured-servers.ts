// The configured servers, as this process's own supervisors.
import { ToolBudget } from '../catalog/tool-budget.ts'
import { type Entry, readRow } from '../inventory/sources/read-row.ts'
import { readServersFile, yieldToRows } from '../inventory/sources/servers-file.ts'
import { requiresTrustedSource } from '../settings/target.ts'
import { isObject, type Json, stringOr } from '../platform/json/json.ts'
import { realPath } from '../platform/paths.ts'
import { hasExpression, isExpression } from '../inventory/profile/patch-file.ts'
import {
  isBuiltIn,
  isDisabled,
  isOurs,
  otherProfiles,
  type Profile,
  type ProfileRow,
  readProfile,
} from '../inventory/profile/profile.ts'
import { createProjectServer, standingOf } from '../inventory/project-server.ts'
import type { OwnedServer, ServerHooks } from '../servers/server.ts'
import { createInactiveServer, createServer, isDuplicate } from '../inventory/create-server.ts'
import { projectFolderOf } from '../consent/folders/folder.ts'
import { readProjectFile } from '../inventory/sources/project-file.ts'
import { TrustStore } from '../consent/folders/trust-store.ts'
import { evaluate, NotChecked } from './expressions.ts'
import type { TerminalHost } from './terminal-host.ts'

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

async function entriesOf(row: ProfileRow, config: unknown, host: TerminalHost): Promise<Entry[] | OwnedServer[]> {
  const label = stringOr(row.fields.id, 'unnamed')
  const inactive = async (tag: 'disabled' | 'unchecked', warnings: string[]): Promise<OwnedServer[]> =>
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
  for (const { fields } of rows.filter(row => isOurs(row) || isBuiltIn(row))) {
    const entries = await readRow(fields.config, '', host.home)
    for (const name of entries.flatMap(entry => entry.credentialVariables)) host.credentialVariables.add(name)
  }
}

async function entriesOfProfile({ rows }: Profile, host: TerminalHost): Promise<(Entry | OwnedServer)[]> {
  const configs = rows
    .filter(isOurs)
    .flatMap(row => splitAtExpressions(row.fields.config).map(config => ({ row, config })))
  return (await Promise.all(configs.map(({ row, config }) => entriesOf(row, config, host)))).flat()
}

async function projectServers(own: readonly OwnedServer[], hooks: ServerHooks): Promise<OwnedServer[]> {
  const trust = TrustStore.of(hooks.host.home)
  const [entries] = await Promise.all([readProjectFile(projectFolderOf(realPath(hooks.host.cwd))), trust.reload()])
  const ownNames = new Set(own.map(({ name }) => name))
  return entries.map(entry => createProjectServer(entry, standingOf(entry, trust, ownNames), hooks))
}

/** The servers that dsh would have in the host's profile. With `spansProfiles`, also those that only other profiles have. */
export async function configuredServers(host: TerminalHost): Promise<OwnedServer[]> {
  const own = await readProfile(host.home, host.profile)
  const others = host.spansProfiles ? await otherProfiles(host.home, own.name) : []
  const inFile = await readServersFile(host.home)
  for (const profile of [own, ...others]) await addCredentialVariables(profile, host)
  for (const name of inFile.flatMap(entry => entry.credentialVariables)) host.credentialVariables.add(name)

  const servers: OwnedServer[] = []
  const hooks = { host, retriesInBackground: false, budget: new ToolBudget() }
  const add = (entry: Entry | OwnedServer, notes: string[] = [], scope?: object): void => {
    if ('snapshot' in entry) servers.push(entry)
    else if (!isDuplicate(entry, servers))
      servers.push(createServer({ ...entry, warnings: [...entry.warnings, ...notes] }, servers, { ...hooks, scope }))
  }
  for (const entry of await entriesOfProfile(own, host)) add(entry)
  for (const entry of yieldToRows(inFile, servers)) add(entry)
  for (const profile of others) {
    const known = new Set(servers.map(({ name }) => name))
    for (const entry of await entriesOfProfile(profile, host))
      if (!known.has(entry.name)) add(entry, [`this is a row of the profile ${profile.name}`], profile)
  }
  // As in dsh, a project's tools can put only the project's own servers on demand.
  const all = [...servers, ...(await projectServers(servers, { ...hooks, scope: {} }))]
  return all.map(server => server.forWorkspace(realPath(host.cwd)) as OwnedServer)
}
