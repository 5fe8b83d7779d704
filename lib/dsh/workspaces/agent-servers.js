// The servers that only some workspaces have, in one agent's scope, which is how no other workspace gets their tools.
import { detach } from '../../platform/time.js';
import { Audience } from '../bridge/audience.js';
import { ToolHolder } from '../bridge/tool-holder.js';
import { isHiddenFrom } from '../features.js';
import { SharedTools } from '../own-tools/shared-tools.js';
export class AgentServers {
    holder;
    servers = [];
    #agent;
    #registry;
    #ownTools;
    #stopWatchingAgent;
    constructor(ctx, agent, registry, onAgentEnd) {
        this.#agent = agent;
        this.#registry = registry;
        this.#ownTools = new SharedTools(registry, name => isHiddenFrom(ctx, name, agent));
        this.holder = new ToolHolder({
            ctx: agent.ctx,
            audience: new Audience(),
            onChange: () => this.#ownTools.update(agent.ctx, this.servers),
            onSkillsChange: () => registry.onSkillsChange?.(),
            check: exposed => registry.refuseShadowing(ctx, exposed),
        });
        this.#stopWatchingAgent = agent.ctx.effect(() => onAgentEnd);
        registry.agents.set(agent, this);
    }
    setServers(servers) {
        this.servers = servers;
        this.holder.setServers(servers);
        this.#ownTools.update(this.#agent.ctx, servers);
    }
    /** What an agent's scope holds outlives this plugin, so it must be taken out. */
    dispose() {
        this.setServers([]);
        this.#ownTools.update(undefined, []);
        this.#registry.agents.delete(this.#agent);
        detach(Promise.resolve(this.#stopWatchingAgent()));
    }
}
