// includeTools and excludeTools.
import picomatch from 'picomatch'
import type { Spec } from '../config/schema.ts'

const PRIVATE_USE = 0xe000

/** A tool name is not a path: `*` must match slashes, dots and line breaks too, or an exclusion would have holes. */
function flatten(text: string): string {
  return text.replace(/[/.\n\r\u2028\u2029]/g, char => String.fromCharCode(PRIVATE_USE + (char.charCodeAt(0) % 0x1000)))
}

function matcher(globs: readonly string[]): (name: string) => boolean {
  const isMatch = picomatch(globs.map(flatten), { nonegate: true, windows: false })
  return name => isMatch(flatten(name))
}

/** Gives the key that keeps a tool out, if one does. Exclusion wins. */
export function toolFilter({ includeTools, excludeTools }: Spec): (name: string) => string | undefined {
  const included = includeTools && matcher(includeTools)
  const excluded = excludeTools && matcher(excludeTools)
  return name => (excluded?.(name) ? 'excludeTools' : included?.(name) === false ? 'includeTools' : undefined)
}
