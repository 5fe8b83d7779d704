// opencode's permissions and policies, of versions 1 and 2. Each file is obeyed by itself, so none lifts a rule of another.
// @see https://opencode.ai/docs/permissions/ and https://opencode.ai/docs/policies/
import { t } from '../../language/text.ts'
import { isObject, type Json, stringOr, valueAt } from '../../platform/json/json.ts'
import { isServer } from './dialect.ts'
import type { Draft } from './draft.ts'
import type { RuleFile } from './rule-files.ts'
import {
  type Effect,
  obeyToolRules,
  patternMatches,
  patternsAfter,
  type ToolRule,
  withUnderscores,
} from './tool-rules.ts'

export const RULE_KEYS = ['tools', 'permission', 'permissions', 'policies', 'experimental.policies']

/** The form of version 2. For a tool, the action is `SERVER_TOOL`, and the resource is `*`. */
interface Statement {
  readonly action: string
  readonly resource: string
  readonly effect: Effect
}

function effectOf(written: Json | undefined): Effect {
  return written === true || written === 'allow' ? 'allow' : written === 'ask' ? 'ask' : 'deny'
}

/** Version 1 has a map by action, whose values may be maps by resource. A single word is for all. */
function statementsIn(written: Json | undefined): Statement[] {
  const entriesOf = (value: Json): [string, Json][] => Object.entries(isObject(value) ? value : { '*': value })
  if (Array.isArray(written)) {
    return written.filter(isObject).map(({ action, resource, effect }) => ({
      action: stringOr(action, '*'),
      resource: stringOr(resource, '*'),
      effect: effectOf(effect),
    }))
  }
  return entriesOf(written ?? {}).flatMap(([action, rule]) =>
    entriesOf(rule).map(([resource, effect]) => ({ action, resource, effect: effectOf(effect) })),
  )
}

/** The rules of the agent that a conversation starts with come last. */
function permissionsIn(root: Json): Statement[] {
  const agent = stringOr(valueAt(root, ['default_agent']), 'build')
  return [[], ['agent', agent], ['agents', agent]].flatMap(path =>
    ['tools', 'permission', 'permissions'].flatMap(key => statementsIn(valueAt(root, [...path, key]))),
  )
}

function obeyPermissions(draft: Draft, statements: readonly Statement[], path: string): void {
  const prefix = `${withUnderscores(draft.label)}_`
  const rules: ToolRule[] = []
  for (const { action, resource, effect } of statements) {
    const patterns = action === draft.label ? ['*'] : patternsAfter(prefix, action)
    if (/^\*+$/.test(resource)) rules.push({ patterns, effect })
    else if (effect !== 'allow' && patterns.length > 0)
      draft.askAlways(t`a rule for it in ${path} is for some resources only, which dsh cannot check`)
  }
  obeyToolRules(draft, rules, path)
}

/** The resource of `mcp.use` is a server's name, or a pattern on its URL. */
function obeyServerPolicies(draft: Draft, statements: readonly Statement[], path: string): void {
  const isOnUrl = ({ resource }: Statement): boolean => resource.includes('://')
  const at = statements.findLastIndex(one => !isOnUrl(one) && patternMatches(one.resource, draft.label))
  if (statements[at]?.effect === 'deny') draft.switchOff(t`a policy in ${path} denies it`)
  else if (draft.settings.url && statements.slice(at + 1).some(one => isOnUrl(one) && one.effect === 'deny'))
    draft.askAlways(t`a policy in ${path} denies some URLs, which dsh does not check`)
}

export function obeyRules(drafts: readonly Draft[], { path, root }: RuleFile): void {
  const permissions = permissionsIn(root)
  const policies = [['experimental', 'policies'], ['policies']].flatMap(keys => statementsIn(valueAt(root, keys)))
  const policiesOn = (...actions: string[]): Statement[] =>
    policies.filter(({ action }) => actions.some(known => patternMatches(action, known)))
  const onServers = policiesOn('mcp.use')
  // Their resource is the action and the resource of a permission, with a colon between.
  const onTools = policiesOn('tool.use', 'permission').map(({ resource, effect }) => {
    const [action = '', ...rest] = resource.split(':')
    return { action, resource: rest.join(':') || '*', effect }
  })
  for (const draft of drafts) {
    const entry = valueAt(root, ['mcp', 'servers', draft.label]) ?? valueAt(root, ['mcp', draft.label])
    if (isObject(entry) && !isServer(entry) && (entry.enabled === false || entry.disabled === true))
      draft.switchOff(t`${path} switches it off`)
    obeyPermissions(draft, permissions, path)
    obeyPermissions(draft, onTools, path)
    obeyServerPolicies(draft, onServers, path)
  }
}
