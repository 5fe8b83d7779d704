// Claude Code's settings that switch a server off, or restrict its tools.
// @see https://code.claude.com/docs/en/permissions and https://code.claude.com/docs/en/managed-mcp
import { join } from 'node:path'
import { t } from '../../language/text.ts'
import { type Json, stringOr, stringsIn, valueAt } from '../../platform/json/json.ts'
import { folderFrom } from './dialect.ts'
import type { Draft } from './draft.ts'
import { askIfHooked, type RuleFile } from './rule-files.ts'
import { type Effect, obeyToolRules, patternsAfter, withUnderscores } from './tool-rules.ts'

const SWITCHES = ['disabledMcpServers', 'disabledMcpjsonServers']
export const RULE_KEYS = [...SWITCHES, 'deniedMcpServers', 'allowedMcpServers', 'permissions', 'hooks']

export const userSettings = (): string => join(folderFrom('CLAUDE_CONFIG_DIR', '.claude'), 'settings.json')
export const settingsIn = (folder: string): string[] =>
  ['settings.json', 'settings.local.json'].map(file => join(folder, '.claude', file))

const prefixOf = ({ label }: Pick<Draft, 'label'>): string => `mcp__${withUnderscores(label)}__`

/** A rule is a glob on a tool's whole name, or names a server. */
function patternsOf(rule: string, draft: Draft): string[] {
  const [name, prefix] = [rule.trim().replace(/[^\w*?-]/g, '_'), prefixOf(draft)]
  return `${name}__` === prefix ? ['*'] : patternsAfter(prefix, name)
}

function rulesIn(root: Json, effect: Effect): string[] {
  return stringsIn([valueAt(root, ['permissions', effect])].flat())
}

function obeyPermissions(draft: Draft, { path, root }: RuleFile): void {
  for (const effect of ['deny', 'ask'] as const) {
    const { plain = [], conditional = [] } = Object.groupBy(rulesIn(root, effect), rule =>
      rule.includes('(') ? 'conditional' : 'plain',
    )
    obeyToolRules(draft, [{ patterns: plain.flatMap(rule => patternsOf(rule, draft)), effect }], path)
    if (conditional.some(rule => patternsOf(rule.split('(')[0]!, draft).length > 0))
      draft.askAlways(t`a rule for it in ${path} is on a tool's arguments, which dsh cannot check`)
  }
}

/** An entry of these lists has a server's name, or else a command or a pattern on URLs. */
function obeyServerLists(draft: Draft, files: readonly RuleFile[]): void {
  for (const key of ['deniedMcpServers', 'allowedMcpServers']) {
    const lists = files.map(({ root }) => valueAt(root, [key])).filter(Array.isArray)
    const has = (entry: Json, field: string): boolean => valueAt(entry, [field]) !== undefined
    const isNamed = lists.flat().some(entry => valueAt(entry, ['serverName']) === draft.label)
    if (key === 'deniedMcpServers' && isNamed) draft.switchOff(t`Claude Code has it in ${key}`)
    else if (lists.flat().some(entry => has(entry, draft.settings.command ? 'serverCommand' : 'serverUrl')))
      draft.askAlways(t`Claude Code's ${key} lists commands or URLs, which dsh does not check`)
    else if (key === 'allowedMcpServers' && lists.length > 0 && !isNamed)
      draft.switchOff(t`Claude Code does not have it in ${key}`)
  }
}

export function obeySettings(draft: Draft, files: readonly RuleFile[], isProjectScope: boolean): void {
  for (const file of files) {
    for (const key of isProjectScope ? SWITCHES : SWITCHES.slice(0, 1)) {
      if (draft.namesIn(key, valueAt(file.root, [key]))?.includes(draft.label))
        draft.switchOff(t`Claude Code has it in ${key}`)
    }
    obeyPermissions(draft, file)
    askIfHooked(draft, file, 'PreToolUse', prefixOf(draft))
  }
  obeyServerLists(draft, files)
}

/** A copy of a user's server also serves this other project, and our settings cannot differ by project. */
export function askIfRestrictedIn(folder: string, files: readonly RuleFile[], drafts: readonly Draft[]): void {
  const rules = files.flatMap(({ root }) => [...rulesIn(root, 'deny'), ...rulesIn(root, 'ask')])
  const switchedOff = new Set(files.flatMap(({ root }) => stringsIn(valueAt(root, ['disabledMcpServers']))))
  for (const draft of drafts) {
    const patterns = rules.flatMap(rule => patternsOf(rule.split('(')[0]!, draft))
    if (switchedOff.has(draft.label) || patterns.includes('*')) {
      draft.askAlways(t`Claude Code restricts it in ${folder}, and dsh cannot do that for one project`)
    } else if (patterns.length > 0) {
      obeyToolRules(draft, [{ patterns, effect: 'ask' }], folder)
      draft.note(t`Claude Code restricts some of its tools in ${folder}, so those ask first in every workspace`)
    }
  }
}

/**
 * A test of whether these settings have a permission or a hook that may concern a server. It looks only at how each rule
 * starts, and so stays quick on a file from a cloned repository.
 */
export function rulesConcern(root: Json): (label: string) => boolean {
  const hooks = [valueAt(root, ['hooks', 'PreToolUse']) ?? []].flat()
  const matchers = hooks.flatMap(hook => stringOr(valueAt(hook, ['matcher']), '').split('|'))
  const rules = (['allow', 'ask', 'deny'] as const).flatMap(effect => rulesIn(root, effect))
  const startOf = (rule: string): string => /^[\w-]*/.exec(rule.trim())![0]
  const starts = [...new Set([...rules, ...matchers].map(startOf))]
  return label => {
    const prefix = prefixOf({ label })
    return starts.some(start => prefix.startsWith(start) || start.startsWith(prefix))
  }
}
