// Gemini CLI: `mcpServers` in settings.json, and the lists beside it that switch servers off.
// @see https://github.com/google-gemini/gemini-cli/blob/main/docs/tools/mcp-server.md
import { dirname, join } from 'node:path'
import { isObject, type Json, stringsIn, valueAt } from '../../platform/json/json.ts'
import { callbackKeys } from './common-keys.ts'
import { type Dialect, folderFrom, type Source, standardDrafts } from './dialect.ts'
import { readDocument } from './document.ts'
import type { Draft } from './draft.ts'

const userFile = (): string => join(folderFrom('GEMINI_CLI_HOME'), '.gemini', 'settings.json')

/** Each has its name of today, and an older one. */
const ALLOWED = ['mcp.allowed', 'allowMCPServers']
const EXCLUDED = ['mcp.excluded', 'excludeMCPServers']
const EXCLUDED_TOOLS = ['tools.exclude', 'excludeTools']

const normalized = (name: string): string => name.trim().toLowerCase()

function obey(draft: Draft, settings: Json | undefined): void {
  const namesAt = (key: string): string[] | undefined => draft.namesIn(key, valueAt(settings, key.split('.')))
  const hasIt = (key: string): boolean | undefined => namesAt(key)?.map(normalized).includes(normalized(draft.label))
  for (const key of EXCLUDED) if (hasIt(key)) draft.switchOff(`Gemini CLI has it in ${key}`)
  for (const key of ALLOWED) {
    if (namesAt(key)?.length && !hasIt(key)) draft.switchOff(`Gemini CLI does not have it in ${key}`)
  }
  for (const tool of EXCLUDED_TOOLS.flatMap(key => namesAt(key) ?? [])) {
    const prefix = [`${draft.label}__`, `mcp_${draft.label}_`].find(start => tool.startsWith(start))
    // A name without a prefix can be any server's tool, or one of Gemini's own.
    if (prefix || !/__|^mcp_|\(/.test(tool)) draft.addTools('excludeTools', [tool.slice(prefix?.length)])
  }
}

function signIn(draft: Draft): void {
  if ((draft.take('authProviderType') ?? 'dynamic_discovery') !== 'dynamic_discovery') {
    const fix = 'add it with dsh-mcp add, and a headersHelper that prints a token from gcloud'
    draft.refuse("authProviderType signs in with Google's own credentials, which dsh cannot do", fix)
  }
  if (!isObject(draft.settings.oauth)) return
  const { audiences, authorizationUrl, tokenUrl, ...oauth } = draft.oauth
  const audience = stringsIn(audiences).join(' ')
  draft.settings.oauth = { ...oauth, ...(audience && { authorizationParams: { audience } }) }
  if (authorizationUrl || tokenUrl)
    draft.notes.push("oauth.authorizationUrl and oauth.tokenUrl are ignored: the provider's metadata gives them")
  if (oauth.clientId) draft.implied.oauth = callbackKeys('http://localhost:7777/oauth/callback')!
}

/** The user's settings hold in every project, and `gemini mcp disable` writes to a file of its own. */
async function switchesFor({ name, project }: Source): Promise<{ user?: Json; enablement?: Json }> {
  if (!project && name !== userFile()) return {}
  const enablement = await readDocument(join(dirname(userFile()), 'mcp-server-enablement.json'))
  return { user: project && (await readDocument(userFile()))?.root, enablement: enablement?.root }
}

export const gemini: Dialect = {
  id: 'gemini',
  title: 'Gemini CLI',
  userFiles: () => [userFile()],
  projectFiles: ['.gemini/settings.json'],
  recognizes: root =>
    [...ALLOWED, ...EXCLUDED].some(key => valueAt(root, key.split('.')) !== undefined) ||
    Object.values(valueAt(root, ['mcpServers']) ?? {}).some(server => valueAt(server, ['httpUrl'])),
  async read(source) {
    const { user, enablement } = await switchesFor(source)
    return standardDrafts(source)?.map(draft => {
      for (const settings of [source.root, user]) obey(draft, settings)
      if (valueAt(enablement, [normalized(draft.label), 'enabled']) === false)
        draft.switchOff('it was switched off with gemini mcp disable')
      signIn(draft)
      // Gemini leaves a name that is not set as it is. We cannot know that yet, so `pa$sword` must not look like one.
      draft.replaceText(/^\$([A-Za-z_]\w*)$|\$([A-Z_][A-Z\d_]+)\b/g, (_, whole, part) => `\${${whole ?? part}}`)
      return draft
    })
  },
}
