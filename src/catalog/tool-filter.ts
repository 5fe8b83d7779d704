// includeTools, excludeTools and alwaysLoadTools.
import { t, type Text } from '../language/text.ts'
import type { Spec } from '../settings/schema.ts'
import { excerpt } from '../fault/redact.ts'
import { globMatcher } from './glob.ts'

export type ToolLists = Pick<Spec, 'includeTools' | 'excludeTools'>

/** Users also write the public name, which is the one that they see. */
export function toolMatcher(globs: readonly string[], server: string): (name: string) => boolean {
  const prefix = `mcp__${server}__`
  const texts = new Set(globs.map(glob => (glob.startsWith(prefix) && glob.slice(prefix.length)) || glob))
  // Switches write plain names, and there may be thousands of those.
  const matchers = [...texts].filter(glob => /[\\*?[{(|]/.test(glob)).map(globMatcher)
  return name => texts.has(name) || matchers.some(matches => matches(name))
}

/** A glob that matches this name and no other. */
export function globFor(name: string): string {
  return /^(?!mcp__)[\w./-]+$/.test(name) ? name : name.replace(/[ -/:-@[-`{-~]/g, '\\$&')
}

/** Gives the key that keeps a tool out, if one does. Exclusion wins. */
export function toolFilter({ serverName, includeTools, excludeTools }: Spec): (name: string) => string | undefined {
  const included = includeTools && toolMatcher(includeTools, serverName)
  const excluded = excludeTools && toolMatcher(excludeTools, serverName)
  return name => (excluded?.(name) ? 'excludeTools' : included?.(name) === false ? 'includeTools' : undefined)
}

export function isAlwaysLoaded({ serverName, alwaysLoadTools = [] }: Spec): (name: string) => boolean {
  return toolMatcher(alwaysLoadTools, serverName)
}

/** A sentence for each glob that matches none of the names: otherwise a mistyped exclusion would go unnoticed. */
export function unmatchedGlobNotes(spec: Spec, names: readonly string[]): Text[] {
  return (['includeTools', 'excludeTools', 'alwaysLoadTools', 'allowTools', 'askTools'] as const).flatMap(key =>
    (spec[key] ?? [])
      .filter(glob => !names.some(toolMatcher([glob], spec.serverName)))
      .map(glob => t`"${excerpt(glob, 64)}" in ${key} matches no tool`),
  )
}
