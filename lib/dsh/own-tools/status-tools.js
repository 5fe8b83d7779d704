// mcp_status and mcp_connect.
import { Fault } from '../../fault/fault.js';
import { loginFix } from '../../platform/fix-commands.js';
import { explainTool } from '../../servers/status/missing-tool.js';
import { statusText, totalCostLines } from '../../servers/status/text.js';
import { statusOf } from '../../servers/status/view.js';
import { findServer, findActiveServer } from '../../servers/servers.js';
import { unattended } from '../../servers/snapshot.js';
import { callerOf } from '../bridge/definition.js';
import { mayAskUser, missingFeatures } from '../features.js';
import { serverForCall } from '../workspaces/workspace.js';
import { ownTool } from './own-tool.js';
import { optionalString, requiredString } from './parameters.js';
export function conflictNote(name) {
    return `name-conflict: another plugin owns ${name}, so ours is not offered. Fix: remove that plugin if you want ours`;
}
/** Where nobody can be asked, each fix says at once what the user must do. */
export function snapshotsForModel(ctx, { host }, servers) {
    const canAsk = mayAskUser(ctx) && !host.isOneShot;
    return servers.map(({ snapshot }) => (canAsk ? snapshot : unattended(snapshot)));
}
export const statusTool = (ctx, registry) => ownTool({
    name: 'mcp_status',
    description: 'Shows the state of each MCP server, with the cause and fix of any fault. Use it when an MCP tool is missing or fails.',
    parameters: { server: optionalString('Only this server.'), tool: optionalString('Say why this tool is missing.') },
    readOnly: true,
    run({ server, tool }, { agent }) {
        const notes = missingFeatures(ctx);
        const visible = registry.visibleTo(agent);
        const snapshots = snapshotsForModel(ctx, registry, server ? [findServer(visible, server)] : visible);
        return {
            servers: snapshots.map(statusOf),
            ...(tool && { tool: explainTool(snapshots, tool) }),
            ...(registry.conflicts.size > 0 && { conflicts: [...registry.conflicts] }),
            ...(notes.length > 0 && { notes }),
        };
    },
    render: ({ servers, tool, conflicts, notes }, args) => [
        ...(tool
            ? tool.map(({ reason, message }) => `${reason}: ${message}`)
            : [...servers.map(status => statusText(status, !!args.server)), ...totalCostLines(servers)]),
        ...(conflicts ?? []).map(conflictNote),
        ...(notes ?? []),
    ].join('\n'),
});
async function connect(server, caller, host) {
    await server.connect(caller.signal);
    const { state } = server.snapshot;
    const wanted = state.tag === 'connected' ? state.signInFault : server.snapshot.fault;
    if (wanted?.remedy === 'sign-in' && !(await server.signIn(caller, { browser: false }))) {
        const fix = `ask the user to ${loginFix(host, server.name)}`;
        throw new Fault(wanted.cause, `${wanted.message}, and nobody can be asked to sign in from here`, fix);
    }
    const fault = server.snapshot.fault;
    if (fault)
        throw fault;
}
export const connectTool = (ctx, registry) => ownTool({
    name: 'mcp_connect',
    description: 'Connects an MCP server now, and asks the user to sign in if it needs that. Its tools can be used right after.',
    parameters: { server: requiredString('The name of the server.') },
    readOnly: false,
    async run(args, exec) {
        await serverForCall(ctx, findServer(registry.visibleTo(exec.agent), args.server), exec);
        const server = findActiveServer(registry.visibleTo(exec.agent), args.server);
        await connect(server, callerOf(ctx, exec), registry.host);
        return statusOf(server.snapshot);
    },
    render: status => statusText(status),
});
