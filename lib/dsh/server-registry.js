// All our rows in one dsh, and their servers.
import { ToolBudget } from '../catalog/tool-budget.js';
import { detach } from '../platform/time.js';
import { statusOf } from '../servers/status/view.js';
import { activeServers } from '../servers/servers.js';
import { loadsOnDemand } from '../servers/snapshot.js';
import { Audience } from './bridge/audience.js';
import { canNestCalls, isRegistered, scopes } from './features.js';
import { WithheldVariables } from './rows/withheld-variables.js';
import { realWorkspaceOf } from './workspaces/workspace.js';
function bridgesOf(holders) {
    return holders.flatMap(({ bridges }) => [...bridges.values()]);
}
export class ServerRegistry {
    projectServers = new Map();
    /** The names of our tools and commands that another plugin has taken, by whoever tried to register them. */
    takenNames = new Map();
    withheldVariables = new WithheldVariables();
    audience = new Audience();
    budget = new ToolBudget({ isInUse: () => !this.audience.isEmpty, obstacle: () => this.#whyNotOnDemand() });
    #rows = new Set();
    #listeners = new Set();
    get rows() {
        return [...this.#rows];
    }
    /** Every row has the same host. */
    get host() {
        return this.rows[0].host;
    }
    get conflicts() {
        return new Set([...this.takenNames.values()].flatMap(names => [...names]));
    }
    add(row) {
        this.#rows.add(row);
    }
    remove(row) {
        this.#rows.delete(row);
    }
    inScope(scope) {
        const winnersFirst = this.rows.toSorted((a, b) => Number(a.isServersFile) - Number(b.isServersFile));
        return winnersFirst.flatMap(row => (row.scope === scope ? row.servers : []));
    }
    /** The global servers, and those of the agent's presets and workspace. A preset's server hides a global one of the same name. */
    visibleTo(agent) {
        const nearestFirst = [...(scopes?.scopeChainOf(agent) ?? []), undefined].map(scope => this.inScope(scope));
        const servers = nearestFirst.reduce((nearer, outer) => [
            ...outer.filter(({ name }) => !nearer.some(near => near.name === name)),
            ...nearer,
        ]);
        const workspace = servers.length > 0 ? realWorkspaceOf(this.rows[0].ctx, agent) : undefined;
        return [
            ...servers.map(server => server.forWorkspace(workspace)),
            ...(this.projectServers.get(agent)?.servers ?? []),
        ];
    }
    /** The active servers of every row. */
    all() {
        return activeServers(this.rows.flatMap(({ servers }) => servers));
    }
    /** The active servers of every row, and of every project in use. */
    allWithProjects() {
        const ofProjects = new Set([...this.projectServers.values()].flatMap(({ servers }) => servers));
        return [...this.all(), ...activeServers([...ofProjects])];
    }
    bridgeOf(server, agent) {
        const whole = server.forWorkspace(undefined);
        const bridge = this.#holdersFor(agent)
            .find(({ bridges }) => bridges.has(whole))
            ?.bridges.get(whole);
        if (!bridge)
            throw new Error(`The MCP server ${server.name} was removed.`);
        return bridge;
    }
    /** The public names of the tools that this agent would see only because they are registered for a call. */
    temporaryNames(agent) {
        return bridgesOf(this.#holdersFor(agent)).flatMap(bridge => bridge.temporaryNames(agent));
    }
    /** Runs `read` while the registry holds no temporary tool. That ends when `read` returns, even if it returns a promise. */
    withoutTemporaryTools(read) {
        const resumes = bridgesOf([...this.rows, ...this.projectServers.values()]).map(bridge => bridge.suspendTemporary());
        try {
            return read();
        }
        finally {
            for (const resume of resumes)
                resume();
        }
    }
    /** Returns a function that removes the listener. */
    onChange(listener) {
        this.#listeners.add(listener);
        return () => void this.#listeners.delete(listener);
    }
    /** Each listener runs in its own promise, so that its failure cannot affect a server or another listener. */
    announce(server) {
        if (this.#listeners.size === 0)
            return;
        const status = statusOf(server.snapshot);
        for (const listener of this.#listeners)
            detach(Promise.resolve(status).then(listener));
    }
    #holdersFor(agent) {
        const project = this.projectServers.get(agent);
        return project ? [...this.rows, project] : this.rows;
    }
    #whyNotOnDemand() {
        const ctx = this.rows[0]?.ctx;
        const tools = ctx?.get('tools');
        if (tools && !canNestCalls(tools))
            return 'this dsh does not let one tool call another';
        const areOurs = this.all().some(({ snapshot }) => loadsOnDemand(snapshot));
        const taken = ['mcp_call', 'mcp_tool_search'].find(name => areOurs ? this.conflicts.has(name) : ctx && isRegistered(ctx, name));
        return taken && `another plugin owns ${taken}`;
    }
}
