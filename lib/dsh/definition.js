import { resultText, structuredText } from '../catalog/result.js';
import { excerpt } from '../fault/redact.js';
import { prompterOf } from './cards.js';
import { toolEntry } from './entry.js';
import { toolSchemas } from './features.js';
import { contentWithImages, prepareContent, PREPARED_CONTENT, textBlock } from './images.js';
import { approveCall } from './tool-approval.js';
export function callerOf(ctx, { signal, agent }, checkTool) {
    return {
        signal,
        checkTool,
        conversation: agent,
        // A getter, because most calls never ask the user anything.
        get prompter() {
            return prompterOf(ctx, agent);
        },
    };
}
function outputSchema(structured) {
    const properties = { content: { type: 'array', items: {} }, structuredContent: structured };
    return { type: 'object', properties, required: ['content'], additionalProperties: false };
}
export const ANY_RESULT = outputSchema({});
/** The tool's output schema if dsh understands it, which gives Code Mode its types. */
function declaredSchema({ outputSchema: schema }) {
    if (!schema || !toolSchemas)
        return undefined;
    const check = toolSchemas.assertSupportedJsonSchema;
    try {
        check(schema);
        return schema;
    }
    catch {
        return undefined;
    }
}
/** dsh would reject a value that does not match the declared schema, so such data becomes text, with a warning. */
function conforming(value, schema) {
    if (!schema || value.structuredContent === undefined)
        return value;
    const [violation] = toolSchemas.validateJsonSchemaValue(schema, value.structuredContent);
    if (!violation)
        return value;
    const warning = `[warning: this result does not match the tool's output schema: ${excerpt(violation)}]`;
    return { content: [...value.content, ...[...structuredText(value), warning].map(text => ({ type: 'text', text }))] };
}
export function renderResult(_args, value) {
    return [textBlock(resultText(value))];
}
export function defineBridgedTool(ctx, server, tool) {
    const declared = declaredSchema(tool);
    return {
        name: tool.publicName,
        description: tool.description,
        parameters: tool.inputSchema,
        output: { schema: declared ? outputSchema(declared) : ANY_RESULT, render: renderResult },
        isConcurrencySafe: () => tool.readOnly,
        execute: toolEntry(async (args, exec) => {
            const checkTool = await approveCall(ctx, server, tool, args, exec);
            const result = await server.callTool(tool.name, args, callerOf(ctx, exec, checkTool));
            const value = conforming(result, declared);
            const content = await contentWithImages(ctx, exec, value);
            if (content)
                prepareContent(exec, renderResult(args, value), content);
            return value;
        }, server.name),
        ...PREPARED_CONTENT,
    };
}
