// Claude Code: the user and local scopes in ~/.claude.json, and the project scope in .mcp.json.
// @see https://code.claude.com/docs/en/mcp
import { join, resolve } from 'node:path'
import { t } from '../../language/text.ts'
import { isObject, type Json, type JsonObject, valueAt } from '../../platform/json/json.ts'
import { askIfRestrictedIn, obeySettings, RULE_KEYS, settingsIn, userSettings } from './claude-code-rules.ts'
import { shellLine } from './common-keys.ts'
import { type Dialect, draftsAt, folderFrom, type Source, standardDrafts } from './dialect.ts'
import type { Draft } from './draft.ts'
import { projectFolders, readRuleFiles, type RuleFile, ruleFilesOf } from './rule-files.ts'

/** What ~/.claude.json holds for one project. */
interface Project extends RuleFile {
  readonly folder: string
  /** Its key in that file. */
  readonly key: string
}

const userFile = (): string => join(folderFrom('CLAUDE_CONFIG_DIR'), '.claude.json')

function projectsIn({ path, root }: RuleFile): Project[] {
  const projects = valueAt(root, ['projects'])
  return Object.entries(isObject(projects) ? projects : {}).flatMap(([key, settings]) =>
    isObject(settings) ? { path, root: settings, folder: resolve(key), key } : [],
  )
}

/** The servers of the local scope, each of which is for one project only. */
async function localDrafts(source: Source, projects: readonly Project[]): Promise<Draft[]> {
  const lists = projects.map(({ key }) => draftsAt(source, ['projects', key, 'mcpServers']) ?? [])
  const ofUser = await ruleFilesOf(source, [userSettings()], lists.flat())
  const restrict = async (project: Project, at: number): Promise<void> => {
    const [{ folder }, drafts] = [project, lists[at]!]
    const files = [project, ...ofUser, ...(await readRuleFiles(source.isInPlace ? settingsIn(folder) : [], drafts))]
    for (const draft of drafts) {
      draft.project = folder
      draft.settings.workspaces = [folder]
      obeySettings(draft, files, false)
    }
  }
  await Promise.all(projects.map(restrict))
  return lists.flat()
}

/** The servers of the user scope or of the project scope, as they are in `folders`. */
async function restrictShared(drafts: readonly Draft[], source: Source, folders: readonly string[]): Promise<void> {
  const isProjectScope = source.project !== undefined
  const files = await ruleFilesOf(source, [userSettings(), ...folders.flatMap(settingsIn)], drafts)
  const userFiles = isProjectScope && source.isInPlace ? await readRuleFiles([userFile()], drafts) : files.slice(0, 1)
  const projects = userFiles.flatMap(projectsIn).filter(({ folder }) => folders.includes(folder))
  for (const draft of drafts) obeySettings(draft, [...projects, ...files], isProjectScope)
}

function replacedIn({ root }: Project, drafts: readonly Draft[]): Draft[] {
  return drafts.filter(({ label }) => valueAt(root, ['mcpServers', label]) !== undefined)
}

/** A row is read for the current folder. A copy of a user's server serves all other projects too. */
async function heedProject(project: Project, isHere: boolean, drafts: readonly Draft[], source: Source): Promise<void> {
  const { folder } = project
  for (const draft of replacedIn(project, drafts)) {
    if (source.isCopied)
      draft.note(t`in ${folder}, Claude Code uses another server of this name; dsh offers both there`)
    else if (isHere) draft.switchOff(t`in this project, Claude Code uses the project's server of this name`)
  }
  if (isHere || !source.isCopied) return
  const paths = source.isInPlace ? settingsIn(folder).filter(path => path !== userSettings()) : []
  askIfRestrictedIn(folder, [project, ...(await readRuleFiles(paths, drafts))], drafts)
}

function translate(draft: Draft, { isCopied }: Source): void {
  const { headersHelper, oauth, command } = draft.settings
  if (typeof headersHelper === 'string') draft.settings.headersHelper = shellLine(headersHelper, draft.project)
  if (isObject(oauth) && oauth.callbackPort) draft.implied.oauth = { callbackHost: 'localhost' }
  // In a row, a further variable would make it another server than the one that the user's permissions are for.
  if (isCopied && command && draft.project) draft.implied.env = { CLAUDE_PROJECT_DIR: draft.project }
}

export const claudeCode: Dialect = {
  id: 'claude-code',
  title: 'Claude Code',
  userFiles: () => [userFile()],
  projectFiles: ['.mcp.json'],
  recognizes(root) {
    const servers = Object.values(valueAt(root, ['mcpServers']) ?? {}).filter(isObject)
    const hasOwnKeys = ({ type, headersHelper, oauth }: JsonObject): boolean =>
      type !== undefined && (typeof headersHelper === 'string' || valueAt(oauth, ['callbackPort']) !== undefined)
    const hasProjects = Object.values(valueAt(root, ['projects']) ?? {}).some((project: Json) => isObject(project))
    return hasProjects || valueAt(root, ['disabledMcpServers']) !== undefined || servers.some(hasOwnKeys)
  },
  ruleKeys: ['projects', ...RULE_KEYS],
  async read(source) {
    const projects = projectsIn({ path: source.name, root: source.root })
    const shared = standardDrafts(source)
    const drafts = [...(shared ?? []), ...(await localDrafts(source, projects))]
    if (!shared && drafts.length === 0) return undefined
    const folders = projectFolders(source)
    await restrictShared(shared ?? [], source, folders)
    for (const project of projects) await heedProject(project, folders.includes(project.folder), shared ?? [], source)
    for (const draft of drafts) translate(draft, source)
    return drafts
  },
}
