// Codex: the tables under `mcp_servers` in config.toml.
// @see https://github.com/openai/codex/blob/main/codex-rs/config/src/mcp_types.rs
import { join } from 'node:path'
import { t } from '../../language/text.ts'
import { isObject, type Json, stringOr, valueAt } from '../../platform/json/json.ts'
import { mayBeWithheld } from '../../settings/secrets/inheritance.ts'
import { callbackKeys, oauthInCamelCase, shellLine } from './common-keys.ts'
import { type Dialect, draftsAt, folderFrom, type Source } from './dialect.ts'
import type { Draft } from './draft.ts'
import { keepAsText } from './placeholders.ts'
import { askIfHooked, projectFolders, type RuleFile, ruleFilesOf } from './rule-files.ts'
import { withUnderscores } from './tool-rules.ts'

/** `writes` asks before every tool that is not read-only. We have no such mode, so we ask before all. */
const asks = (mode: Json | undefined): boolean => mode !== undefined && mode !== 'auto' && mode !== 'approve'

function approvals(draft: Draft): void {
  if (asks(draft.take('default_tools_approval_mode'))) draft.settings.toolApproval = 'always'
  if (!isObject(draft.settings.tools)) return
  for (const [tool, settings] of Object.entries(draft.take('tools')!)) {
    if (asks(valueAt(settings, ['approval_mode']))) draft.addTools('askTools', [tool])
    if (valueAt(settings, ['enabled']) === false) draft.addTools('excludeTools', [tool])
  }
}

/** `env_vars` names the variables to pass on. Only those that a server does not inherit anyway need an entry. */
function passedVariables(draft: Draft): void {
  const listed = [draft.take('env_vars') ?? []].flat().map(item => (isObject(item) ? (item.name ?? null) : item))
  const names = draft.namesIn('env_vars', listed)?.filter(mayBeWithheld) ?? []
  const env = draft.settings.env ?? {}
  if (names.length === 0 || !isObject(env)) return
  draft.settings.env = { ...Object.fromEntries(names.map(name => [name, `\${${name}:-}`])), ...env }
}

/** A registered client must keep its redirect URI. The keys for it may also stand at the top of a file. */
function redirectUri(draft: Draft, layers: readonly Json[]): void {
  const { callbackUrl, ...oauth } = draft.oauth
  draft.settings.oauth = oauth
  if (!oauth.clientId) return
  const shared = (key: string): Json | undefined => layers.map(root => valueAt(root, [key])).find(Boolean)
  const url = callbackUrl ?? shared('mcp_oauth_callback_url')
  const keys = typeof url === 'string' ? callbackKeys(url) : {}
  if (!keys)
    return draft.refuse(
      t`the OAuth callback URL is not an http address on this machine`,
      t`use http://127.0.0.1:PORT/…`,
    )
  // Without a port, Codex takes any free one.
  const port = Number(URL.parse(stringOr(url, ''))?.port) || oauth.callbackPort || shared('mcp_oauth_callback_port')
  delete keys.callbackPort
  Object.assign(oauth, keys, port && { callbackPort: port })
}

function signIn(draft: Draft, layers: readonly Json[]): void {
  const [scopes, resource, token] = ['scopes', 'oauth_resource', 'bearer_token'].map(key => draft.take(key))
  if (scopes) draft.oauth.scopes = scopes
  if (resource) draft.oauth.resource = resource
  if (typeof token === 'string') draft.settings.headers = { Authorization: `Bearer ${token}` }
  oauthInCamelCase(draft)
  if (isObject(draft.settings.oauth)) redirectUri(draft, layers)
}

/** Codex merges the entries that the user's file and the project's have for one name. */
function obeyOtherLayer(draft: Draft, { path, root }: RuleFile): void {
  const entry = valueAt(root, ['mcp_servers', draft.label])
  if (!isObject(entry)) return
  if (entry.enabled === false) draft.switchOff(t`${path} switches it off`)
  draft.addTools('excludeTools', draft.namesIn('disabled_tools', entry.disabled_tools))
  if (entry.enabled_tools || entry.tools || asks(entry.default_tools_approval_mode))
    draft.askAlways(t`${path} has further rules for it, which dsh cannot follow`)
}

function translate(draft: Draft, source: Source, layers: readonly Json[]): void {
  const helper = draft.take('http_headers_helper')
  keepAsText(draft, source)
  if (helper) draft.settings.headersHelper = typeof helper === 'string' ? shellLine(helper, draft.project) : helper
  signIn(draft, layers)
  approvals(draft)
  passedVariables(draft)
  draft.rename({
    http_headers: 'headers',
    env_http_headers: 'headerEnv',
    bearer_token_env_var: 'tokenEnv',
    startup_timeout_ms: 'connectTimeoutMs',
  })
  for (const [theirs, ours] of [
    ['startup_timeout_sec', 'connectTimeoutMs'],
    ['tool_timeout_sec', 'toolCallTimeoutMs'],
  ] as const) {
    const seconds = draft.take(theirs)
    if (typeof seconds === 'number') draft.settings[ours] = Math.ceil(seconds * 1000)
    else if (seconds !== undefined) draft.refuse(t`${theirs} is not valid`, t`${theirs} must be a number`)
  }
  for (const key of ['experimental_environment', 'environment_id']) {
    if ((draft.take(key) ?? 'local') !== 'local')
      draft.refuse(t`${key} has Codex run the server on another machine`, t`add it with dsh-mcp add, to run it here`)
  }
  if (draft.take('supports_parallel_tool_calls') === false) draft.settings.maxConcurrentCalls = 1
  if (draft.take('required')) draft.notes.push(t`required is ignored: to have dsh wait for it, set failOnStartupError`)
}

const userFolder = (): string => folderFrom('CODEX_HOME', '.codex')

export const codex: Dialect = {
  id: 'codex',
  title: 'Codex',
  userFiles: () => [join(userFolder(), 'config.toml')],
  projectFiles: ['.codex/config.toml'],
  recognizes: root => valueAt(root, ['mcp_servers']) !== undefined,
  ruleKeys: ['hooks'],
  async read(source) {
    const drafts = draftsAt(source, ['mcp_servers'])
    if (!drafts) return undefined
    const folders = [userFolder(), ...projectFolders(source).map(folder => join(folder, '.codex'))]
    const paths = folders.flatMap(folder => ['config.toml', 'hooks.json'].map(file => join(folder, file)))
    const files = await ruleFilesOf(source, paths, drafts)
    // The current folder may restrict a user's server, but has no say on its sign-in.
    const layers = files
      .filter(({ path }) => path === source.name || codex.userFiles().includes(path))
      .map(({ root }) => root)
    for (const draft of drafts) {
      translate(draft, source, layers)
      for (const file of files.slice(1)) obeyOtherLayer(draft, file)
      for (const file of files) askIfHooked(draft, file, 'PreToolUse', `mcp__${withUnderscores(draft.label)}__`)
    }
    return drafts
  },
}
