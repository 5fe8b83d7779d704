// In Code Mode, dsh gives a tool's arguments the type `unknown` if its schema has any keyword that dsh does not know, such
// as `$schema`. We write those types into the prompt, so the schema that a model gets in ordinary mode stays the server's.
import type { Tool } from '../catalog/catalog.ts'
import type { Context } from './context.ts'
import { toolSchemas } from './features.ts'
import type { ServerRegistry } from './server-registry.ts'

/** The section in which Code Mode declares every tool, with its description. */
export const CODE_MODE_SECTION = 'tools:sdk'
/** A member of `ToolArgsMap`. No text of a server's can start a line there. */
const UNTYPED = /^( {2}"?(mcp__[\w-]+)"?: )unknown;$/gm

const types = new WeakMap<Tool, string>()

async function withTypes(text: string, tools: ReadonlyMap<string, Tool>): Promise<string> {
  const { plainSchema } = await import('../catalog/schema/plain.ts')
  return text.replace(UNTYPED, (member, start: string, name: string) => {
    const tool = tools.get(name)
    if (!tool) return member
    if (!types.has(tool)) types.set(tool, toolSchemas?.jsonSchemaToTs?.(plainSchema(tool.inputSchema), 1) ?? 'unknown')
    return `${start}${types.get(tool)};`
  })
}

export function addCodeModeTypes(ctx: Context, registry: ServerRegistry): void {
  ctx.on('system-prompt/assemble', async ({ sections }, { scope }, next) => {
    const section = sections.find(({ name }) => name === CODE_MODE_SECTION)
    if (section?.text.match(UNTYPED)) {
      const tools = registry.visibleTo(scope).flatMap(({ snapshot }) => [...snapshot.exposed.tools.values()])
      section.text = await withTypes(section.text, new Map(tools.map(tool => [tool.publicName, tool])))
    }
    return next()
  })
}
