// opencode: the servers under `mcp`, or from version 2 under `mcp.servers`.
// @see https://opencode.ai/docs/mcp-servers/
import { join } from 'node:path'
import { isObject, type Json, valueAt } from '../../platform/json/json.ts'
import { callbackKeys, timeoutInMilliseconds } from './common-keys.ts'
import { type Dialect, draftsAt, folderFrom, isServer, type Source, standardDrafts } from './dialect.ts'
import type { Draft } from './draft.ts'
import { obeyRules, RULE_KEYS } from './opencode-rules.ts'
import { projectFolders, ruleFilesOf } from './rule-files.ts'

const FILES = ['opencode.json', 'opencode.jsonc']
const PROJECT_FILES = [...FILES.map(file => `.opencode/${file}`), ...FILES]
const PLACEHOLDER = /(?<!\$)\{(?:env|file):[^{}]+\}/g
const TIMEOUTS = { startup: 'connectTimeoutMs', catalog: 'discoveryTimeoutMs', execution: 'toolCallTimeoutMs' }

const userFiles = (): string[] => FILES.map(file => join(folderFrom('XDG_CONFIG_HOME', '.config'), 'opencode', file))

/** Version 2 still reads the servers that stand directly under `mcp`. */
function draftsIn(source: Source): Draft[] | undefined {
  const direct = draftsAt(source, ['mcp'])
  if (!direct) return source.isInPlace ? undefined : standardDrafts(source)
  const isSetting = ({ label, settings }: Draft): boolean =>
    ['servers', 'timeout'].includes(label) && !isServer(settings)
  const nested = direct.some(draft => draft.label === 'servers' && isSetting(draft))
    ? draftsAt(source, ['mcp', 'servers'])
    : []
  // An entry with nothing but a switch is about a server that is defined elsewhere.
  return [...direct.filter(draft => !isSetting(draft)), ...(nested ?? [])].filter(
    ({ settings }) => !/^(enabled|disabled)$/.test(Object.keys(settings).join()),
  )
}

/** `layers` are the files, the one that counts most first. Each may have defaults under `mcp.timeout`. */
function timeouts(draft: Draft, layers: readonly Json[]): void {
  timeoutInMilliseconds(draft, 'discoveryTimeoutMs')
  const own = isObject(draft.settings.timeout) ? draft.take('timeout') : undefined
  const groups = [own, ...layers.map(root => valueAt(root, ['mcp', 'timeout']))]
  for (const [theirs, ours] of Object.entries(TIMEOUTS)) {
    const ms = groups.map(group => valueAt(group, [theirs])).find(Boolean)
    if (ms) draft.settings[ours] ??= ms
  }
}

function translate(draft: Draft, layers: readonly Json[]): void {
  timeouts(draft, layers)
  draft.take('codemode')
  draft.rename({ protocol: 'protocolVersion' })
  draft.replaceText(PLACEHOLDER, placeholder => `$${placeholder}`)
  // Version 2, which writes `client_id`, has no fixed redirect URI.
  if (valueAt(draft.settings, ['oauth', 'clientId']))
    draft.implied.oauth = callbackKeys('http://127.0.0.1:19876/mcp/oauth/callback')!
}

/** VS Code has `mcp.servers` too, and a README may show a server by itself. */
function recognizes(root: Json): boolean {
  const serversAt = (...path: string[]): Json[] => Object.values(valueAt(root, path) ?? {}).filter(isServer)
  const hasPlaceholder = (server: Json): boolean => JSON.stringify(server).search(PLACEHOLDER) !== -1
  const hasOwnType = (server: Json): boolean => ['local', 'remote'].some(type => valueAt(server, ['type']) === type)
  const hasOwnKeys = (server: Json): boolean =>
    hasOwnType(server) && (isObject(valueAt(server, ['timeout'])) || valueAt(server, ['protocol']) !== undefined)
  return (
    serversAt('mcp').length > 0 ||
    serversAt('mcp', 'servers').some(server => hasOwnType(server) || hasPlaceholder(server)) ||
    [...serversAt(), ...serversAt('mcpServers')].some(server => hasOwnKeys(server) || hasPlaceholder(server))
  )
}

export const opencode: Dialect = {
  id: 'opencode',
  title: 'opencode',
  userFiles,
  projectFiles: PROJECT_FILES,
  recognizes,
  ruleKeys: RULE_KEYS,
  async read(source) {
    const drafts = draftsIn(source)
    if (!drafts) return undefined
    const ofProject = projectFolders(source).flatMap(folder => PROJECT_FILES.map(file => join(folder, file)))
    const files = await ruleFilesOf(source, [...userFiles(), ...ofProject], drafts)
    const layers = files.filter(({ path }) => path === source.name || !ofProject.includes(path)).map(({ root }) => root)
    for (const draft of drafts) translate(draft, layers)
    for (const file of files) obeyRules(drafts, file)
    return drafts
  },
}
