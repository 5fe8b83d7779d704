// Turns one server's keys into its spec: checks their types, applies defaults, and checks the rules between keys.
import * as v from 'valibot'
import { Fault } from '../fault/fault.ts'
import type { Raw } from './keys.ts'
import { type OAuthSettings, Settings, type Spec } from './schema.ts'

/** How requests are authorized. `auto`: not at all, until the server asks for OAuth. */
export type AuthMode = 'none' | 'bearer' | 'oauth' | 'auto'

function setsAuthorization({ tokenEnv, headers, headerEnv }: Settings): boolean {
  return tokenEnv !== undefined || Object.keys({ ...headers, ...headerEnv }).some(name => /^authorization$/i.test(name))
}

/** Whether the grant gets tokens for the client or the job itself, so that nobody signs in. */
export function needsNoUser({ grant }: Pick<OAuthSettings, 'grant'>): boolean {
  return grant === 'client_credentials' || grant === 'jwt_bearer'
}

export function authMode(spec: Settings): AuthMode {
  if (spec.command !== undefined) return 'none'
  if (spec.auth) return spec.auth
  if (setsAuthorization(spec) || spec.headersHelper || /^[^/]*\/\/[^/?#]*@/.test(spec.url ?? '')) return 'bearer'
  return needsNoUser(spec.oauth) || spec.oauth.grant === 'enterprise' ? 'oauth' : 'auto'
}

export function maySignIn(spec: Settings): boolean {
  return ['auto', 'oauth'].includes(authMode(spec))
}

/** Each rule is: whether it is broken, what is wrong, and the fix. */
function rules(settings: Settings): [broken: unknown, message: string, fix: string][] {
  const { command, url, transport, auth, oauth, tls, reconnect, headers, headerEnv, tokenEnv } = settings
  const headerNames = [...Object.keys(headers), ...Object.keys(headerEnv), ...(tokenEnv ? ['Authorization'] : [])]
  const repeated = headerNames.find(
    (name, at) => headerNames.findIndex(n => n.toLowerCase() === name.toLowerCase()) < at,
  )
  const illegal = headerNames.some(name => !/^[\w!#$%&'*+.^`|~-]+$/.test(name))
  const clientCredential = oauth.clientSecret ?? oauth.clientSecretEnv ?? oauth.privateKeyFile
  const assertion = oauth.assertionFile ?? oauth.assertionEnv
  const reserved = Object.keys(oauth.authorizationParams).find(name =>
    /^(state|code_challenge|code_challenge_method|redirect_uri|response_type|client_id)$/.test(name),
  )
  return [
    [
      !command && !url,
      'there is neither a command nor a url',
      'set command for a local server, or url for a hosted one',
    ],
    [command && url, 'there is both a command and a url', 'remove either command or url'],
    [transport === 'stdio' && url, 'transport is stdio, but there is a url', 'remove transport'],
    [
      transport && transport !== 'stdio' && command,
      `transport is ${transport}, but there is a command`,
      'remove transport',
    ],
    [illegal, 'a header name holds a character that HTTP forbids', 'correct the name in headers or headerEnv'],
    [repeated, `the header ${repeated} is set twice`, 'set it in only one of headers, headerEnv and tokenEnv'],
    [
      url && auth === 'oauth' && setsAuthorization(settings),
      'auth is oauth, but a token or an Authorization header is set too',
      'remove either auth, or tokenEnv and the Authorization header',
    ],
    [
      url && settings.headersHelper && authMode(settings) === 'oauth',
      'auth is oauth, but headersHelper is set too',
      'remove either auth or headersHelper',
    ],
    [url && auth === 'none' && tokenEnv, 'auth is none, but tokenEnv is set', 'remove either auth or tokenEnv'],
    [
      url && auth === 'bearer' && !setsAuthorization(settings) && !settings.headersHelper,
      'auth is bearer, but no token is set',
      'set tokenEnv to the name of the variable that holds the token',
    ],
    [!tls.certFile !== !tls.keyFile, 'a client certificate needs its key', 'set both tls.certFile and tls.keyFile'],
    [
      reconnect.initialDelayMs > reconnect.maxDelayMs,
      'reconnect.initialDelayMs is above reconnect.maxDelayMs',
      'lower reconnect.initialDelayMs',
    ],
    [clientCredential && !oauth.clientId, 'a client secret or key is set, but no client id', 'set oauth.clientId'],
    [
      oauth.clientSecret && (oauth.clientSecretEnv ?? oauth.privateKeyFile),
      'oauth.clientSecret is set beside another secret or key',
      'keep only one of oauth.clientSecret, oauth.clientSecretEnv and oauth.privateKeyFile',
    ],
    [
      oauth.clientSecretEnv && oauth.privateKeyFile,
      'the client has both a secret and a private key',
      'remove either oauth.clientSecretEnv or oauth.privateKeyFile',
    ],
    [
      oauth.grant === 'client_credentials' && !clientCredential,
      'the client_credentials grant needs a client secret or a private key',
      'set oauth.clientId, and oauth.clientSecretEnv or oauth.privateKeyFile',
    ],
    [
      oauth.grant === 'enterprise' && !oauth.identityProvider,
      "the enterprise grant needs the company's identity provider",
      'set oauth.identityProvider, with its issuer and clientId',
    ],
    [
      oauth.identityProvider && oauth.grant !== 'enterprise',
      'oauth.identityProvider is only for the enterprise grant',
      'set oauth.grant: enterprise, or remove oauth.identityProvider',
    ],
    [
      oauth.grant === 'jwt_bearer' && !oauth.assertionFile === !oauth.assertionEnv,
      "the jwt_bearer grant needs one source for the workload's token",
      'set either oauth.assertionFile or oauth.assertionEnv',
    ],
    [
      assertion && oauth.grant !== 'jwt_bearer',
      'oauth.assertionFile and oauth.assertionEnv are only for the jwt_bearer grant',
      'set oauth.grant: jwt_bearer, or remove that key',
    ],
    [reserved, `the sign-in sets ${reserved} itself`, `remove ${reserved} from oauth.authorizationParams`],
  ]
}

/** Throws an `invalid-config` fault for the first thing that is wrong. It never quotes a value, which may be a secret. */
export function checkValues(raw: Raw): Settings {
  const parsed = v.safeParse(Settings, raw, { abortEarly: true })
  if (!parsed.success) {
    const [issue] = parsed.issues
    const key = v.getDotPath(issue) ?? 'config'
    if (key === 'serverName' && issue.input === undefined) {
      throw new Fault('invalid-config', 'serverName is missing', 'set serverName to a short name, such as linear')
    }
    throw new Fault('invalid-config', `${key} is not valid`, `${key} must be ${issue.message}`)
  }
  return parsed.output
}

/** As `checkValues`, and it also checks the rules between keys. */
export function toSpec(raw: Raw): Spec {
  const settings = checkValues(raw)
  if (!(raw.reconnect as Raw | undefined)?.initialDelayMs) {
    settings.reconnect.initialDelayMs = Math.min(settings.reconnect.initialDelayMs, settings.reconnect.maxDelayMs)
  }
  const broken = rules(settings).find(([isBroken]) => isBroken)
  if (broken) throw new Fault('invalid-config', broken[1], broken[2])
  return {
    ...settings,
    connectTimeoutMs: settings.connectTimeoutMs ?? (settings.command ? 120_000 : 15_000),
    idleDisconnectMs: settings.idleDisconnectMs ?? (settings.lifecycle === 'lazy' ? 300_000 : 1_800_000),
    maxToolCallMs: settings.maxToolCallMs ?? Math.max(1_800_000, settings.toolCallTimeoutMs),
  }
}
