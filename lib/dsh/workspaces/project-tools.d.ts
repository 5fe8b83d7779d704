import { type ExposedTools } from '../../catalog/catalog.ts';
import type { Server } from '../../supervisor/server.ts';
import { Bridge } from '../bridge/bridge.ts';
import type { Agent, Context } from '../context.ts';
import type { AgentServers, ServerRegistry } from '../server-registry.ts';
export declare class ProjectTools implements AgentServers {
    #private;
    readonly bridges: Map<Server, Bridge>;
    servers: readonly Server[];
    constructor(ctx: Context, agent: Agent, registry: ServerRegistry, onAgentEnd: () => void);
    setServers(servers: readonly Server[]): void;
    /** Replaces one server's tools, or throws and keeps the old ones. */
    publish(server: Server, exposed: ExposedTools): void;
    /** What an agent's scope holds outlives this plugin, so it must be taken out. */
    dispose(): void;
}
