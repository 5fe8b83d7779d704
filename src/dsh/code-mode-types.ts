// In Code Mode, a tool's arguments and result have no type if their schema has any keyword that dsh does not know, such as
// `$schema`. We write those types into the prompt. So the schema that a model gets in ordinary mode stays the server's, and so does
// the one that a result is checked against.
import type { Tool } from '../catalog/catalog.ts'
import type { JsonObject } from '../platform/json/json.ts'
import type { Context } from './context.ts'
import { toolSchemas } from './features.ts'
import type { ServerRegistry } from './server-registry.ts'

/** The section in which Code Mode declares every tool, with its description. */
export const CODE_MODE_SECTION = 'tools:sdk'
/**
 * The members of `ToolArgsMap` and `ToolOutputMap` that lack a type, up to that type. No text of a server's can start a line there.
 * `depth` is the type's indentation.
 */
const GAPS = [
  { schema: 'inputSchema', depth: 1, member: /^( {2}"?(mcp__[\w-]+)"?: )unknown;$/gm },
  {
    schema: 'outputSchema',
    depth: 2,
    member: /^( {2}"?(mcp__[\w-]+)"?: \{\n {4}content: JsonValue\[\];\n {4}structuredContent\?: )JsonValue;$/gm,
  },
] as const

const types = new WeakMap<JsonObject, string>()

async function withTypes(untyped: string, tools: ReadonlyMap<string, Tool>): Promise<string> {
  const { plainSchema } = await import('../catalog/schema/plain.ts')
  const fill = (text: string, gap: (typeof GAPS)[number]): string =>
    text.replace(gap.member, (member, start: string, name: string) => {
      const schema = tools.get(name)?.[gap.schema]
      if (!schema) return member
      if (!types.has(schema))
        types.set(schema, toolSchemas?.jsonSchemaToTs?.(plainSchema(schema), gap.depth) ?? 'unknown')
      return `${start}${types.get(schema)};`
    })
  return GAPS.reduce(fill, untyped)
}

export function addCodeModeTypes(ctx: Context, registry: ServerRegistry): void {
  ctx.on('system-prompt/assemble', async ({ sections }, { scope }, next) => {
    const section = sections.find(({ name }) => name === CODE_MODE_SECTION)
    if (section && GAPS.some(({ member }) => section.text.match(member))) {
      const tools = registry.visibleTo(scope).flatMap(({ snapshot }) => [...snapshot.exposed.tools.values()])
      section.text = await withTypes(section.text, new Map(tools.map(tool => [tool.publicName, tool])))
    }
    return next()
  })
}
