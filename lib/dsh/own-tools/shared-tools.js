import { loadsOnDemand } from '../../servers/snapshot.js';
import { callTool } from './call-tool.js';
import { RESOURCE_TOOLS } from './resources.js';
import { searchTool } from './search-tool.js';
import { connectTool, statusTool } from './status-tools.js';
/** Each tool takes space in the prompt, so it is registered only while a server needs it, or for `keepsSearch`. */
function wantedTools(servers, hostServesResources, keepsSearch) {
    const active = servers.map(({ snapshot }) => snapshot).filter(snapshot => snapshot.active);
    return {
        ...(servers.length > 0 && { mcp_status: statusTool, mcp_connect: connectTool }),
        ...((active.some(loadsOnDemand) || (keepsSearch && active.length > 0)) && {
            mcp_tool_search: searchTool,
            mcp_call: callTool,
        }),
        ...(active.some(({ exposed }) => exposed.resources) && !hostServesResources && RESOURCE_TOOLS),
    };
}
export class SharedTools {
    #registry;
    #isDenied;
    #registered = new Map();
    #holder;
    /** `isDenied` is for an agent's own scope, in which dsh does not apply the agent's restrictions. */
    constructor(registry, isDenied = () => false) {
        this.#isDenied = isDenied;
        this.#registry = registry;
    }
    /** `holder` is the context of one of the scope's rows, if it still has any. */
    update(holder, servers) {
        // Taking a tool from a running conversation costs its prefix cache.
        const keepsSearch = this.#registered.has('mcp_call') && !this.#registry.audience.isEmpty;
        const wanted = wantedTools(servers, holder?.get('mcpResources') !== undefined, keepsSearch);
        for (const [name, dispose] of this.#registered) {
            if (holder === this.#holder && name in wanted)
                continue;
            this.#registered.delete(name);
            dispose();
        }
        this.#holder = holder;
        const taken = new Set();
        if (holder)
            this.#registry.takenNames.set(this, taken);
        else
            this.#registry.takenNames.delete(this);
        for (const [name, define] of Object.entries(wanted)) {
            try {
                if (holder && !this.#registered.has(name) && !this.#isDenied(name))
                    this.#registered.set(name, holder.tools.register(define(holder, this.#registry)));
            }
            catch {
                taken.add(name);
            }
        }
    }
}
