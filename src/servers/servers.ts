// Finding one server among several.
import { faultText, TextError } from '../fault/fault.ts'
import { excerpt } from '../fault/redact.ts'
import { t } from '../language/text.ts'
import { whyInactive } from './inactive-server.ts'
import type { Server } from './server.ts'

export function activeServers<S extends Server>(servers: readonly S[]): S[] {
  return servers.filter(({ snapshot }) => snapshot.active)
}

/** Of several with this name, the one that runs. */
export function findServer(servers: readonly Server[], name: string): Server {
  const named = servers.filter(server => server.name === name)
  const server = activeServers(named)[0] ?? named[0]
  if (server) return server
  // The server may well be in the file that cannot be read.
  const fileFault = servers.find(other => other.snapshot.listed?.standing === 'unreadable')?.snapshot.fault
  if (fileFault) throw new TextError(t`No MCP server called "${excerpt(name, 64)}" is known. ${faultText(fileFault)}`)
  throw noSuchServer(
    name,
    servers.map(other => other.name),
  )
}

export function noSuchServer(name: string, configured: readonly string[]): Error {
  const known = configured.join(', ') || t`none`
  return new TextError(t`There is no MCP server called "${excerpt(name, 64)}". Configured: ${known}.`)
}

/** Throws why the server cannot be used, if it cannot. */
export function findActiveServer(servers: readonly Server[], name: string): Server {
  const server = findServer(servers, name)
  if (!server.snapshot.active) throw whyInactive(server.snapshot)
  return server
}
