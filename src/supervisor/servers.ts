// Making servers, and finding one among several.
import { isDeepStrictEqual } from 'node:util'
import type { Entry } from '../config/read-row.ts'
import { SERVERS_FILE } from '../config/servers-file.ts'
import { followsWorkspace } from '../config/working-folder.ts'
import { describeFault, Fault } from '../fault/fault.ts'
import { excerpt } from '../fault/redact.ts'
import { ActiveServer } from './active-server.ts'
import { InactiveServer, whyInactive } from './inactive-server.ts'
import type { OwnedServer, Server, ServerHooks } from './server.ts'
import { WorkspacePool } from './workspace-pool.ts'
import { WorkspaceServer } from './workspace-server.ts'

export function activeServers<S extends Server>(servers: readonly S[]): S[] {
  return servers.filter(({ snapshot }) => snapshot.active)
}

export function isNameTaken(name: string, servers: readonly Server[]): boolean {
  return servers.some(server => server.name === name && server.snapshot.active)
}

/** Whether it would run if another server had not taken its name first. */
export function hasNameConflict({ snapshot }: Server): boolean {
  return !snapshot.active && snapshot.fault?.cause === 'name-conflict'
}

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

/** Of several with this name, the one that runs. */
export function findServer(servers: readonly Server[], name: string): Server {
  const named = servers.filter(server => server.name === name)
  const server = activeServers(named)[0] ?? named[0]
  if (server) return server
  // The server may well be in the file that cannot be read.
  const fileFault = servers.find(other => other.name === SERVERS_FILE)?.snapshot.fault
  if (fileFault) throw new Error(`No MCP server called "${excerpt(name, 64)}" is known. ${describeFault(fileFault)}`)
  throw noSuchServer(
    name,
    servers.map(other => other.name),
  )
}

export function noSuchServer(name: string, configured: readonly string[]): Error {
  const known = configured.join(', ') || 'none'
  return new Error(`There is no MCP server called "${excerpt(name, 64)}". Configured: ${known}.`)
}

/** Throws why the server cannot be used, if it cannot. */
export function findActiveServer(servers: readonly Server[], name: string): Server {
  const server = findServer(servers, name)
  if (!server.snapshot.active) throw whyInactive(server.snapshot)
  return server
}
