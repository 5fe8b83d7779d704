// What the switches of tools do to includeTools and excludeTools. All pure.
import { globFor, toolFilter, type ToolLists, toolMatcher } from '../catalog/tool-filter.ts'
import { ANY_SEPARATOR } from '../inventory/dialects/tool-rules.ts'
import type { Spec } from '../settings/schema.ts'

/** Whether it was written for one name. An imported one also takes that name with other separators. */
function isName(serverName: string, glob: string): boolean {
  const bare = glob.replace(`mcp__${serverName}__`, '').replaceAll(ANY_SEPARATOR, '_')
  return /^(\\.|[^*?[\]{}()!|\\])*$/s.test(bare)
}

/** Whether a pattern keeps a tool off. Its switch is then locked: without the pattern, tools that come later would be on. */
export function isOffByPattern({ serverName, excludeTools = [] }: Spec): (name: string) => boolean {
  return toolMatcher(
    excludeTools.filter(glob => !isName(serverName, glob)),
    serverName,
  )
}

/** The settings to change. Undefined if one of the switches is locked. `listed` are all of the server's tools. */
export function toolSwitches(
  spec: Spec,
  listed: readonly string[],
  on: readonly string[],
  off: readonly string[],
): ToolLists | undefined {
  const { serverName, includeTools = [], excludeTools = [] } = spec
  if (on.some(isOffByPattern(spec))) return undefined
  const kept = excludeTools.filter(glob => !on.some(toolMatcher([glob], serverName)))
  const [wasOff, isStillOff] = [toolMatcher(excludeTools, serverName), toolMatcher(kept, serverName)]
  const switchedOn = new Set(on)
  const meantOff = new Set([...listed.filter(name => wasOff(name) && !switchedOn.has(name)), ...off])
  const excluded = [...kept, ...[...meantOff].filter(name => !isStillOff(name)).map(globFor)]
  const included = on.filter(toolFilter({ ...spec, excludeTools: [] })).map(globFor)
  return {
    // An empty list is written out, since with no list that of the row or of a configFile would apply.
    ...(excluded.join('\n') !== excludeTools.join('\n') && { excludeTools: excluded }),
    ...(included.length > 0 && { includeTools: [...includeTools, ...included] }),
  }
}
