// Every key of a server, with its type and default. Each message completes the sentence "<key> must be …".
import { isAbsolute } from 'node:path'
import * as v from 'valibot'
import { asMessage } from '../language/issues.ts'
import { t } from '../language/text.ts'
import { MAX_TIMER_MS } from '../platform/time.ts'
import { SandboxSetting } from './sandbox.ts'

export const VARIABLE_NAME = /^[A-Za-z_]\w*$/

const text = v.pipe(v.string(asMessage(t`a string`)), v.nonEmpty(asMessage(t`a string that is not empty`)))
const flag = v.boolean(asMessage(t`true or false`))
const scalar = v.pipe(
  v.union([v.string(), v.number(), v.boolean()], asMessage(t`a string or a number`)),
  v.transform(String),
)
const map = <T extends v.GenericSchema>(value: T) =>
  v.pipe(
    v.custom(input => !Array.isArray(input), asMessage(t`a map of names to values`)),
    v.record(v.string(), value, asMessage(t`a map of names to values`)),
  )
const variable = v.pipe(
  v.string(asMessage(t`the name of a variable`)),
  v.regex(VARIABLE_NAME, asMessage(t`the name of a variable, such as MY_TOKEN, and not its value`)),
)
const list = (split: (input: string) => string[]) =>
  v.union([v.array(text), v.pipe(text, v.transform(split))], asMessage(t`a string or a list of strings`))

function whole(min: number, max: number) {
  const message = asMessage(t`a whole number from ${min} to ${max}`)
  return v.pipe(
    v.union([v.number(), v.pipe(v.string(), v.digits(), v.transform(Number))], message),
    v.integer(message),
    v.minValue(min, message),
    v.maxValue(max, message),
  )
}

function oneOf<const T extends readonly string[]>(...values: T) {
  const message = asMessage(t`one of ${values.join(', ')}`)
  return v.pipe(v.string(message), v.trim(), v.toLowerCase(), v.picklist(values, message))
}

const ms = (fallback: number, min = 1) => v.optional(whole(min, MAX_TIMER_MS), fallback)
// As a YAML number, a long id would silently lose digits.
const clientId = v.union(
  [text, v.pipe(v.number(), v.safeInteger(asMessage(t`a string in quotes`)), v.transform(String))],
  asMessage(t`a string`),
)
const group = <T extends v.ObjectEntries>(entries: T) => v.object(entries, asMessage(t`a map of keys`))

export const KEY_GROUPS = {
  reconnect: group({
    enabled: v.optional(flag, true),
    initialDelayMs: ms(500),
    maxDelayMs: ms(30_000),
    maxAttempts: v.optional(whole(0, Number.MAX_SAFE_INTEGER), 0),
  }),
  tls: group({ caFile: v.optional(text), certFile: v.optional(text), keyFile: v.optional(text) }),
  oauth: group({
    scopes: v.optional(list(scopes => scopes.split(/[\s,]+/).filter(Boolean))),
    offlineAccess: v.optional(flag, true),
    clientId: v.optional(clientId),
    clientSecret: v.optional(text),
    clientSecretEnv: v.optional(variable),
    privateKeyFile: v.optional(text),
    keyId: v.optional(scalar),
    assertionAudience: v.optional(text),
    clientMetadataUrl: v.optional(text),
    grant: v.optional(
      oneOf('authorization_code', 'device_code', 'client_credentials', 'enterprise', 'jwt_bearer'),
      'authorization_code',
    ),
    identityProvider: v.optional(
      v.strictObject({ issuer: text, clientId, clientSecretEnv: v.optional(variable) }, ({ expected }) =>
        expected === 'never'
          ? asMessage(t`left out: the keys are issuer, clientId and clientSecretEnv`)
          : expected === 'Object'
            ? asMessage(t`a map with issuer and clientId`)
            : 'set',
      ),
    ),
    assertionFile: v.optional(text),
    assertionEnv: v.optional(variable),
    dpop: v.optional(flag),
    callbackHost: v.optional(oneOf('127.0.0.1', 'localhost', '::1'), '127.0.0.1'),
    callbackPort: v.optional(whole(0, 65_535), 0),
    callbackPath: v.optional(
      v.pipe(text, v.regex(/^\/(?!\/)[\w./~-]*$/, asMessage(t`a path such as /callback`))),
      '/callback',
    ),
    authorizationTimeoutMs: ms(300_000),
    requestTimeoutMs: ms(30_000),
    openBrowser: v.optional(flag, true),
    resource: v.optional(v.union([text, v.literal(false)], asMessage(t`a URL, or false`))),
    issuer: v.optional(text),
    authServerMetadataUrl: v.optional(text),
    authorizationParams: v.optional(map(scalar), {}),
    assumePkce: v.optional(flag, false),
    credentialKey: v.optional(text),
    store: v.optional(oneOf('auto', 'keyring', 'file'), 'auto'),
    storePath: v.optional(text),
  }),
}

