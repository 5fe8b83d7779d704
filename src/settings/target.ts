// Turns a server's settings into what one connection attempt needs: it expands variables, reads files and lists secrets.
import { readFile } from 'node:fs/promises'
import { unescape } from 'node:querystring'
import { codeOf, Fault, outOfResources } from '../fault/fault.ts'
import { classifyName } from '../fault/recognize.ts'
import { t, type Text } from '../language/text.ts'
import type { Secrets } from './secrets/secrets.ts'
import type { ChildCommand } from '../platform/processes/child.ts'
import type { Host } from '../platform/host.ts'
import { digest, isObject } from '../platform/json/json.ts'
import { credentialsFolder, resolvePath } from '../platform/paths.ts'
import { argumentNotes, expandArgument } from './argument-templates.ts'
import { readEnvFile } from './env-file.ts'
import { withHomeInCommand, withHomeInVariable } from './home-paths.ts'
import { parseProxy, type ProxyServer } from './proxy.ts'
import type { SandboxRules } from './sandbox.ts'
import type { OAuthSettings, Spec } from './schema.ts'
import { addressIn } from './secrets/address.ts'
import { isSecretName } from './secrets/secret-references.ts'
import { configuredSecrets, type SettingValues } from './secrets/configured-secrets.ts'
import { inheritanceOf } from './secrets/inheritance.ts'
import { type AuthMode, authMode } from './spec.ts'
import { expand, expandWithWorkspace, requiredVariable } from './templates.ts'
import { withWorkspace, workingFolder } from './working-folder.ts'

interface Addressed {
  /** Stands for the hosts, databases and accounts that its stored secrets name. A new password leaves it the same. */
  readonly addresses?: string
}

export interface StdioTarget extends ChildCommand, Addressed {
  readonly kind: 'stdio'
  /** Only the row's own variables. */
  readonly env: Record<string, string>
  /** The variables of dsh that it does not inherit because they are secrets. */
  readonly withheld: readonly string[]
  /** About placeholders that stayed in `args`. */
  readonly notes: readonly Text[]
  readonly sandbox: SandboxRules | undefined
  readonly secrets: Secrets
}

export interface IdentityProvider {
  readonly issuer: string
  readonly clientId: string
  readonly clientSecret?: string
}

export interface OAuthTarget extends OAuthSettings {
  readonly identityProvider?: IdentityProvider
  readonly credentialKey: string
  readonly storePath: string
  readonly clientSecret?: string
  readonly privateKey?: string
}

export interface HttpTarget extends Addressed {
  readonly kind: 'http'
  readonly url: string
  /** Names are in lower case. */
  readonly headers: Record<string, string>
  readonly headersHelper?: readonly string[]
  readonly auth: AuthMode
  readonly oauth: OAuthTarget
  readonly tls: { readonly ca?: string; readonly cert?: string; readonly key?: string }
  readonly proxy?: ProxyServer | false
  readonly connectTimeoutMs: number
  /** Where the row sets something that is named like a key: its variable, or else its setting. */
  readonly keys: readonly string[]
  readonly secrets: Secrets
}

export type Target = StdioTarget | HttpTarget

/** Gives the secrets among the settings, once all their names have been looked up. */
type FindSecrets = (values: SettingValues) => Secrets

/** Names such as TOKEN_URL or KEYFILE, which look like a secret's but hold an address, a path or a command. */
const LOCATION_VARIABLE =
  /(PATH|URL|URI|DSN|HOST|SERVER|DOMAIN|AUTHORITY|BASE|ENDPOINT|PROXY|DIR|FILE|COMMAND|CMD|HELPER|CREDENTIALS)$/i

const mentionsSecret = (name: string): boolean => classifyName(name).mentionsSecret

/** Whether the value at this path, such as `env.PGHOST`, may decide what runs or where a request goes. */
export function requiresTrustedSource(path: string): boolean {
  const [, group, name = ''] = /(?:^|\.)(headers|env)\.([^.]+)$/.exec(path) ?? []
  return group !== 'headers' && (!mentionsSecret(name) || LOCATION_VARIABLE.test(name))
}

/** The value of one key of the spec, with its placeholders expanded where they apply. */
async function setting<K extends keyof Spec>(spec: Spec, key: K, host: Host): Promise<Spec[K]> {
  const expands = spec.expandTemplates ?? ['url', 'headers', 'env', 'sandbox'].includes(key)
  const walk = async (value: unknown, path: string): Promise<unknown> => {
    const use = { key: path, requiresTrustedSource: requiresTrustedSource(path) }
    if (typeof value === 'string')
      return expands ? expandWithWorkspace(value, use, spec, host) : withWorkspace(value, spec, text => text)
    if (Array.isArray(value)) return Promise.all(value.map(item => walk(item, path)))
    if (!isObject(value)) return value
    const entries = Object.entries(value).map(async ([name, item]) => [name, await walk(item, `${path}.${name}`)])
    return Object.fromEntries(await Promise.all(entries))
  }
  return (await walk(spec[key], key)) as Spec[K]
}

