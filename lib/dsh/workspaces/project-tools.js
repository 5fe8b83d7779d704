// A workspace's own servers in one agent's scope, which is how no other workspace gets their tools.
import { NO_TOOLS } from '../../catalog/catalog.js';
import { Fault } from '../../fault/fault.js';
import { detach } from '../../platform/time.js';
import { activeServers } from '../../servers/servers.js';
import { Audience } from '../bridge/audience.js';
import { Bridge } from '../bridge/bridge.js';
import { isHiddenFrom, isRegistered } from '../features.js';
import { ResourceProviders } from '../own-tools/resources.js';
import { SharedTools } from '../own-tools/shared-tools.js';
export class ProjectTools {
    bridges = new Map();
    servers = [];
    #ctx;
    #agent;
    #registry;
    #ownTools;
    #providers;
    #stopWatchingAgent;
    constructor(ctx, agent, registry, onAgentEnd) {
        this.#ctx = ctx;
        this.#agent = agent;
        this.#registry = registry;
        this.#providers = new ResourceProviders(ctx);
        this.#ownTools = new SharedTools(registry, name => isHiddenFrom(ctx, name, agent));
        this.#stopWatchingAgent = agent.ctx.effect(() => onAgentEnd);
        registry.projectServers.set(agent, this);
    }
    setServers(servers) {
        this.servers = servers;
        for (const server of this.bridges.keys()) {
            if (servers.includes(server))
                continue;
            this.publish(server, NO_TOOLS);
            this.bridges.delete(server);
        }
        for (const server of activeServers(servers).filter(server => !this.bridges.has(server))) {
            this.bridges.set(server, new Bridge(this.#agent.ctx, server, new Audience()));
            try {
                this.publish(server, server.snapshot.exposed);
            }
            catch {
                // This agent already has a tool of one of the names, and does without the server.
            }
        }
        this.#ownTools.update(this.#agent.ctx, servers);
    }
    /** Replaces one server's tools, or throws and keeps the old ones. */
    publish(server, exposed) {
        const bridge = this.bridges.get(server);
        if (!bridge)
            return;
        this.#refuseShadowing(exposed);
        bridge.publish(exposed);
        this.#ownTools.update(this.#agent.ctx, this.servers);
        const service = this.#agent.ctx.get('mcpResources');
        this.#providers.set(server, exposed.resources ? service : undefined);
    }
    /** What an agent's scope holds outlives this plugin, so it must be taken out. */
    dispose() {
        this.setServers([]);
        this.#ownTools.update(undefined, []);
        this.#registry.projectServers.delete(this.#agent);
        detach(Promise.resolve(this.#stopWatchingAgent()));
    }
    /** A tool in an agent's scope would silently hide a global one: `a__b` of the server `x` hides `b` of `x__a`. */
    #refuseShadowing({ tools }) {
        if (tools.size === 0)
            return;
        const ours = new Set(this.#registry.all().flatMap(({ snapshot }) => [...snapshot.exposed.tools.values()].map(tool => tool.publicName)));
        const taken = [...tools.values()].find(({ publicName }) => ours.has(publicName) || isRegistered(this.#ctx, publicName));
        if (taken)
            throw new Fault('name-conflict', `there is already a tool ${taken.publicName}`, 'rename this server');
    }
}
