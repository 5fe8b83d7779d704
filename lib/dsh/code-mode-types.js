import { toolSchemas } from './features.js';
/** The section in which Code Mode declares every tool, with its description. */
export const CODE_MODE_SECTION = 'tools:sdk';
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
];
const types = new WeakMap();
async function withTypes(untyped, tools) {
    const { plainSchema } = await import('../catalog/schema/plain.js');
    const fill = (text, gap) => text.replace(gap.member, (member, start, name) => {
        const schema = tools.get(name)?.[gap.schema];
        if (!schema)
            return member;
        if (!types.has(schema))
            types.set(schema, toolSchemas?.jsonSchemaToTs?.(plainSchema(schema), gap.depth) ?? 'unknown');
        return `${start}${types.get(schema)};`;
    });
    return GAPS.reduce(fill, untyped);
}
export function addCodeModeTypes(ctx, registry) {
    ctx.on('system-prompt/assemble', async ({ sections }, { scope }, next) => {
        const section = sections.find(({ name }) => name === CODE_MODE_SECTION);
        if (section && GAPS.some(({ member }) => section.text.match(member))) {
            const tools = registry.visibleTo(scope).flatMap(({ snapshot }) => [...snapshot.exposed.tools.values()]);
            section.text = await withTypes(section.text, new Map(tools.map(tool => [tool.publicName, tool])));
        }
        return next();
    });
}
