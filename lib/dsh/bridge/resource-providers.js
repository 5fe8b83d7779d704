// Requests for resources, and how the host's `mcpResources` service gets them.
import { withSavedFiles } from '../../calls/results/result-files.js';
import { callerOf } from './definition.js';
import { homeOf } from '../dsh-host.js';
import { toolEntry } from '../entry-points.js';
import { serverForCall } from '../workspaces/workspace.js';
const REPLY_FIELDS = ['resources', 'resourceTemplates', 'contents', 'nextCursor'];
/** @see https://modelcontextprotocol.io/specification/2025-11-25/server/utilities/pagination */
function paramsOf(request) {
    if (request.method === 'resources/read')
        return { uri: request.uri };
    return typeof request.cursor === 'string' ? { cursor: request.cursor } : {};
}
export async function requestResource(ctx, server, request, exec) {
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
                request: toolEntry((request, exec) => requestResource(this.#ctx, server, request, exec), server.name),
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
