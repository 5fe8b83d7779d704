// mcp_status and mcp_connect.
import { Fault } from '../fault/fault.js';
import { loginFix } from '../platform/host.js';
import { abortable } from '../platform/time.js';
import { explainTool } from '../status/missing-tool.js';
import { statusText } from '../status/text.js';
import { statusOf } from '../status/view.js';
import { findMember, findServer } from '../supervisor/member.js';
import { faultOf } from '../supervisor/state.js';
import { callerOf } from './definition.js';
import { ownTool } from './own-tool.js';
import { optionalString, requiredString } from './parameters.js';
export function conflictNote(name) {
    return `name-conflict: another plugin owns ${name}, so ours is not offered. Fix: remove that plugin if you want ours`;
}
export const statusTool = (_ctx, directory) => ownTool({
    name: 'mcp_status',
    description: 'Shows the state of each MCP server, with the cause and fix of any fault. Use it when an MCP tool is missing or fails.',
    parameters: { server: optionalString('Only this server.'), tool: optionalString('Say why this tool is missing.') },
    readOnly: true,
    run({ server, tool }, { agent }) {
        const visible = directory.visibleTo(agent);
        const members = server ? [findMember(visible, server)] : visible;
        return {
            servers: members.map(member => statusOf(member)),
            ...(tool && { tool: explainTool(members, tool) }),
            ...(directory.conflicts.size > 0 && { conflicts: [...directory.conflicts] }),
        };
    },
    render: ({ servers, tool, conflicts }, args) => [
        ...(tool
            ? tool.map(({ reason, message }) => `${reason}: ${message}`)
            : servers.map(status => statusText(status, !!args.server))),
        ...(conflicts ?? []).map(conflictNote),
    ].join('\n'),
});
async function connect(server, { signal, person }) {
    if (server.link)
        await abortable(server.link.connection.check(), signal);
    await server.connect(signal);
    const wanted = faultOf(server.state) ?? server.signIns.wanted;
    if (wanted?.remedy === 'sign-in' && !(person && (await server.signIns.request({ person, signal, browser: false })))) {
        const fix = `ask the user to ${loginFix(server.host, server.name)}`;
        throw new Fault(wanted.cause, `${wanted.message}, and nobody can be asked to sign in from here`, fix);
    }
    const fault = faultOf(server.state);
    if (fault)
        throw fault;
}
export const connectTool = (ctx, directory) => ownTool({
    name: 'mcp_connect',
    description: 'Connects an MCP server now, and asks the user to sign in if it needs that. Its tools can be used right after.',
    parameters: { server: requiredString('The name of the server.') },
    readOnly: false,
    async run(args, exec) {
        const server = findServer(directory.visibleTo(exec.agent), args.server);
        await connect(server, callerOf(ctx, exec));
        return statusOf(server);
    },
    render: status => statusText(status),
});
