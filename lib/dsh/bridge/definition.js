import { resultText, structuredText } from '../../calls/results/result.js';
import { excerpt } from '../../fault/redact.js';
import { isLongInteger } from '../../platform/json/json-text.js';
import { holds } from '../../platform/json/json.js';
import { topConversation } from '../conversation.js';
import { toolEntry } from '../entry-points.js';
import { toolSchemas } from '../features.js';
import { prompterOf } from '../ui/cards.js';
import { serverForCall } from '../workspaces/workspace.js';
import { withWrittenNumbers } from '../written-numbers.js';
import { sendIfAllowed } from './approve-call.js';
import { placeBinaryContent, prepareContent, PREPARED_CONTENT, textBlock } from './binary-content.js';
import { withHostOffers } from './blocked-hosts.js';
import { passNotesOn } from './program-notes.js';
export function callerOf(ctx, { signal, agent }, hooks) {
    return {
        signal,
        ...hooks,
        conversation: agent && topConversation(ctx, agent),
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
/** The tool's output schema if dsh understands it, which gives Code Mode its type. Any other gets one in code-mode-types.ts. */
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
/** A result that breaks the tool's output schema is still given, with a warning. */
async function checked(value, tool, declared) {
    const { content, structuredContent: data } = value;
    if (!tool.outputSchema || data === undefined)
        return value;
    const violation = declared
        ? toolSchemas.validateJsonSchemaValue(declared, data)[0]
        : (await import('../../calls/results/output-check.js')).findViolation(tool.outputSchema, data);
    if (!violation)
        return value;
    // `null` is how some servers leave the member out, and the quotes around a long integer are our own.
    const isServersFault = data !== null && !holds(data, part => typeof part === 'string' && isLongInteger(part));
    const warning = isServersFault
        ? [`[warning: this result does not match the tool's output schema: ${excerpt(violation)}]`]
        : [];
    const blocks = (texts) => [...content, ...texts.map(text => ({ type: 'text', text }))];
    // dsh would reject data that does not match the schema that it was given, so there the data becomes text.
    return declared ? { content: blocks([...structuredText(value), ...warning]) } : { ...value, content: blocks(warning) };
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
        execute: toolEntry(async (parsed, exec) => {
            const args = withWrittenNumbers(parsed, exec);
            const called = await serverForCall(ctx, server, exec);
            const result = await withHostOffers(ctx, server, exec, onBlockedHost => sendIfAllowed(ctx, called, { tool, args }, exec, checkTool => called.callTool(tool.name, args, callerOf(ctx, exec, { checkTool, onBlockedHost }))));
            passNotesOn(exec, result);
            const { value, content } = await placeBinaryContent(ctx, exec, await checked(result, tool, declared));
            if (content)
                prepareContent(exec, renderResult(args, value), content);
            return value;
        }, server.name),
        ...PREPARED_CONTENT,
    };
}
