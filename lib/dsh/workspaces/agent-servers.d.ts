import type { OwnedServer } from '../../servers/server.ts';
import { ToolHolder } from '../bridge/tool-holder.ts';
import type { Agent, Context } from '../context.ts';
import type { AgentHandle, ServerRegistry } from '../server-registry.ts';
export declare class AgentServers implements AgentHandle {
    #private;
    readonly holder: ToolHolder;
    servers: readonly OwnedServer[];
    constructor(ctx: Context, agent: Agent, registry: ServerRegistry, onAgentEnd: () => void);
    setServers(servers: readonly OwnedServer[]): void;
    /** What an agent's scope holds outlives this plugin, so it must be taken out. */
    dispose(): void;
}
