// What the switches of tools do to includeTools and excludeTools. All pure.
import { globFor, toolFilter, type ToolLists, toolMatcher } from '../catalog/tool-filter.ts'
import type { Spec } from '../settings/schema.ts'

/** The ways in which a list can name just this tool. */
function spellingsOf(serverName: string, name: string): string[] {
  return [name, globFor(name), `mcp__${serverName}__${name}`]
}

/** Whether a pattern keeps a tool off. Its switch is then locked: without the pattern, other tools would come on too. */
export function isOffByPattern({ serverName, excludeTools = [] }: Spec): (name: string) => boolean {
  // A plain name matches only itself, and there may be thousands of those.
  const patterns = excludeTools.filter(glob => globFor(glob) !== glob)
  const exclusions = patterns.map(glob => ({ glob, matches: toolMatcher([glob], serverName) }))
  return name => {
    const spellings = spellingsOf(serverName, name)
    return exclusions.some(({ glob, matches }) => !spellings.includes(glob) && matches(name))
  }
}

/** The settings to change. Undefined if one of the switches is locked. */
export function toolSwitches(spec: Spec, on: readonly string[], off: readonly string[]): ToolLists | undefined {
  const { serverName, includeTools = [], excludeTools = [] } = spec
  if (on.some(isOffByPattern(spec))) return undefined
  const switched = new Set([...on, ...off].flatMap(name => spellingsOf(serverName, name)))
  const excluded = [...excludeTools.filter(glob => !switched.has(glob)), ...off.map(globFor)]
  const included = on.filter(toolFilter({ ...spec, excludeTools: [] })).map(globFor)
  return {
    // An empty list is written out, since with no list that of the row or of a configFile would apply.
    ...(excluded.join('\n') !== excludeTools.join('\n') && { excludeTools: excluded }),
    ...(included.length > 0 && { includeTools: [...includeTools, ...included] }),
  }
}
