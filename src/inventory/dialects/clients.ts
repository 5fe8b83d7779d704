// The clients whose server lists we read. One with rules of its own has a file of its own.
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'
import { isObject, type Json, type JsonObject, valueAt } from '../../platform/json/json.ts'
import { WINDOWS } from '../../platform/system.ts'
import { claudeCode } from './claude-code.ts'
import { codex } from './codex.ts'
import { mayBeSeconds, timeoutInSeconds } from './common-keys.ts'
import { cursor } from './cursor.ts'
import { applicationFolder, type Dialect, folderFrom, pathsIn, standard, standardDrafts } from './dialect.ts'
import { gemini } from './gemini.ts'
import { opencode } from './opencode.ts'
import { askIfHooked, ruleFilesOf } from './rule-files.ts'
import { obeyVscodeSettings } from './vscode-rules.ts'
import { applyFileRules } from './vscode-sandbox.ts'
import { zed } from './zed.ts'

const VSCODE_NAMES = ['Code', 'Code - Insiders']
export const CLINE_FILE = 'cline_mcp_settings.json'

const serversIn = (root: Json): JsonObject[] => Object.values(valueAt(root, ['mcpServers']) ?? {}).filter(isObject)

/** Installed as an MSIX package on Windows, it has a settings folder of its own. */
const claudeDesktop: Dialect = {
  ...standard,
  id: 'claude-desktop',
  title: 'Claude Desktop',
  userFiles() {
    const packages = pathsIn(join(folderFrom('LOCALAPPDATA', 'AppData', 'Local'), 'Packages'), /^Claude_/)
    const folders = [
      ...packages.map(folder => join(folder, 'LocalCache', 'Roaming', 'Claude')),
      applicationFolder('Claude'),
    ]
    return folders.map(folder => join(folder, 'claude_desktop_config.json'))
  },
}

/** @see https://code.visualstudio.com/docs/copilot/reference/mcp-configuration */
const vscode: Dialect = {
  id: 'vscode',
  title: 'VS Code',
  userFiles: () => [
    ...VSCODE_NAMES.map(name => join(applicationFolder(name), 'User'))
      .flatMap(user => [user, ...pathsIn(join(user, 'profiles'))])
      .flatMap(profile => ['mcp.json', 'settings.json'].map(file => join(profile, file))),
    join(folderFrom('COPILOT_HOME', '.copilot'), 'mcp-config.json'),
  ],
  projectFiles: ['.vscode/mcp.json', '.vscode/settings.json'],
  recognizes: root =>
    [['servers'], ['mcp', 'servers']].some(path => valueAt(root, path) !== undefined) && !opencode.recognizes!(root),
  async read(source) {
    const drafts = standardDrafts(source)
    for (const draft of drafts ?? []) {
      // There, `http` also covers a server that speaks only SSE.
      if (draft.settings.type === 'http') draft.take('type')
      applyFileRules(draft, source.root)
    }
    await obeyVscodeSettings(source, drafts ?? [])
    return drafts
  },
}

const windsurf: Dialect = {
  ...standard,
  id: 'windsurf',
  title: 'Windsurf',
  userFiles: () => [
    join(homedir(), '.codeium', 'windsurf', 'mcp_config.json'),
    join(folderFrom(WINDOWS ? 'APPDATA' : 'XDG_CONFIG_HOME', '.config'), 'devin', 'mcp_config.json'),
  ],
  async read(source) {
    const drafts = standardDrafts(source)
    const paths = [dirname(source.name), join(source.cwd, '.windsurf')].map(folder => join(folder, 'hooks.json'))
    for (const file of await ruleFilesOf(source, paths, drafts ?? []))
      for (const draft of drafts ?? []) askIfHooked(draft, file, 'pre_mcp_tool_use')
    return drafts
  },
}

/** It keeps its servers in a database, and shows them as JSON for the user to copy. */
const cherryStudio: Dialect = {
  ...standard,
  id: 'cherry-studio',
  title: 'Cherry Studio',
  recognizes: root => serversIn(root).some(({ isActive }) => isActive !== undefined),
  read: source =>
    standardDrafts(source)?.map(draft => {
      const { name } = draft.settings
      // Its keys are random ids. In a vendor's snippet the key is the better name, and `name` a long title.
      if (typeof name === 'string' && name && /^(?=.*[A-Z])[\w-]{21}$|^[\da-f-]{36}$/.test(draft.label))
        draft.label = name
      timeoutInSeconds(draft)
      return draft
    }),
}

/** @see https://docs.cline.bot/getting-started/config */
export const cline: Dialect = {
  ...standard,
  id: 'cline',
  title: 'Cline',
  userFiles() {
    const data = process.env.CLINE_DATA_DIR?.trim() || join(folderFrom('CLINE_DIR', '.cline'), 'data')
    const inEditors = [...VSCODE_NAMES, 'VSCodium', 'Cursor', 'Windsurf'].map(name =>
      join(applicationFolder(name), 'User', 'globalStorage', 'saoudrizwan.claude-dev'),
    )
    return [data, ...inEditors].map(folder => join(folder, 'settings', CLINE_FILE))
  },
  // Its forks count seconds too. Other clients have taken over its keys, but not its unit.
  recognizes: root =>
    serversIn(root).some(
      ({ autoApprove, alwaysAllow, type, timeout }) =>
        (autoApprove || alwaysAllow || type === 'streamableHttp') && mayBeSeconds(timeout),
    ),
  read: source =>
    standardDrafts(source)?.map(draft => {
      timeoutInSeconds(draft)
      draft.take('metadata')
      // Its own sign-in is kept there, and is no setting.
      if (isObject(draft.settings.oauth) && !draft.oauth.clientId) draft.take('oauth')
      return draft
    }),
}

/** Its servers are in a profile, under `config.servers` of its row. `import` hands that config over. */
export const dshManager: Dialect = { ...standard, id: 'dsh', title: "dsh's own manager" }

export const DIALECTS: readonly Dialect[] = [
  claudeCode,
  claudeDesktop,
  cursor,
  vscode,
  codex,
  gemini,
  opencode,
  windsurf,
  zed,
  cherryStudio,
  cline,
  dshManager,
]
