import { isObject } from '../platform/json.js';
import { explainTool } from '../status/missing-tool.js';
import { findServer } from '../supervisor/member.js';
import { ANY_RESULT, argumentsOf, renderResult, tellModel } from './definition.js';
import { prepareContent, PREPARED_CONTENT, textBlock } from './images.js';
import { requiredText, textParameter } from './own-tool.js';
const textOf = (content) => content.map(block => (block.type === 'text' ? block.text : '[image]')).join('\n');
function offered({ shelf: { offer } }, name) {
    return offer.tools.get(name) ?? [...offer.tools.values()].find(({ publicName }) => publicName === name);
}
export const callTool = (ctx, directory) => {
    /** The inner call's text by the outer call's arguments, which is all that `render` is given to know a call by. */
    const texts = new WeakMap();
    async function run(args, exec) {
        const { agent, signal } = exec;
        const server = findServer(directory.visibleTo(agent), requiredText(args, 'server'));
        const name = requiredText(args, 'tool');
        if (!server.shelf.catalog)
            await server.ready(signal, false);
        const tool = offered(server, name);
        if (!tool)
            throw new Error(explainTool([server], name)[0].message);
        const inner = { name: tool.publicName, arguments: argumentsOf(args.arguments), agent, signal };
        const lineage = { callId: `${exec.callId}:mcp`, rootCallId: exec.rootCallId, parent: exec.token };
        const result = await directory.bridgeOf(server).lend(tool, () => ctx.tools.execute({ ...inner, ...lineage }));
        for (const context of result.additionalContexts ?? [])
            exec.deferContext(context);
        if (result.isError)
            throw new Error(textOf(result.content).replace(/^Error: /, ''));
        // The text goes through `render`, where the host's size limit applies; images are put back only if it passes.
        const rendered = [textBlock(textOf(result.content))];
        texts.set(args, rendered);
        prepareContent(exec, rendered, result.content);
        return result.value;
    }
    return {
        name: 'mcp_call',
        description: 'Runs an MCP tool that mcp_tool_search found.',
        parameters: {
            type: 'object',
            properties: {
                server: textParameter('The server, as the search gave it.'),
                tool: textParameter('The tool, as the search gave it.'),
                arguments: {
                    type: 'object',
                    description: "Arguments that match the tool's input schema.",
                    additionalProperties: true,
                },
            },
            required: ['server', 'tool'],
        },
        output: { schema: ANY_RESULT, render: (args, value) => texts.get(args) ?? renderResult(args, value) },
        // It is not told the agent, so it speaks for a name only if that is read-only in every scope.
        isConcurrencySafe(args) {
            if (!isObject(args) || typeof args.tool !== 'string')
                return false;
            const { server, tool } = args;
            const named = directory.all().filter(({ name }) => name === server);
            return named.length > 0 && named.every(candidate => offered(candidate, tool)?.readOnly);
        },
        async execute(given, exec) {
            const args = argumentsOf(given);
            return run(args, exec).catch(tellModel(requiredText(args, 'server')));
        },
        ...PREPARED_CONTENT,
    };
};