function emptyValueFault(key: string): Fault {
  return new Fault(
    'missing-secret',
    t`${key} has no value, as when a !!js expression reads an unset variable`,
    t`set that variable, or name it with tokenEnv, headerEnv or \${NAME}`,
  )
}

/** Checks one header, and removes the second `Bearer` that results when a variable already starts with one. */
export function headerValue(key: string, written: string | null | undefined): string {
  const value = written?.trim().replace(/^Bearer\s+(?=Bearer\s)/i, '')
  if (value === undefined || /^(Bearer|(Bearer\s+)?(undefined|null))$/i.test(value)) throw emptyValueFault(key)
  if (/[^\t\x20-\x7e\xa0-\xff]/.test(value)) {
    const message = t`the value for ${key} contains a line break or another character that is not allowed in a header`
    throw new Fault('invalid-config', message, t`copy the value again, on one line`)
  }
  return value
}

function httpUrl(text: string, key: string): URL {
  const url = URL.parse(text.trim())
  if (url?.protocol === 'https:' || url?.protocol === 'http:') return url
  throw new Fault(
    'invalid-config',
    t`${key} is not an http or https URL`,
    t`write ${key} in full, as in https://host/path`,
  )
}

async function readPemFile(path: string | undefined, key: string, host: Host): Promise<string | undefined> {
  if (path === undefined) return undefined
  const full = resolvePath(host.home, path)
  const text = await readFile(full, 'utf8').catch((error: unknown) => {
    const fix = t`correct ${key}; a relative path starts at the dsh home`
    const what = t`${full} cannot be read`
    throw outOfResources(what, error) ?? new Fault('invalid-config', t`${what} (${codeOf(error)})`, fix)
  })
  if (text.includes('-----BEGIN ')) return text
  throw new Fault('invalid-config', t`${full} is not a PEM file`, t`point ${key} at a file in PEM format`)
}

async function stdioTarget(spec: Spec, host: Host, findSecrets: FindSecrets): Promise<StdioTarget> {
  const cwd = await workingFolder(await setting(spec, 'cwd', host), spec, host)
  const envFile = await setting(spec, 'envFile', host)
  const env = envFile ? await readEnvFile(resolvePath(cwd, envFile)) : {}
  const ownEnv = await setting(spec, 'env', host)
  const command = (await setting(spec, 'command', host))!
  const words = [command, ...(await Promise.all(spec.args.map(word => expandArgument(word, spec, host))))]
  const isVerbatim = spec.expandTemplates === false
  const args = (isVerbatim ? words : withHomeInCommand(words)).slice(1)
  for (const [name, value] of Object.entries(ownEnv)) {
    if (value === undefined || value === null) throw emptyValueFault(`env.${name}`)
    env[name] = isVerbatim ? value : withHomeInVariable(name, value, words)
  }
  const { withheld, toMask } = inheritanceOf(spec, env, host)
  return {
    kind: 'stdio',
    command: command.startsWith('~') ? resolvePath(host.cwd, command) : command,
    args,
    env,
    cwd,
    withheld,
    notes: argumentNotes(spec, args),
    sandbox: await setting(spec, 'sandbox', host),
    secrets: findSecrets({ named: { ...toMask, ...env }, words: [command, ...args] }),
  }
}

async function identityProviderOf(
  { identityProvider }: OAuthSettings,
  host: Host,
): Promise<IdentityProvider | undefined> {
  if (!identityProvider) return undefined
  const { issuer, clientId, clientSecretEnv } = identityProvider
  httpUrl(issuer, 'oauth.identityProvider.issuer')
  const use = { key: 'oauth.identityProvider.clientSecretEnv', requiresTrustedSource: false }
  return {
    issuer: issuer.trim(),
    clientId,
    clientSecret: clientSecretEnv && (await requiredVariable(clientSecretEnv, use, host)),
  }
}

