// A client's rules on tools, as our lists. The lists never allow more than the rules did. All pure.
import { t, type Words } from '../../language/text.ts'
import type { Draft } from './draft.ts'

export type Effect = 'allow' | 'ask' | 'deny'

export interface ToolRule {
  /** On the server's own tool names. Only `*` and `?` are special. */
  readonly patterns: readonly string[]
  readonly effect: Effect
}

/** In a rule, `a_b` is also the tool `a.b`: most clients show the model `_` for a character that its API forbids. */
export const ANY_SEPARATOR = '[_\\W]'

/** A name as those clients show it to the model. */
export function withUnderscores(name: string): string {
  return name.replace(/[^\w-]/g, '_')
}

/** What is left of a pattern once it has matched `char`. */
function after(pattern: string, char: string): string[] {
  if (pattern.startsWith('*')) return [pattern, ...after(pattern.replace(/^\*+/, ''), char)]
  return pattern.startsWith(char) || pattern.startsWith('?') ? [pattern.slice(char.length)] : []
}

/** `pattern` is on whole names, each of which is `prefix` and a tool's name. Gives the patterns on that last part. */
export function patternsAfter(prefix: string, pattern: string): string[] {
  const [start = ''] = pattern.split(/[*?]/, 1)
  if (!prefix.startsWith(start) && !start.startsWith(prefix)) return []
  let rests = [pattern]
  for (const char of prefix) rests = [...new Set(rests.flatMap(rest => after(rest, char)))]
  return rests.some(rest => /^\*+$/.test(rest)) ? ['*'] : rests.filter(Boolean)
}

export function patternMatches(pattern: string, name: string): boolean {
  return patternsAfter(`${name}\0`, `${pattern}\0*`).length > 0
}

/** Our globs have more special characters. */
const escaped = (pattern: string): string => pattern.replace(/[\\()[\]{}|+@!]/g, '\\$&')

/**
 * The globs of the tools on which `effect` has the last word. A rule that allows again only a part of an earlier
 * pattern is followed only if that pattern is `*`. Otherwise that part stays restricted.
 */
function globsWith(effect: Effect, rules: readonly ToolRule[], toGlob: (pattern: string) => string): string[] {
  let [listed, exceptions] = [new Set<string>(), new Set<string>()]
  for (const rule of rules) {
    if (rule.effect === 'deny' && effect === 'ask') continue
    for (const pattern of rule.patterns) {
      if (pattern === '*') [listed, exceptions] = [new Set(), new Set()]
      if (rule.effect === effect) {
        listed.add(pattern)
      } else if (pattern !== '*') {
        listed.delete(pattern)
        exceptions.add(pattern)
      }
    }
  }
  const allOthers = exceptions.size > 0 ? `!(${[...exceptions].map(escaped).join('|')})` : '*'
  return [...listed].map(pattern => (pattern === '*' ? allOthers : toGlob(pattern)))
}

/** Of two rules for a tool, the later one wins. `where` names the rules for the user. */
export function obeyToolRules(
  draft: Draft,
  rules: readonly ToolRule[],
  where: Words,
  { exactNames = false } = {},
): void {
  const toGlob = (pattern: string): string =>
    exactNames ? escaped(pattern) : escaped(pattern).replaceAll('_', ANY_SEPARATOR)
  const denied = globsWith('deny', rules, toGlob)
  if (denied.includes('*')) draft.switchOff(t`${where} denies all of its tools`)
  else draft.addTools('excludeTools', denied)
  draft.addTools('askTools', globsWith('ask', rules, toGlob))
}
