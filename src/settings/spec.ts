// Turns one server's keys into its spec: checks their types, applies defaults, and checks the rules between keys.
import * as v from 'valibot'
import { Fault } from '../fault/fault.ts'
import { issueWords } from '../language/issues.ts'
import { t, type Text } from '../language/text.ts'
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
function rules(settings: Settings): [broken: unknown, message: Text, fix: Text][] {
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
      t`there is neither a command nor a url`,
      t`set command for a local server, or url for a hosted one`,
    ],
    [command && url, t`there is both a command and a url`, t`remove either command or url`],
    [transport === 'stdio' && url, t`transport is stdio, but there is a url`, t`remove transport`],
    [
      transport && transport !== 'stdio' && command,
      t`transport is ${transport}, but there is a command`,
      t`remove transport`,
    ],
    [illegal, t`a header name holds a character that HTTP forbids`, t`correct the name in headers or headerEnv`],
    [repeated, t`the header ${repeated} is set twice`, t`set it in only one of headers, headerEnv and tokenEnv`],
    [
      url && auth === 'oauth' && setsAuthorization(settings),
      t`auth is oauth, but a token or an Authorization header is set too`,
      t`remove either auth, or tokenEnv and the Authorization header`,
    ],
    [
      url && settings.headersHelper && authMode(settings) === 'oauth',
      t`auth is oauth, but headersHelper is set too`,
      t`remove either auth or headersHelper`,
    ],
    [url && auth === 'none' && tokenEnv, t`auth is none, but tokenEnv is set`, t`remove either auth or tokenEnv`],
    [
      url && auth === 'bearer' && !setsAuthorization(settings) && !settings.headersHelper,
      t`auth is bearer, but no token is set`,
      t`set tokenEnv to the name of the variable that holds the token`,
    ],
    [!tls.certFile !== !tls.keyFile, t`a client certificate needs its key`, t`set both tls.certFile and tls.keyFile`],
    [
      reconnect.initialDelayMs > reconnect.maxDelayMs,
      t`reconnect.initialDelayMs is above reconnect.maxDelayMs`,
      t`lower reconnect.initialDelayMs`,
    ],
    [clientCredential && !oauth.clientId, t`a client secret or key is set, but no client id`, t`set oauth.clientId`],
    [
      oauth.clientSecret && (oauth.clientSecretEnv ?? oauth.privateKeyFile),
      t`oauth.clientSecret is set beside another secret or key`,
      t`keep only one of oauth.clientSecret, oauth.clientSecretEnv and oauth.privateKeyFile`,
    ],
    [
      oauth.clientSecretEnv && oauth.privateKeyFile,
      t`the client has both a secret and a private key`,
      t`remove either oauth.clientSecretEnv or oauth.privateKeyFile`,
    ],
    [
      oauth.grant === 'client_credentials' && !clientCredential,
      t`the client_credentials grant needs a client secret or a private key`,
      t`set oauth.clientId, and oauth.clientSecretEnv or oauth.privateKeyFile`,
    ],
    [
      oauth.grant === 'enterprise' && !oauth.identityProvider,
      t`the enterprise grant needs the company's identity provider`,
      t`set oauth.identityProvider, with its issuer and clientId`,
    ],
    [
      oauth.identityProvider && oauth.grant !== 'enterprise',
      t`oauth.identityProvider is only for the enterprise grant`,
      t`set oauth.grant: enterprise, or remove oauth.identityProvider`,
    ],
    [
      oauth.grant === 'jwt_bearer' && !oauth.assertionFile === !oauth.assertionEnv,
      t`the jwt_bearer grant needs one source for the workload's token`,
      t`set either oauth.assertionFile or oauth.assertionEnv`,
    ],
    [
      assertion && oauth.grant !== 'jwt_bearer',
      t`oauth.assertionFile and oauth.assertionEnv are only for the jwt_bearer grant`,
      t`set oauth.grant: jwt_bearer, or remove that key`,
    ],
    [reserved, t`the sign-in sets ${reserved} itself`, t`remove ${reserved} from oauth.authorizationParams`],
  ]
}

/** Throws an `invalid-config` fault for the first thing that is wrong. It never quotes a value, which may be a secret. */
export function checkValues(raw: Raw): Settings {
  const parsed = v.safeParse(Settings, raw, { abortEarly: true })
  if (!parsed.success) {
    const [issue] = parsed.issues
    const key = v.getDotPath(issue) ?? 'config'
    if (key === 'serverName' && issue.input === undefined) {
      throw new Fault('invalid-config', t`serverName is missing`, t`set serverName to a short name, such as linear`)
    }
    throw new Fault('invalid-config', t`${key} is not valid`, t`${key} must be ${issueWords(issue)}`)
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
