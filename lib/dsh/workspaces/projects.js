// Gives each agent the servers that only its workspace has: those of its .mcp.json, and the user's own with `workspaces`.
// The code that reads a .mcp.json is loaded only when there is one.
import { existsSync } from 'node:fs';
import { projectFilePath, projectFolderOf } from '../../consent/folders/folder.js';
import { detach, ignore } from '../../platform/time.js';
import { createHost, onSecretsChanged } from '../dsh-host.js';
import { admitsNewTools } from '../features.js';
import { AgentServers } from './agent-servers.js';
import { realWorkspaceOf } from './workspace.js';
export class Projects {
    #shared;
    #open = new Map();
    #agents = new Map();
    #admitted = new WeakMap();
    #closing = Promise.resolve();
    #isDisposed = false;
    constructor(ctx, registry, offSwitch) {
        const host = createHost(ctx, registry.withheldVariables.names);
        this.#shared = { ctx, host, registry, offSwitch };
        onSecretsChanged(ctx, host, () => {
            for (const server of [...this.#open.values()].flatMap(({ set }) => set.servers))
                detach(server.secretChanged());
        });
        registry.onRowsChange = () => {
            this.#updateAgents();
            for (const project of this.#open.values())
                detach(project.refresh());
        };
        ctx.effect(() => () => this.#dispose());
    }
    /** Starts the servers of the agent's workspace. With a `decider`, the user is asked about new or changed entries. */
    async enter(agent, decider) {
        const workspace = agent?.ctx && realWorkspaceOf(this.#shared.ctx, agent);
        if (!workspace)
            return;
        if (this.#hasServers(workspace, agent) && this.#admits(agent))
            await this.prepare(workspace, agent, decider);
        this.attach(agent);
    }
    /** As `enter`, for a workspace that may have no agent yet. Resolves to the servers that only it has. */
    async prepare(workspace, agent, decider) {
        const { registry } = this.#shared;
        const folder = projectFolderOf(workspace);
        const project = this.#hasProject(folder) ? await this.#opened(folder) : undefined;
        await Promise.all([
            project?.enter(decider),
            ...registry.limitedTo(workspace, agent).map(member => registry.start(member)),
        ]);
        return this.#membersFor(workspace, agent);
    }
    /** Gives the agent the servers that are there already, with no waiting, so that a new one has them from its first step. */
    attach(agent) {
        const { ctx, registry } = this.#shared;
        const workspace = agent.ctx && realWorkspaceOf(ctx, agent);
        const servers = workspace && !this.#isDisposed ? this.#membersFor(workspace, agent).map(({ server }) => server) : [];
        if (servers.length === 0 || !this.#admits(agent))
            return this.#detach(agent);
        if (!this.#agents.has(agent))
            this.#agents.set(agent, new AgentServers(ctx, agent, registry, () => this.#detach(agent)));
        this.#agents.get(agent).setServers(servers);
    }
    #membersFor(workspace, agent) {
        const own = this.#shared.registry.limitedTo(workspace, agent);
        const project = this.#open.size > 0 ? this.#open.get(projectFolderOf(workspace)) : undefined;
        // A project knows only of the user's servers for its top folder.
        const isHidden = ({ listed }) => listed.standing === 'runs' && own.some(({ server }) => server.name === listed.name);
        return [...own, ...(project?.set.members ?? []).filter(member => !isHidden(member))];
    }
    #hasProject(folder) {
        return this.#open.has(folder) || existsSync(projectFilePath(folder));
    }
    #hasServers(workspace, agent) {
        return this.#hasProject(projectFolderOf(workspace)) || this.#shared.registry.limitedTo(workspace, agent).length > 0;
    }
    #admits(agent) {
        if (!this.#admitted.has(agent))
            this.#admitted.set(agent, admitsNewTools(this.#shared.ctx, agent));
        return this.#admitted.get(agent);
    }
    #detach(agent) {
        const servers = this.#agents.get(agent);
        this.#agents.delete(agent);
        servers?.dispose();
    }
    #updateAgents() {
        for (const agent of this.#agents.keys())
            this.attach(agent);
    }
    async #opened(folder) {
        const [{ Project }] = await Promise.all([import('./project.js'), this.#closing]);
        const events = { onServersChange: () => this.#updateAgents(), onIdle: () => this.#close(folder) };
        if (!this.#isDisposed && !this.#open.has(folder))
            this.#open.set(folder, new Project({ ...this.#shared, folder, ...events }));
        return this.#open.get(folder);
    }
    #close(folder) {
        const project = this.#open.get(folder);
        this.#open.delete(folder);
        this.#updateAgents();
        this.#closing = Promise.allSettled([this.#closing, project?.dispose()]).then(ignore);
    }
    async #dispose() {
        this.#isDisposed = true;
        this.#updateAgents();
        for (const folder of this.#open.keys())
            this.#close(folder);
        await this.#closing;
    }
}
