// What the switch of one tool does to includeTools and excludeTools. All pure.
import { toolFilter, type ToolLists } from '../catalog/tool-filter.ts'
import type { Spec } from '../config/schema.ts'

/** A glob that matches this name and no other. */
function globFor(name: string): string {
  return /^(?!mcp__)[\w./-]+$/.test(name) ? name : name.replace(/[ -/:-@[-`{-~]/g, '\\$&')
}

/** The settings to change. Undefined if a pattern keeps the tool off: without it, other tools would come on too. */
export function toolSwitch(spec: Spec, name: string, on: boolean): ToolLists | undefined {
  const { serverName, includeTools = [], excludeTools = [] } = spec
  const spellings = [name, globFor(name), `mcp__${serverName}__${name}`]
  const others = excludeTools.filter(glob => !spellings.includes(glob))
  if (!on) return { excludeTools: [...others, globFor(name)] }
  const keptOutBy = toolFilter({ ...spec, excludeTools: others })(name)
  if (keptOutBy === 'excludeTools') return undefined
  return {
    // An empty list is written out, since with no list that of the row or of a configFile would apply.
    ...(others.length < excludeTools.length && { excludeTools: others }),
    ...(keptOutBy && { includeTools: [...includeTools, globFor(name)] }),
  }
}
