// includeTools and excludeTools.
import { createRequire } from 'node:module'
import type { Spec } from '../config/schema.ts'
import { excerpt } from '../fault/redact.ts'

const PRIVATE_USE = 0xe000

/** A tool name is not a path: `*` must match slashes, dots and line breaks too, or an exclusion would have holes. */
function flatten(text: string): string {
  return text.replace(/[/.\n\r\u2028\u2029]/g, char => String.fromCharCode(PRIVATE_USE + (char.charCodeAt(0) % 0x1000)))
}

/** People also write the public name, which is the one that they see. */
function matcher(globs: readonly string[], server: string): (name: string) => boolean {
  const raw = globs.map(glob => flatten(glob.replace(new RegExp(`^mcp__${server}__(?=.)`), '')))
  // Most rows have no filter, and should not pay for loading this at boot.
  const picomatch: typeof import('picomatch') = createRequire(import.meta.url)('picomatch')
  const isMatch = picomatch(raw, { nonegate: true, windows: false })
  return name => isMatch(flatten(name))
}

/** Gives the key that keeps a tool out, if one does. Exclusion wins. */
export function toolFilter({ serverName, includeTools, excludeTools }: Spec): (name: string) => string | undefined {
  const included = includeTools && matcher(includeTools, serverName)
  const excluded = excludeTools && matcher(excludeTools, serverName)
  return name => (excluded?.(name) ? 'excludeTools' : included?.(name) === false ? 'includeTools' : undefined)
}

/** A sentence for each glob that matches none of the names: a mistyped exclusion would fail open in silence. */
export function idleGlobs(spec: Spec, names: readonly string[]): string[] {
  return (['includeTools', 'excludeTools'] as const).flatMap(key =>
    (spec[key] ?? [])
      .filter(glob => !names.some(matcher([glob], spec.serverName)))
      .map(glob => `"${excerpt(glob, 64)}" in ${key} matches no tool`),
  )
}
