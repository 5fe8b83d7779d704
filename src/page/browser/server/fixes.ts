// Where the button of each fault leads, if trying again is not the likely fix.
import type { Cause } from '../../../fault/fault.ts'
import type { ServerSummary } from '../../protocol.ts'
import type { ServerPart } from '../place.ts'

/** The setting that most often needs to change. Empty if that cannot be told. */
const SETTINGS: Partial<Record<Cause, string>> = {
  'invalid-config': '',
  'missing-secret': '',
  'command-not-found': 'command',
  dns: 'url',
  refused: 'url',
  'not-mcp': 'url',
  tls: 'tls.caFile',
  proxy: 'proxy',
  protocol: 'protocolVersion',
  'too-large': 'maxMessageBytes',
  'token-rejected': '',
  'registration-refused': 'oauth.clientId',
}

const IN_THE_LOG: readonly Cause[] = ['exited', 'connection-lost']

export function likelySetting({ fault }: ServerSummary): string | undefined {
  return fault && SETTINGS[fault.cause]
}

export function placeOfFix(server: ServerSummary): ServerPart | 'folders' | undefined {
  if (server.fault?.cause === 'untrusted-folder') return 'folders'
  if (likelySetting(server) !== undefined) return 'settings'
  return server.fault && IN_THE_LOG.includes(server.fault.cause) ? 'log' : undefined
}
