// What servers and their tools add to each request to the model, in bytes of UTF-8.
import type { ExposedTools, Tool } from '../../catalog/catalog.ts'
import { definitionBytes } from '../../catalog/tool-budget.ts'
import type { ServerSnapshot } from '../snapshot.ts'
import { MAX_NAMES_BYTES, nameLines, shownName } from './tool-names.ts'

export interface PromptCost {
  directTools: number
  /** The definitions of the direct tools. */
  toolBytes: number
  /** The names of the other tools. The prompt has less if the names of all servers together pass their limit. */
  nameBytes: number
  instructionBytes: number
}

export interface ToolCost {
  direct: boolean
  /** Its definition if it is direct, and otherwise its name. */
  promptBytes: number
  /** What it costs when it is direct. */
  definitionBytes: number
}

export function toolCost({ direct }: ExposedTools, tool: Tool): ToolCost {
  const isDirect = direct.has(tool.name)
  const promptBytes = isDirect ? definitionBytes(tool) : Buffer.byteLength(`${shownName(tool)}, `)
  return { direct: isDirect, promptBytes, definitionBytes: definitionBytes(tool) }
}

export function promptCost(server: ServerSnapshot): PromptCost {
  const { direct, instructions } = server.exposed
  return {
    directTools: direct.size,
    toolBytes: [...direct.values()].reduce((sum, tool) => sum + definitionBytes(tool), 0),
    nameBytes: Buffer.byteLength(nameLines([server]).get(server.name) ?? ''),
    instructionBytes: Buffer.byteLength(instructions),
  }
}

export function totalCost(costs: readonly PromptCost[]): PromptCost {
  const sum = (key: keyof PromptCost): number => costs.reduce((total, cost) => total + cost[key], 0)
  return {
    directTools: sum('directTools'),
    toolBytes: sum('toolBytes'),
    nameBytes: Math.min(sum('nameBytes'), MAX_NAMES_BYTES),
    instructionBytes: sum('instructionBytes'),
  }
}

export function promptBytes({ toolBytes, nameBytes, instructionBytes }: PromptCost): number {
  return toolBytes + nameBytes + instructionBytes
}
