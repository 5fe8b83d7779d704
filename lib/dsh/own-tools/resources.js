// Resources: through the host's `mcpResources` service where it has one, else through three tools of our own.
import { readableParts } from '../../calls/results/readable.js';
import { withSavedFiles } from '../../calls/results/result-files.js';
import { resourceText } from '../../calls/results/result.js';
import { findActiveServer } from '../../servers/servers.js';
import { callerOf } from '../bridge/definition.js';
import { homeOf } from '../dsh-host.js';
import { toolEntry } from '../entry-points.js';
import { serverForCall } from '../workspaces/workspace.js';
import { ownTool } from './own-tool.js';
import { optionalString, requiredString } from './parameters.js';
const REPLY_FIELDS = ['resources', 'resourceTemplates', 'contents', 'nextCursor'];
/** @see https://modelcontextprotocol.io/specification/2025-11-25/server/utilities/pagination */
function paramsOf(request) {
    if (request.method === 'resources/read')
        return { uri: request.uri };
    return typeof request.cursor === 'string' ? { cursor: request.cursor } : {};
}
async function send(ctx, server, request, exec) {
    const called = await serverForCall(ctx, server, exec);
    const reply = await called.request(request.method, paramsOf(request), callerOf(ctx, exec));
    if (reply.contents)
        reply.contents = await withSavedFiles(homeOf(ctx), [reply.contents].flat());
    return Object.fromEntries(Object.entries(reply).filter(([key, value]) => REPLY_FIELDS.includes(key) && value !== null));
}
/** Offers the resources of servers through the host's service. */
export class ResourceProviders {
    #ctx;
    #disposers = new Map();
    constructor(ctx) {
        this.#ctx = ctx;
    }
    /** Without a `service`, the server's resources are no longer offered. */
    set(server, service) {
        if (!service) {
            this.#disposers.get(server)?.();
            this.#disposers.delete(server);
        }
        else if (!this.#disposers.has(server)) {
            const provider = {
                request: toolEntry((request, exec) => send(this.#ctx, server, request, exec), server.name),
            };
            try {
                this.#disposers.set(server, service.register(server.name, provider));
            }
            catch {
                // Another plugin has a server of this name. The name conflict of their tools already reports that.
            }
        }
    }
}
const SERVER = requiredString('The name of the MCP server.');
function listTool(name, description, method) {
    return (ctx, registry) => ownTool({
        name,
        description,
        parameters: { server: SERVER, cursor: optionalString('The nextCursor of the previous page.') },
        readOnly: true,
        run: ({ server, cursor }, exec) => send(ctx, findActiveServer(registry.visibleTo(exec.agent), server), { method, cursor }, exec),
        render: page => readableParts([JSON.stringify(page)]).join('\n'),
    });
}
export const RESOURCE_TOOLS = {
    list_mcp_resources: listTool('list_mcp_resources', "Lists one page of an MCP server's resources.", 'resources/list'),
    list_mcp_resource_templates: listTool('list_mcp_resource_templates', "Lists one page of an MCP server's URI templates for resources.", 'resources/templates/list'),
    read_mcp_resource: (ctx, registry) => ownTool({
        name: 'read_mcp_resource',
        description: 'Reads one resource of an MCP server.',
        parameters: { server: SERVER, uri: requiredString('A listed URI, or a template with its parts filled in.') },
        readOnly: true,
        run: ({ server, uri }, exec) => send(ctx, findActiveServer(registry.visibleTo(exec.agent), server), { method: 'resources/read', uri }, exec),
        render: ({ contents }) => readableParts([contents ?? []].flat().map(resourceText)).join('\n') || '(the resource is empty)',
    }),
};
