// Gemini CLI's policy files.
// @see https://geminicli.com/docs/reference/policy-engine/
import { t } from '../../language/text.ts'
import { isObject, type JsonObject, stringOr, stringsIn, valueAt } from '../../platform/json/json.ts'
import { pathsIn } from './dialect.ts'
import type { Draft } from './draft.ts'
import { readRuleFiles } from './rule-files.ts'
import {
  type Effect,
  obeyToolRules,
  patternMatches,
  patternsAfter,
  type ToolRule,
  withUnderscores,
} from './tool-rules.ts'

/** Any other key, such as `argsPattern`, makes a rule depend on more than the tool. */
const PLAIN_KEY = /^(toolName|mcpName|decision|priority|name|deny_?message)$/i
const STRICTNESS = { allow: 0, ask: 1, deny: 2 }

interface Policy {
  readonly path: string
  readonly rule: JsonObject
  readonly effect: Effect
}

/** Such a name is one of Gemini's own tools or, in its earlier versions, a tool of any server. */
const isBare = (name: string): boolean => !/__|^mcp_|\*/.test(name)

/** Gemini calls a tool `mcp_SERVER_TOOL`, and earlier `SERVER__TOOL`. */
export function patternsOf(name: string, { label }: Draft): string[] {
  if (isBare(name)) return name === 'run_shell_command' ? [] : [name]
  const servers = [...new Set([label, withUnderscores(label)])]
  return servers.flatMap(server => [`mcp_${server}_`, `${server}__`].flatMap(prefix => patternsAfter(prefix, name)))
}

function obey(draft: Draft, policies: readonly Policy[], folder: string): void {
  const rules: ToolRule[] = []
  for (const { path, rule, effect } of policies) {
    const [server, names] = [stringOr(rule.mcpName, ''), stringsIn([rule.toolName ?? '*'].flat())]
    if (server && ![draft.label, withUnderscores(draft.label)].some(label => patternMatches(server, label))) continue
    const patterns = [...(server ? names : []), ...names.flatMap(name => patternsOf(name, draft))]
    const isPlain = Object.keys(rule).every(key => PLAIN_KEY.test(key))
    if (!server && names.every(isBare)) {
      // It may not be about this server at all, so it lifts no other rule, and does not make every tool ask.
      const doubtful = { patterns, effect: isPlain || effect === 'allow' ? effect : 'ask' } as const
      obeyToolRules(draft, [doubtful], path)
    } else if (isPlain) {
      rules.push({ patterns, effect })
    } else if (effect !== 'allow' && patterns.length > 0) {
      draft.askAlways(t`a rule for it in ${path} has conditions, which dsh cannot check`)
    }
  }
  obeyToolRules(draft, rules, folder)
}

export async function obeyPolicies(folder: string, drafts: readonly Draft[]): Promise<void> {
  const files = await readRuleFiles(pathsIn(folder, /\.toml$/), drafts)
  const policies = files.flatMap(({ path, root }) =>
    [valueAt(root, ['rule']) ?? []]
      .flat()
      .filter(isObject)
      // dsh has a plan mode of its own.
      .filter(({ modes }) => stringsIn(modes).join() !== 'plan')
      .map((rule): Policy => ({
        path,
        rule,
        effect: rule.decision === 'allow' ? 'allow' : rule.decision === 'ask_user' ? 'ask' : 'deny',
      })),
  )
  const priorityOf = ({ rule }: Policy): number => Number(rule.priority) || 0
  policies.sort((a, b) => priorityOf(a) - priorityOf(b) || STRICTNESS[a.effect] - STRICTNESS[b.effect])
  for (const draft of drafts) obey(draft, policies, folder)
}
