// The keys that mean the same wherever they stand. Vendors' snippets mix them freely, so they are read in every dialect.
import { existsSync } from 'node:fs'
import { t } from '../../language/text.ts'
import { splitWords } from '../../platform/command-line.ts'
import { isObject, type Json, type JsonObject, stringOr } from '../../platform/json/json.ts'
import { resolvePath } from '../../platform/paths.ts'
import { WINDOWS } from '../../platform/system.ts'
import { MAX_TIMER_MS } from '../../platform/time.ts'
import { isEmpty, withDefaults } from '../../settings/keys.ts'
import type { Draft } from './draft.ts'
import { OTHER_SPELLINGS } from './spellings.ts'
import { sandboxSwitch } from './vscode-sandbox.ts'

/** They describe a server, or are another client's bookkeeping. */
const DESCRIPTIVE =
  /^(_.*|\$.*|\/\/.*|name|id|title|description|comment|icon|tags|version|gallery|dev|provider|providerUrl|logoUrl|reference|searchKey|configSample|shouldConfig|installSource|installedAt|trustedAt|dxtVersion|longRunning|importedFrom)$/

/** Some clients count `timeout` in seconds, up to an hour. The others count milliseconds. */
const MAX_TIMEOUT_IN_SECONDS = 3600

function switches(draft: Draft): void {
  for (const key of OTHER_SPELLINGS.disabled) {
    const value = draft.take(key)
    if (value === false) draft.switchOff()
    else if (value !== undefined && value !== true)
      draft.refuse(t`${key} is not valid`, t`${key} must be true or false`)
  }
  sandboxSwitch(draft)
}

function toolLists(draft: Draft): void {
  const take = (key: string): string[] | undefined => draft.namesIn(key, draft.take(key))
  for (const key of OTHER_SPELLINGS.excludeTools) draft.addTools('excludeTools', take(key))
  for (const key of OTHER_SPELLINGS.askTools) draft.addTools('askTools', take(key))
  // GitHub Copilot lists the allowed tools under `tools`. Others keep descriptions of tools there.
  const { tools } = draft.settings
  const listsNames = typeof tools === 'string' || (Array.isArray(tools) && !tools.some(isObject))
  if (listsNames) draft.settings.tools = [tools].flat()
  for (const key of [...OTHER_SPELLINGS.includeTools, ...(listsNames ? ['tools'] : [])]) {
    const names = take(key)
    if (!names || names.includes('*')) continue
    if (draft.settings.includeTools) draft.refuse(t`${key} is one of two lists of allowed tools`, t`keep only one`)
    if (names.length === 0) draft.notes.push(t`${key} is an empty list, so no tool is offered`)
    draft.settings.includeTools = names
  }
  if (draft.take('alwaysLoad') === true) draft.settings.toolLoading ??= 'eager'
}

function address(draft: Draft): void {
  if (isObject(draft.settings.transport))
    draft.settings = withDefaults(draft.take('transport') as JsonObject, draft.settings) as JsonObject
  for (const key of ['command', 'url', 'baseUrl']) if (draft.settings[key] === '') draft.take(key)
  for (const key of OTHER_SPELLINGS.url) draft.rename({ [key]: 'url' })
  for (const key of OTHER_SPELLINGS.transport) draft.rename({ [key]: 'type' })
  const type = stringOr(draft.settings.type, '').trim().toLowerCase()
  if (type === 'local' || type === 'remote') draft.take('type')
  if (type === 'inmemory' || type === 'sdk') draft.refuseAsBuiltIn()
}

