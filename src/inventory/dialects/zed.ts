// Zed: `context_servers` in settings.json, and the agent's rules on their tools.
// @see https://zed.dev/docs/ai/mcp and https://zed.dev/docs/ai/tool-permissions
import { homedir } from 'node:os'
import { join } from 'node:path'
import { t } from '../../language/text.ts'
import { isObject, type Json, stringOr, valueAt } from '../../platform/json/json.ts'
import { MACOS, WINDOWS } from '../../platform/system.ts'
import { isEmpty } from '../../settings/keys.ts'
import { timeoutInSeconds } from './common-keys.ts'
import { applicationFolder, type Dialect, draftsAt, isServer } from './dialect.ts'
import type { Draft } from './draft.ts'
import { projectFolders, type RuleFile, ruleFilesOf } from './rule-files.ts'
import { type Effect, obeyToolRules, type ToolRule } from './tool-rules.ts'

const EXACT = { exactNames: true }

function userFile(): string {
  return join(MACOS ? join(homedir(), '.config', 'zed') : applicationFolder(WINDOWS ? 'Zed' : 'zed'), 'settings.json')
}

function entriesAt(root: Json | undefined, path: string[]): [string, Json][] {
  const map = valueAt(root, path)
  return isObject(map) ? Object.entries(map) : []
}

function ruleOf(tool: string, mode: Json | undefined): ToolRule[] {
  const effect: Effect = mode === 'allow' || mode === true ? 'allow' : mode === 'confirm' ? 'ask' : 'deny'
  return mode === undefined || mode === null ? [] : [{ patterns: [tool], effect }]
}

function obeyPermissions(draft: Draft, { path, root }: RuleFile): void {
  const [permissions, prefix] = [valueAt(root, ['agent', 'tool_permissions']), `mcp:${draft.label}:`]
  const tools = entriesAt(permissions, ['tools']).filter(([name]) => name.startsWith(prefix))
  const rules = tools.flatMap(([name, tool]) => ruleOf(name.slice(prefix.length), valueAt(tool, ['default'])))
  obeyToolRules(draft, [...ruleOf('*', valueAt(permissions, ['default'])), ...rules], path, EXACT)
  if (tools.some(([, tool]) => ['always_deny', 'always_confirm'].some(key => !isEmpty(valueAt(tool, [key])))))
    draft.askAlways(t`a rule for it in ${path} is on a tool's input, which dsh cannot check`)
}

/** Only the profile that a conversation starts with counts. Of Zed's own, only `write` has all servers. */
function obeyProfile(draft: Draft, { path, root }: RuleFile): void {
  const name = stringOr(valueAt(root, ['agent', 'default_profile']), 'write')
  const profile = valueAt(root, ['agent', 'profiles', name])
  const rules = [
    ...ruleOf('*', valueAt(profile, ['enable_all_context_servers']) ?? name === 'write'),
    ...entriesAt(profile, ['context_servers', draft.label, 'tools']).flatMap(([tool, isOn]) => ruleOf(tool, isOn)),
  ]
  obeyToolRules(draft, rules, t`the default profile in ${path}`, EXACT)
}

function translate(draft: Draft, defaultTimeout: Json | undefined): void {
  // Earlier versions have the program, its arguments and its variables in a group.
  if (isObject(draft.settings.command)) {
    const { path = null, ...others } = draft.settings.command
    Object.assign(draft.settings, others, { command: path })
  }
  for (const key of ['source', 'settings', 'remote']) draft.take(key)
  timeoutInSeconds(draft, defaultTimeout)
  if (!draft.refusal && !isServer(draft.settings)) draft.refuseAsBuiltIn()
}

export const zed: Dialect = {
  id: 'zed',
  title: 'Zed',
  userFiles: () => [userFile()],
  projectFiles: ['.zed/settings.json'],
  recognizes: root => valueAt(root, ['context_servers']) !== undefined,
  ruleKeys: ['agent.tool_permissions'],
  async read(source) {
    const drafts = draftsAt(source, ['context_servers'])
    if (!drafts) return undefined
    const paths = [userFile(), ...projectFolders(source).map(folder => join(folder, '.zed', 'settings.json'))]
    const files = await ruleFilesOf(source, paths, drafts)
    const defaultTimeout = files.map(({ root }) => valueAt(root, ['context_server_timeout'])).find(Boolean)
    for (const draft of drafts) {
      translate(draft, defaultTimeout)
      for (const file of files) {
        const entry = valueAt(file.root, ['context_servers', draft.label])
        if (file.path !== source.name && valueAt(entry, ['enabled']) === false)
          draft.switchOff(t`${file.path} switches it off`)
        obeyPermissions(draft, file)
        obeyProfile(draft, file)
      }
    }
    return drafts
  },
}
