// Makes the server for an entry.
import { isDeepStrictEqual } from 'node:util'
import { Fault } from '../fault/fault.ts'
import { ActiveServer } from '../servers/active-server.ts'
import { InactiveServer } from '../servers/inactive-server.ts'
import type { OwnedServer, Server, ServerHooks } from '../servers/server.ts'
import { activeServers, isNameTaken } from '../servers/servers.ts'
import { WorkspacePool } from '../servers/workspaces/workspace-pool.ts'
import { WorkspaceServer } from '../servers/workspaces/workspace-server.ts'
import { followsWorkspace } from '../settings/working-folder.ts'
import type { Entry } from './sources/read-row.ts'

/** Whether the entry comes from a configFile, and one of `others` already runs with the same name and settings. */
export function isDuplicate({ name, spec, configFile }: Entry, others: readonly Server[]): boolean {
  if (!configFile) return false
  const running = activeServers(others.filter(server => server.name === name))
  return running.some(({ snapshot }) => isDeepStrictEqual(snapshot.spec, spec))
}

/** `others` are the servers that share its scope. */
export function createServer(
  { name, spec, warnings, configFile }: Pick<Entry, 'name' | 'spec' | 'warnings' | 'configFile'>,
  others: readonly Server[],
  hooks: ServerHooks,
): OwnedServer {
  if (spec instanceof Fault) return new InactiveServer({ name, warnings, state: { tag: 'failed', fault: spec } })
  if (spec.disabled) return new InactiveServer({ name, spec, warnings, state: { tag: 'disabled' } })
  if (!isNameTaken(name, others)) {
    if (followsWorkspace(spec)) return new WorkspaceServer(new WorkspacePool(spec, warnings, hooks))
    return new ActiveServer(spec, warnings, hooks)
  }
  const fix = configFile
    ? `rename this one in ${configFile}, or leave it out: add "servers: { ${name}: { disabled: true } }" beside that configFile`
    : 'give each its own serverName'
  const fault = new Fault('name-conflict', `another server is already called ${name}`, fix)
  return new InactiveServer({ name, spec, warnings, state: { tag: 'failed', fault } })
}

/** For a row that is switched off as a whole, or whose settings only dsh itself can work out. */
export function createInactiveServer(
  name: string,
  tag: 'disabled' | 'unchecked',
  warnings: readonly string[],
): OwnedServer {
  return new InactiveServer({ name, warnings, state: { tag } })
}