/** Whether `command` holds arguments too, as Cursor allows. A path can have spaces of its own. */
function isCommandLine(command: string, project: string | undefined): boolean {
  const exists = (path: string): boolean => existsSync(resolvePath(project ?? '/', path))
  if (!/\s/.test(command.replace(/\$\{[^{}]*\}/g, '')) || exists(command)) return false
  const [program = ''] = splitWords(command)
  return /^["']/.test(command) || !/[\\/]/.test(program) || exists(program)
}

/** The program and its arguments, if `command` is a list or a whole command line. */
export function commandWords(command: Json | undefined, project: string | undefined): Json[] | undefined {
  if (typeof command === 'string' && isCommandLine(command, project)) return splitWords(command)
  return Array.isArray(command) ? command : undefined
}

function commandLine(draft: Draft): void {
  const { command, args } = draft.settings
  const words = commandWords(command, draft.project)
  if (!words?.length) return
  draft.settings.command = words[0]!
  if (words.length > 1 && Array.isArray(args ?? [])) draft.settings.args = [...words.slice(1), ...[args ?? []].flat()]
}

/** The command that runs a line in a shell, in the project if there is one. */
export function shellLine(line: string, project: string | undefined): string[] {
  if (WINDOWS) {
    const enter = project ? `cd /d "${project}" && set "CLAUDE_PROJECT_DIR=${project}" && ` : ''
    return ['cmd', '/d', '/s', '/c', enter + line]
  }
  // `${NAME-}` is not one of our placeholders, so the shell fills it in, and a value cannot become code.
  const script = line.replace(/\$\{(\w+)\}/g, (whole, name) => (name === 'userHome' ? whole : `\${${name}-}`))
  return project ? ['sh', '-c', `cd "$0" || exit; CLAUDE_PROJECT_DIR=$0; ${script}`, project] : ['sh', '-c', script]
}

function environment(draft: Draft): void {
  for (const key of OTHER_SPELLINGS.env) draft.rename({ [key]: 'env' })
  const { env } = draft.settings
  if (!isObject(env)) return
  const unset = Object.keys(env).filter(name => env[name] === null)
  for (const name of unset) delete env[name]
  if (unset.length > 0) draft.settings.unsetEnv = [...new Set([draft.settings.unsetEnv ?? [], unset].flat())]
}

/** `"C:\tools\new"` is valid JSON, in which `\t` and `\n` are control characters. */
function windowsPaths(draft: Draft): void {
  const { command, args, cwd, env } = draft.settings
  const values = [command, args, cwd, isObject(env) ? Object.values(env) : []].flat()
  if (values.some(value => typeof value === 'string' && /^[a-z]:[\b\f\n\r\t]/i.test(value)))
    draft.refuse(t`a Windows path has single backslashes`, t`write each backslash twice, or write / in its place`)
}

function timeout(draft: Draft): void {
  const value = draft.take('timeout')
  if (value === undefined) return
  if (!(Number(value) > MAX_TIMEOUT_IN_SECONDS))
    return draft.note(t`timeout is ignored, since clients differ on its unit: set toolCallTimeoutMs`)
  draft.settings.toolCallTimeoutMs ??= value
  if (mayBeSeconds(value)) draft.note(t`timeout is read as milliseconds; if it means seconds, set toolCallTimeoutMs`)
}

/** As milliseconds, it would be less than any client's default. */
export function mayBeSeconds(timeout: Json | undefined): boolean {
  return Number(timeout) < 60_000
}

/** For a client that counts `timeout` in seconds. `fallback` is its setting for all servers. */
export function timeoutInSeconds(draft: Draft, fallback?: Json): void {
  const seconds = Number(draft.take('timeout') ?? fallback)
  if (seconds > 0) draft.settings.toolCallTimeoutMs ??= Math.min(Math.ceil(seconds * 1000), MAX_TIMER_MS)
}

/** For a client that counts `timeout` in milliseconds. Snippets with `"timeout": 60` are common there too. */
export function timeoutInMilliseconds(draft: Draft, ourKey: string): void {
  if (Number(draft.settings.timeout) >= 1000) draft.settings[ourKey] ??= draft.take('timeout')!
}

/** A client that was registered for another program has that program's redirect URI. */
export function callbackKeys(redirectUri: string): Record<string, Json> | undefined {
  const url = URL.parse(redirectUri)
  if (url?.protocol !== 'http:' || !['localhost', '127.0.0.1', '[::1]'].includes(url.hostname)) return undefined
  const callbackHost = url.hostname.replace(/[[\]]/g, '')
  return { callbackHost, callbackPort: Number(url.port || 80), callbackPath: url.pathname }
}

/** Codex and opencode 2 write `client_id`. */
export function oauthInCamelCase(draft: Draft): void {
  if (!isObject(draft.settings.oauth)) return
  const camelCase = (key: string): string => key.replace(/_(\w)/g, (_, letter: string) => letter.toUpperCase())
  draft.settings.oauth = Object.fromEntries(Object.entries(draft.oauth).map(([key, value]) => [camelCase(key), value]))
}

function signIn(draft: Draft): void {
  oauthInCamelCase(draft)
  const { auth } = draft.settings
  if (isObject(auth) && ('CLIENT_ID' in auth || 'scopes' in auth)) {
    const { CLIENT_ID: clientId = null, CLIENT_SECRET: clientSecret = null, ...others } = auth
    draft.take('auth')
    Object.assign(draft.oauth, others, clientId && { clientId }, clientSecret && { clientSecret })
    if (clientId) draft.implied.oauth = callbackKeys('http://localhost:8787/callback')!
  }
  if (draft.settings.oauth === false || (isObject(draft.settings.oauth) && draft.oauth.enabled === false)) {
    draft.take('oauth')
    draft.settings.auth ??= 'none'
  }
  if (!isObject(draft.settings.oauth)) return
  const { oauth } = draft
  if (oauth.enabled === true) delete oauth.enabled
  if (typeof oauth.redirectUri === 'string') {
    const keys = callbackKeys(oauth.redirectUri)
    if (!keys) draft.refuse(t`oauth.redirectUri is not an http address on this machine`, t`use http://localhost:PORT/…`)
    delete oauth.redirectUri
    Object.assign(oauth, keys)
  }
}

export function translateCommonKeys(draft: Draft): void {
  for (const key of Object.keys(draft.settings)) if (DESCRIPTIVE.test(key)) draft.take(key)
  for (const key of ['autoApprove', 'alwaysAllow', 'trust', 'registryUrl'])
    if (isEmpty(draft.settings[key])) draft.take(key)
  for (const step of [switches, toolLists, address, windowsPaths, commandLine, environment, timeout, signIn])
    step(draft)
}
