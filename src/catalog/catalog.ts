// What a server offers, as far as it is fit to give to a model.
import { t, type Text, type Words } from '../language/text.ts'
import type { JsonObject } from '../platform/json/json.ts'
import type { Aliases } from './schema/aliases.ts'
import type { Skill } from './skills/skill.ts'

export interface Tool {
  /** The server's own name, which is what goes on the wire. */
  readonly name: string
  readonly publicName: string
  /** Its name for people. It is only searched, so it is not part of the fingerprint. */
  readonly title?: string
  readonly description: string
  /** What the model is given. */
  readonly inputSchema: JsonObject
  /** The server's own input schema, if it had to be repaired. It describes the arguments that go on the wire. */
  readonly listedSchema?: JsonObject
  /** The parameters that have another name in `inputSchema`. */
  readonly aliases?: Aliases
  readonly outputSchema?: JsonObject
  readonly readOnly: boolean
  /** Running it twice does no more than running it once. It is not part of the fingerprint. */
  readonly idempotent: boolean
  /** It may destroy data, or is marked as needing the user. It is not part of the fingerprint. */
  readonly destructive: boolean
  /** The server says so outright. It is not part of the fingerprint. */
  readonly destructiveHint: boolean
  readonly needsTasks: boolean
  /** What had to be changed in its input schema. */
  readonly repairs: readonly string[]
  /** The length of its definition as JSON, with what the repair added. */
  readonly size: number
  /** Changes with its name, description, listed schemas, `readOnly` and `needsTasks`, and not when keys are only reordered. */
  readonly fingerprint: string
}

export interface Skipped {
  readonly name: string
  readonly reason: Words
}

export interface Catalog {
  readonly tools: readonly Tool[]
  readonly skipped: readonly Skipped[]
  /** Absent if they could not be listed. */
  readonly skills?: readonly Skill[]
  /** The server's own name, title and description. They are only searched. */
  readonly about?: string
  readonly instructions: string
  readonly resources: boolean
  /** Whether it was listed under a revision whose tasks we support. Those of 2025-11-25 are of another kind. */
  readonly supportsTasks: boolean
  /** Limits that were reached, as sentences. */
  readonly notes: readonly Text[]
  readonly listedAt: number
  /** How long the server says that the list stays true. */
  readonly ttlMs?: number
}

/** The part of a catalog that filters and approvals let through. Every path to a tool starts here. */
export interface ExposedTools {
  /** By raw name. */
  readonly tools: ReadonlyMap<string, Tool>
  /** Those of `tools` that are in the model's tool list. It finds the others by search, and runs them with `mcp_call`. */
  readonly direct: ReadonlyMap<string, Tool>
  readonly skills: readonly Skill[]
  readonly instructions: string
  readonly resources: boolean
}

export const NO_TOOLS: ExposedTools = {
  tools: new Map(),
  direct: new Map(),
  skills: [],
  instructions: '',
  resources: false,
}

export const NEEDS_TASKS = t`runs only as an MCP task, which this client supports only under revision 2026-07-28`

/** Whether a tool is offered, as the built-in bridge offers it, although it cannot be run. */
export function lacksTasks(tool: Tool, catalog: Catalog | undefined): boolean {
  return tool.needsTasks && !catalog?.supportsTasks
}