async function oauthTarget(spec: Spec, host: Host): Promise<OAuthTarget> {
  const oauth = await setting(spec, 'oauth', host)
  const { clientSecretEnv, storePath } = oauth
  // Unlike the other keys of `oauth`, these take placeholders by default.
  const expanded = async (key: 'clientSecret' | 'assertionFile'): Promise<string | undefined> =>
    oauth[key] && spec.expandTemplates === undefined
      ? expand(oauth[key], { key: `oauth.${key}`, requiresTrustedSource: key === 'assertionFile' }, host)
      : oauth[key]
  const assertionFile = await expanded('assertionFile')
  for (const key of ['issuer', 'authServerMetadataUrl', 'clientMetadataUrl'] as const) {
    if (oauth[key]) httpUrl(oauth[key], `oauth.${key}`)
  }
  return {
    ...oauth,
    identityProvider: await identityProviderOf(oauth, host),
    assertionFile: assertionFile && resolvePath(host.home, assertionFile),
    credentialKey: oauth.credentialKey ?? spec.serverName,
    storePath: resolvePath(host.home, storePath?.replace(/\.json$/, '') ?? credentialsFolder(host.home)),
    clientSecret: clientSecretEnv
      ? await requiredVariable(clientSecretEnv, { key: 'oauth.clientSecretEnv', requiresTrustedSource: false }, host)
      : await expanded('clientSecret'),
    privateKey: await readPemFile(oauth.privateKeyFile, 'oauth.privateKeyFile', host),
  }
}

async function httpTarget(spec: Spec, host: Host, findSecrets: FindSecrets): Promise<HttpTarget> {
  const url = httpUrl((await setting(spec, 'url', host))!, 'url')
  const headers: Record<string, string> = {}
  if (url.username || url.password) {
    const userinfo = unescape(`${url.username}:${url.password}`)
    headers.authorization = `Basic ${Buffer.from(userinfo).toString('base64')}`
    url.username = url.password = ''
  }
  for (const [name, value] of Object.entries(await setting(spec, 'headers', host))) {
    headers[name.toLowerCase()] = headerValue(`headers.${name}`, value)
  }
  for (const [name, variable] of Object.entries(spec.headerEnv)) {
    const key = `headerEnv.${name}`
    headers[name.toLowerCase()] = headerValue(
      key,
      await requiredVariable(variable, { key, requiresTrustedSource: false }, host),
    )
  }
  if (spec.tokenEnv) {
    const token = await requiredVariable(spec.tokenEnv, { key: 'tokenEnv', requiresTrustedSource: false }, host)
    headers.authorization = headerValue('tokenEnv', `Bearer ${token}`)
  }
  url.hash = ''
  const tls = await setting(spec, 'tls', host)
  const proxy = await setting(spec, 'proxy', host)
  const helper = await setting(spec, 'headersHelper', host)
  const headersHelper = helper && spec.expandTemplates !== false ? withHomeInCommand(helper) : helper
  const oauth = await oauthTarget(spec, host)
  const named = {
    ...headers,
    'oauth.clientSecret': oauth.clientSecret,
    'oauth.identityProvider.clientSecret': oauth.identityProvider?.clientSecret,
  }
  return {
    kind: 'http',
    url: url.href,
    headers,
    headersHelper,
    auth: authMode(spec),
    oauth,
    tls: {
      ca: await readPemFile(tls.caFile, 'tls.caFile', host),
      cert: await readPemFile(tls.certFile, 'tls.certFile', host),
      key: await readPemFile(tls.keyFile, 'tls.keyFile', host),
    },
    proxy: proxy ? parseProxy(proxy, 'proxy') : proxy === false ? false : undefined,
    connectTimeoutMs: spec.connectTimeoutMs,
    keys: [
      ...Object.entries(spec.headerEnv).flatMap(([name, variable]) => (mentionsSecret(name) ? variable : [])),
      ...Object.keys(spec.headers).flatMap(name =>
        mentionsSecret(name) && headers[name.toLowerCase()] ? `headers.${name}` : [],
      ),
      ...([...url.searchParams.keys()].some(mentionsSecret) ? ['url'] : []),
    ],
    secrets: findSecrets({ named, words: [url.href, proxy || '', ...(headersHelper ?? [])] }),
  }
}

/** Sends nothing and starts nothing. Throws `missing-secret` or `invalid-config`. */
export async function resolveTarget(spec: Spec, host: Host): Promise<Target> {
  const lookedUp = new Map<string, string>()
  const recording: Host = {
    ...host,
    async lookUp(name, trusted) {
      const value = await host.lookUp(name, trusted)
      if (value) lookedUp.set(name, value.trim())
      return value
    },
  }
  const findSecrets: FindSecrets = values => configuredSecrets(spec, values, lookedUp, host.environment())
  const target = await (spec.command ? stdioTarget : httpTarget)(spec, recording, findSecrets)
  const stored = [...lookedUp.keys()].filter(isSecretName).sort()
  return { ...target, addresses: digest(stored.flatMap(name => addressIn(lookedUp.get(name)!) ?? [])) }
}
