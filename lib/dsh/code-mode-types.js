import { toolSchemas } from './features.js';
/** The section in which Code Mode declares every tool, with its description. */
export const CODE_MODE_SECTION = 'tools:sdk';
/** A member of `ToolArgsMap`. No text of a server's can start a line there. */
const UNTYPED = /^( {2}"?(mcp__[\w-]+)"?: )unknown;$/gm;
const types = new WeakMap();
async function withTypes(text, tools) {
    const { plainSchema } = await import('../catalog/schema/plain.js');
    return text.replace(UNTYPED, (member, start, name) => {
        const tool = tools.get(name);
        if (!tool)
            return member;
        if (!types.has(tool))
            types.set(tool, toolSchemas?.jsonSchemaToTs?.(plainSchema(tool.inputSchema), 1) ?? 'unknown');
        return `${start}${types.get(tool)};`;
    });
}
export function addCodeModeTypes(ctx, registry) {
    ctx.on('system-prompt/assemble', async ({ sections }, { scope }, next) => {
        const section = sections.find(({ name }) => name === CODE_MODE_SECTION);
        if (section?.text.match(UNTYPED)) {
            const tools = registry.visibleTo(scope).flatMap(({ snapshot }) => [...snapshot.exposed.tools.values()]);
            section.text = await withTypes(section.text, new Map(tools.map(tool => [tool.publicName, tool])));
        }
        return next();
    });
}
