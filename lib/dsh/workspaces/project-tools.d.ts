import { type ExposedTools } from '../../catalog/catalog.ts';
import type { OwnedServer } from '../../servers/server.ts';
import { Bridge } from '../bridge/bridge.ts';
import type { Agent, Context } from '../context.ts';
import type { AgentServers, ServerRegistry } from '../server-registry.ts';
export declare class ProjectTools implements AgentServers {
    #private;
    readonly bridges: Map<OwnedServer, Bridge>;
    servers: readonly OwnedServer[];
    constructor(ctx: Context, agent: Agent, registry: ServerRegistry, onAgentEnd: () => void);
    setServers(servers: readonly OwnedServer[]): void;
    /** Replaces one server's tools, or throws and keeps the old ones. */
    publish(server: OwnedServer, exposed: ExposedTools): void;
    /** What an agent's scope holds outlives this plugin, so it must be taken out. */
    dispose(): void;
}
