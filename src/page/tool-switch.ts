// What the switch of one tool does to includeTools and excludeTools. All pure.
import { globFor, toolFilter, type ToolLists, toolMatcher } from '../catalog/tool-filter.ts'
import type { Spec } from '../settings/schema.ts'

/** The ways in which a list can name just this tool. */
function spellingsOf(serverName: string, name: string): string[] {
  return [name, globFor(name), `mcp__${serverName}__${name}`]
}

/** Whether a pattern keeps a tool off. Its switch is then locked: without the pattern, other tools would come on too. */
export function isOffByPattern({ serverName, excludeTools = [] }: Spec): (name: string) => boolean {
  const exclusions = excludeTools.map(glob => ({ glob, matches: toolMatcher([glob], serverName) }))
  return name => {
    const spellings = spellingsOf(serverName, name)
    return exclusions.some(({ glob, matches }) => !spellings.includes(glob) && matches(name))
  }
}

/** The settings to change. Undefined if the switch is locked. */
export function toolSwitch(spec: Spec, name: string, on: boolean): ToolLists | undefined {
  const { serverName, includeTools = [], excludeTools = [] } = spec
  const spellings = spellingsOf(serverName, name)
  const others = excludeTools.filter(glob => !spellings.includes(glob))
  if (!on) return { excludeTools: [...others, globFor(name)] }
  if (isOffByPattern(spec)(name)) return undefined
  const keptOutBy = toolFilter({ ...spec, excludeTools: [] })(name)
  return {
    // An empty list is written out, since with no list that of the row or of a configFile would apply.
    ...(others.length < excludeTools.length && { excludeTools: others }),
    ...(keptOutBy && { includeTools: [...includeTools, globFor(name)] }),
  }
}
