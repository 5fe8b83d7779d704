import { resultText, structuredText } from '../catalog/result.js';
import { describeFault, Fault, RpcError } from '../fault/fault.js';
import { excerpt } from '../fault/redact.js';
import { isObject, parseJson } from '../platform/json.js';
import { personOf } from './cards.js';
import { toolSchemas } from './features.js';
import { contentWithImages, prepareContent, PREPARED_CONTENT, textBlock } from './images.js';
export function callerOf(ctx, { signal, agent }) {
    return {
        signal,
        // Most calls never need one.
        get person() {
            return personOf(ctx, agent);
        },
    };
}
/** Rethrows a failure in the words that the model is to read. */
export function tellModel(server) {
    return error => {
        if (error instanceof Fault)
            throw new Error(`MCP server ${server}: ${describeFault(error)}`);
        throw error instanceof RpcError ? new Error(`MCP error ${error.code}: ${error.message}`) : error;
    };
}
/** dsh hands over arguments that it could not parse as a string. Running the tool without them would be a guess. */
export function argumentsOf(args) {
    const value = typeof args === 'string' ? parseJson(args.trim() || '{}') : (args ?? {});
    if (isObject(value))
        return value;
    throw new Error('The arguments must be one JSON object. The tool was not run.');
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
/** dsh would fail a value that breaks the declared schema. The data is kept as text, with a warning. */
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
        async execute(args, exec) {
            const result = await server.calls
                .tool(tool.name, argumentsOf(args), callerOf(ctx, exec))
                .catch(tellModel(server.name));
            const value = conforming(result, declared);
            const content = await contentWithImages(ctx, exec, value);
            if (content)
                prepareContent(exec, renderResult(args, value), content);
            return value;
        },
        ...PREPARED_CONTENT,
    };
}
