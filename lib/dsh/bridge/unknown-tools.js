import { explainTool, isListed } from '../../servers/status/missing-tool.js';
import { isRegistered } from '../features.js';
import { textBlock } from './binary-content.js';
/** In Code Mode such a call never reaches the registry. It ends the program with JavaScript's own error. */
const MISSING_FUNCTION = /\btools\.([\w-]{1,128}) is not a function/;
/** The name of the tool that was called and does not exist, if that is what the error is about. */
function unknownName({ name }, code, message) {
    if (code === 'UNKNOWN_TOOL')
        return name;
    return code === 'CODE_RUN_FAILED' ? MISSING_FUNCTION.exec(message.split('\n', 1)[0])?.[1] : undefined;
}
function adviceFor(ctx, registry, name, { agent }) {
    const visible = registry.visibleTo(agent);
    const servers = visible.map(({ snapshot }) => snapshot);
    // Any other name is more likely a mistyped name of one of dsh's own tools.
    if (servers.length === 0 || !(name.startsWith('mcp__') || isListed(servers, name)))
        return [];
    const offersIt = ({ exposed }) => [...exposed.direct.values()].some(tool => tool.publicName === name);
    const isOfferedAnywhere = visible.some(server => offersIt(server.forWorkspace(undefined).snapshot));
    // If it is registered, and not only for other workspaces, this agent's restrictions hide it. We must not point to a way around them.
    if (servers.some(offersIt) || (isRegistered(ctx, name) && !isOfferedAnywhere))
        return [];
    return explainTool(servers, name).map(({ message }) => message);
}
export function explainUnknownTools(ctx, registry) {
    ctx.on('tools/post-execute', async (exec, result, next) => {
        const decision = await next();
        if (!result.isError || decision.kind !== 'accept' || 'content' in decision || 'value' in decision)
            return decision;
        const name = unknownName(exec, result.error.info?.code, result.error.message);
        const advice = name === undefined ? [] : adviceFor(ctx, registry, name, exec);
        if (advice.length === 0)
            return decision;
        return { ...decision, content: [textBlock([`Error: ${result.error.message}`, ...advice].join('\n'))] };
    });
}