export const SERVER_NAME = /^[A-Za-z0-9_-]{1,32}$/

export const Settings = group({
  serverName: v.pipe(scalar, v.regex(SERVER_NAME, asMessage(t`1 to 32 of the characters A-Z, a-z, 0-9, _ and -`))),
  transport: v.optional(oneOf('stdio', 'streamable-http', 'sse')),
  command: v.optional(text),
  args: v.optional(v.array(scalar, asMessage(t`a list`)), []),
  // A `!!js` expression that reads an unset variable leaves undefined: that is a missing secret, found later.
  env: v.optional(map(v.nullish(scalar)), {}),
  envFile: v.optional(text),
  unsetEnv: v.optional(v.array(text, asMessage(t`a list of names`))),
  cwd: v.optional(v.string(asMessage(t`a string`)), ''),
  sandbox: v.optional(SandboxSetting),
  url: v.optional(text),
  headers: v.optional(map(v.nullish(scalar)), {}),
  auth: v.optional(oneOf('none', 'bearer', 'oauth')),
  tokenEnv: v.optional(variable),
  headerEnv: v.optional(map(variable), {}),
  headersHelper: v.optional(
    v.pipe(
      list(command => [command]),
      v.nonEmpty(asMessage(t`a command and its arguments`)),
    ),
  ),
  tls: v.optional(KEY_GROUPS.tls, {}),
  proxy: v.optional(v.union([text, v.literal(false)], asMessage(t`a URL, or false`))),
  connectTimeoutMs: v.optional(whole(1, MAX_TIMER_MS)),
  discoveryTimeoutMs: ms(30_000),
  toolCallTimeoutMs: ms(60_000),
  maxToolCallMs: v.optional(whole(1, MAX_TIMER_MS)),
  maxConcurrentCalls: v.optional(whole(0, 1 << 20), 0),
  closeTimeoutMs: ms(1000, 0),
  startupWaitMs: ms(10_000, 0),
  failOnStartupError: v.optional(flag, false),
  reconnect: v.optional(KEY_GROUPS.reconnect, {}),
  lifecycle: v.optional(oneOf('eager', 'lazy'), 'eager'),
  idleDisconnectMs: v.optional(whole(1, MAX_TIMER_MS)),
  catalogTtlMs: v.optional(whole(0, Number.MAX_SAFE_INTEGER), 86_400_000),
  toolLoading: v.optional(oneOf('auto', 'eager', 'on-demand'), 'auto'),
  alwaysLoadTools: v.optional(list(glob => [glob])),
  catalogDescriptionMaxLength: v.optional(whole(1, 1 << 20), 300),
  includeTools: v.optional(list(glob => [glob])),
  excludeTools: v.optional(list(glob => [glob])),
  toolApproval: v.optional(oneOf('auto', 'always', 'never'), 'auto'),
  allowTools: v.optional(list(glob => [glob])),
  askTools: v.optional(list(glob => [glob])),
  toolChanges: v.optional(oneOf('notify', 'hold'), 'notify'),
  protocolVersion: v.optional(
    oneOf('auto', 'legacy', '2026-07-28', '2025-11-25', '2025-06-18', '2025-03-26', '2024-11-05', '2024-10-07'),
    'auto',
  ),
  skills: v.optional(flag, true),
  maxInstructionBytes: v.optional(whole(0, 1 << 24), 32_768),
  maxMessageBytes: v.optional(whole(1024, 1 << 28), 33_554_432),
  expandTemplates: v.optional(flag),
  disabled: v.optional(flag, false),
  workspaces: v.optional(
    v.pipe(
      list(folder => [folder]),
      v.everyItem(folder => isAbsolute(folder) || /^~($|[\\/])/.test(folder), asMessage(t`a list of full paths`)),
    ),
  ),
  oauth: v.optional(KEY_GROUPS.oauth, {}),
})

export type Settings = v.InferOutput<typeof Settings>
export type OAuthSettings = Settings['oauth']
export type ReconnectPolicy = Settings['reconnect']

/** One server's settings, valid and with every default applied. Its placeholders are not yet expanded. */
export interface Spec extends Settings {
  readonly connectTimeoutMs: number
  readonly maxToolCallMs: number
  readonly idleDisconnectMs: number
  /** The folder that this copy of the server works for. It is not a setting: it is set only once the user has agreed. */
  readonly workspace?: string
  /** Where this copy runs instead, while its workspace is not trusted. */
  readonly privateFolder?: string
  /** The folder whose own .mcp.json lists the server. It is not a setting either. */
  readonly project?: string
}
