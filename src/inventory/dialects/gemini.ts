// Gemini CLI: `mcpServers` in settings.json, and the lists beside it that switch servers off.
// @see https://github.com/google-gemini/gemini-cli/blob/main/docs/tools/mcp-server.md
import { join } from 'node:path'
import { t } from '../../language/text.ts'
import { isObject, stringsIn, valueAt } from '../../platform/json/json.ts'
import { callbackKeys, timeoutInMilliseconds } from './common-keys.ts'
import { type Dialect, folderFrom, standardDrafts } from './dialect.ts'
import type { Draft } from './draft.ts'
import { obeyPolicies, patternsOf } from './gemini-policies.ts'
import { askIfHooked, projectFolders, readRuleFiles, type RuleFile, ruleFilesOf } from './rule-files.ts'
import { obeyToolRules, withUnderscores } from './tool-rules.ts'

const userFolder = (): string => join(folderFrom('GEMINI_CLI_HOME'), '.gemini')

/** Each has its name of today, and an older one. */
const ALLOWED = ['mcp.allowed', 'allowMCPServers']
const EXCLUDED = ['mcp.excluded', 'excludeMCPServers']
const EXCLUDED_TOOLS = ['tools.exclude', 'excludeTools']
const FURTHER_POLICIES = ['policyPaths', 'adminPolicyPaths']

const normalized = (name: string): string => name.trim().toLowerCase()

function obey(draft: Draft, file: RuleFile): void {
  const { path, root } = file
  const namesAt = (key: string): string[] | undefined => draft.namesIn(key, valueAt(root, key.split('.')))
  const hasIt = (key: string): boolean | undefined => namesAt(key)?.map(normalized).includes(normalized(draft.label))
  for (const key of EXCLUDED) if (hasIt(key)) draft.switchOff(t`Gemini CLI has it in ${key}`)
  for (const key of ALLOWED) {
    if (namesAt(key)?.length && !hasIt(key)) draft.switchOff(t`Gemini CLI does not have it in ${key}`)
  }
  const excluded = EXCLUDED_TOOLS.flatMap(key => namesAt(key) ?? []).filter(tool => !tool.includes('('))
  obeyToolRules(draft, [{ patterns: excluded.flatMap(tool => patternsOf(tool, draft)), effect: 'deny' }], path)
  askIfHooked(draft, file, 'BeforeTool', `mcp_${withUnderscores(draft.label)}_`)
  for (const key of FURTHER_POLICIES)
    if (namesAt(key)?.length) draft.askAlways(t`${path} has ${key}, which dsh does not read`)
}

function signIn(draft: Draft): void {
  if ((draft.take('authProviderType') ?? 'dynamic_discovery') !== 'dynamic_discovery') {
    const fix = t`add it with dsh-mcp add, and a headersHelper that prints a token from gcloud`
    draft.refuse(t`authProviderType signs in with Google's own credentials, which dsh cannot do`, fix)
  }
  if (!isObject(draft.settings.oauth)) return
  const { audiences, authorizationUrl, tokenUrl, ...oauth } = draft.oauth
  const audience = stringsIn(audiences).join(' ')
  draft.settings.oauth = { ...oauth, ...(audience && { authorizationParams: { audience } }) }
  if (authorizationUrl || tokenUrl)
    draft.notes.push(t`oauth.authorizationUrl and oauth.tokenUrl are ignored: the provider's metadata gives them`)
  if (oauth.clientId) draft.implied.oauth = callbackKeys('http://localhost:7777/oauth/callback')!
}

function translate(draft: Draft): void {
  signIn(draft)
  timeoutInMilliseconds(draft, 'toolCallTimeoutMs')
  // Gemini leaves a name that is not set as it is. We cannot know that yet, so `pa$sword` must not look like one.
  draft.replaceText(/^\$([A-Za-z_]\w*)$|\$([A-Z_][A-Z\d_]+)\b/g, (_, whole, part) => `\${${whole ?? part}}`)
}

/** `gemini mcp disable` writes to a file of its own. */
async function obeyEnablement(drafts: readonly Draft[]): Promise<void> {
  const [file] = await readRuleFiles([join(userFolder(), 'mcp-server-enablement.json')], drafts)
  for (const draft of drafts) {
    if (valueAt(file?.root, [normalized(draft.label), 'enabled']) === false)
      draft.switchOff(t`it was switched off with gemini mcp disable`)
  }
}

export const gemini: Dialect = {
  id: 'gemini',
  title: 'Gemini CLI',
  userFiles: () => [join(userFolder(), 'settings.json')],
  projectFiles: ['.gemini/settings.json'],
  recognizes: root =>
    [...ALLOWED, ...EXCLUDED].some(key => valueAt(root, key.split('.')) !== undefined) ||
    Object.values(valueAt(root, ['mcpServers']) ?? {}).some(server => valueAt(server, ['httpUrl'])),
  ruleKeys: ['hooks', ...[ALLOWED, EXCLUDED, EXCLUDED_TOOLS, FURTHER_POLICIES].flat()],
  async read(source) {
    const drafts = standardDrafts(source)
    if (!drafts) return undefined
    const folders = [userFolder(), ...projectFolders(source).map(folder => join(folder, '.gemini'))]
    const files = await ruleFilesOf(
      source,
      folders.map(folder => join(folder, 'settings.json')),
      drafts,
    )
    for (const draft of drafts) {
      translate(draft)
      for (const file of files) obey(draft, file)
    }
    if (source.isInPlace) {
      await obeyEnablement(drafts)
      for (const folder of new Set(folders)) await obeyPolicies(join(folder, 'policies'), drafts)
    }
    return drafts
  },
}
