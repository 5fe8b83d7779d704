// Our own tools, once in each scope. One row holds them; when it goes, another takes them over.
import { serversAmong } from '../supervisor/member.js';
import { callTool } from './call-tool.js';
import { RESOURCE_TOOLS } from './resources.js';
import { searchTool } from './search-tool.js';
import { connectTool, statusTool } from './status-tools.js';
/** Each costs prompt space, so it is there only while it has a use. */
function wantedTools(members, hostServesResources) {
    const servers = serversAmong(members);
    return {
        ...(members.length > 0 && { mcp_status: statusTool, mcp_connect: connectTool }),
        ...(servers.some(({ spec }) => spec.toolLoading === 'on-demand') && {
            mcp_tool_search: searchTool,
            mcp_call: callTool,
        }),
        ...(servers.some(({ shelf }) => shelf.offer.resources) && !hostServesResources && RESOURCE_TOOLS),
    };
}
export class SharedTools {
    /** Names that could not be had. */
    conflicts = new Set();
    #directory;
    #registered = new Map();
    #holder;
    constructor(directory) {
        this.#directory = directory;
    }
    /** `holder` is the context of one of the scope's rows, if it still has any. */
    update(holder, members) {
        const wanted = wantedTools(members, holder?.get('mcpResources') !== undefined);
        for (const [name, dispose] of this.#registered) {
            if (holder === this.#holder && name in wanted)
                continue;
            this.#registered.delete(name);
            dispose();
        }
        this.#holder = holder;
        this.conflicts.clear();
        for (const [name, define] of Object.entries(wanted)) {
            try {
                if (holder && !this.#registered.has(name))
                    this.#registered.set(name, holder.tools.register(define(holder, this.#directory)));
            }
            catch {
                this.conflicts.add(name);
            }
        }
    }
}
