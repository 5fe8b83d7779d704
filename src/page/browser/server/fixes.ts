// What the button of each fault does.
import type { Cause } from '../../../fault/fault.ts'
import type { ServerSummary, SettingKey } from '../../protocol.ts'

export type Fix =
  | { by: 'login' | 'reconnect' | 'log' | 'permissions' | 'name' }
  /** The form, with the `keys` that may mend it, the likeliest first. `secret` and `key` open the box for a new value. */
  | { by: 'settings' | 'secret' | 'key'; keys: readonly SettingKey[] }

const CLIENT: SettingKey[] = ['oauth.clientId', 'oauth.clientSecret']
const settings = (...keys: SettingKey[]): Fix => ({ by: 'settings', keys })

const FIXES: Record<Cause, Fix> = {
  'invalid-config': settings(),
  'missing-secret': { by: 'secret', keys: ['headers', 'env'] },
  'command-not-found': settings('command', 'headersHelper'),
  'sandbox-unavailable': settings('sandbox'),
  'untrusted-folder': { by: 'permissions' },
  'not-approved': { by: 'permissions' },
  exited: settings('args', 'env', 'headersHelper'),
  dns: settings('url'),
  refused: settings('url'),
  tls: settings('tls.caFile', 'tls.certFile', 'tls.keyFile'),
  proxy: settings('proxy'),
  timeout: settings('connectTimeoutMs', 'discoveryTimeoutMs'),
  'connection-lost': { by: 'log' },
  'http-error': settings('url', 'transport'),
  'rate-limited': { by: 'reconnect' },
  'not-mcp': settings('url', 'transport'),
  protocol: settings('protocolVersion'),
  'too-large': settings('maxMessageBytes'),
  'name-conflict': { by: 'name' },
  'token-rejected': { by: 'key', keys: [] },
  'proof-rejected': settings('url', 'oauth.dpop'),
  'refused-by-policy': { by: 'reconnect' },
  forbidden: { by: 'key', keys: [] },
  'sign-in-required': { by: 'login' },
  'sign-in-failed': { by: 'login' },
  'insufficient-scope': settings('oauth.scopes'),
  'registration-refused': { by: 'key', keys: CLIENT },
  'auth-server-unavailable': { by: 'reconnect' },
  'store-unavailable': { by: 'reconnect' },
  'out-of-resources': { by: 'reconnect' },
  'plugin-replaced': { by: 'reconnect' },
}

export function fixOf({ fault, signedIn, hasKey }: ServerSummary): Fix | undefined {
  if (!fault) return undefined
  if (fault.needsSignIn) return { by: 'login' }
  const fix = FIXES[fault.cause]
  const isOAuth = signedIn === true || (signedIn === false && !hasKey && fault.cause === 'token-rejected')
  return fix.by === 'key' && isOAuth ? settings(...CLIENT, 'oauth.scopes', 'oauth.resource') : fix
}

export function needsUser({ fault, signInStep, hasHeldChanges }: ServerSummary): boolean {
  return Boolean(fault ?? signInStep) || hasHeldChanges
}
