import { ToolBudget } from '../catalog/tool-budget.js';
import { isForWorkspace } from '../consent/folders/folder.js';
import { Fault } from '../fault/fault.js';
import { resolve } from '../inventory/resolve.js';
import { ServerSet } from '../inventory/server-set.js';
import { detach } from '../platform/time.js';
import { activeServers } from '../servers/servers.js';
import { loadsOnDemand } from '../servers/snapshot.js';
import { statusOf } from '../servers/status/view.js';
import { Audience } from './bridge/audience.js';
import { FaultReporter } from './fault-reporter.js';
import { canNestCalls, isRegistered, scopes, servesWebPage } from './features.js';
import { selectedServers } from './rows/needed-servers.js';
import { WithheldVariables } from './rows/withheld-variables.js';
import { isBusy, realWorkspaceOf } from './workspaces/workspace.js';
const rowOf = ({ source }) => source.owner;
/** Whether only some workspaces have it. It then goes into the scopes of their agents, and not into its row's. */
const isLimited = ({ listed }) => listed.spec?.workspaces !== undefined;
function bridgesOf(handles) {
    return handles.flatMap(({ holder }) => [...holder.bridges.values()]);
}
export class ServerRegistry {
    agents = new Map();
    /** The names of our tools and commands that another plugin has taken, by whoever tried to register them. */
    takenNames = new Map();
    withheldVariables = new WithheldVariables();
    audience = new Audience();
    budget = new ToolBudget({ isInUse: () => !this.audience.isEmpty, obstacle: () => this.#whyNotOnDemand() });
    onSkillsChange;
    onRowsChange;
    /** The only servers that this run has. */
    only;
    #rows = new Set();
    #sets = new Map();
    #reporters = new WeakMap();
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
    /** Adds the row, or takes its new entries. */
    put(row) {
        if (this.#rows.size === 0)
            this.only = selectedServers(row.host);
        this.#rows.add(row);
        this.#apply(row.scope);
    }
    /** Resolves once its servers have stopped. */
    async remove(row) {
        this.#rows.delete(row);
        row.holder.setServers([]);
        const set = this.#apply(row.scope);
        await set.stopped;
        if (set.members.length === 0 && this.#sets.get(row.scope) === set)
            this.#sets.delete(row.scope);
    }
    membersOf(row) {
        return this.#membersIn(row.scope).filter(({ listed }) => rowOf(listed) === row);
    }
    /** The servers that every agent of this scope has. */
    inScope(scope) {
        return this.#membersIn(scope).filter(member => !isLimited(member));
    }
    /** The user's servers that this workspace has, and some others do not. */
    limitedTo(workspace, agent) {
        return this.#membersFor(agent).filter(member => isLimited(member) && isForWorkspace(member.listed.spec, workspace));
    }
    /** The global servers, and those of the agent's presets and workspace. With no agent, those of any workspace too. */
    visibleTo(agent) {
        const shared = this.#membersFor(agent).flatMap(member => (agent && isLimited(member) ? [] : member.server));
        const servers = [...shared, ...(this.agents.get(agent)?.servers ?? [])];
        const workspace = this.#rows.size > 0 ? realWorkspaceOf(this.rows[0].ctx, agent) : undefined;
        return servers.map(server => server.forWorkspace(workspace));
    }
    /** The active servers of every row. */
    all() {
        return activeServers([...this.#sets.values()].flatMap(({ servers }) => servers));
    }
    /** The active servers of every row, and of every project in use. */
    allWithProjects() {
        return [...new Set([...this.all(), ...activeServers([...this.agents.values()].flatMap(({ servers }) => servers))])];
    }
    /** Resolves when nobody need wait for this server of a row any longer. */
    start(member) {
        const row = rowOf(member.listed);
        return this.#sets.get(row.scope).start(member, { signal: row.signal, afterBoot: row.afterBoot });
    }
    hooksFor({ ctx, host, scope }, server) {
        return {
            host,
            retriesInBackground: true,
            budget: this.budget,
            scope,
            publish: exposed => {
                // It may have no agent yet, and must still be the one that fails.
                if (scope && !this.#sets.has(scope))
                    this.refuseShadowing(ctx, exposed);
                for (const { holder } of [...this.#rows, ...this.agents.values()])
                    holder.publish(server(), exposed);
                this.#announce(server());
            },
            onStateChange: () => {
                this.report(server(), host);
                this.#announce(server());
            },
            isBusy: workspace => isBusy(ctx, other => other === workspace),
            mayOpenBrowser: () => servesWebPage(ctx),
        };
    }
    /** A tool in an agent's scope would silently hide a global one: `a__b` of the server `x` hides `b` of `x__a`. */
    refuseShadowing(ctx, { tools }) {
        if (tools.size === 0)
            return;
        const global = this.rows.flatMap(({ holder }) => [...holder.bridges.keys()]);
        const ours = new Set(global.flatMap(({ snapshot }) => Array.from(snapshot.exposed.tools.values(), tool => tool.publicName)));
        const taken = [...tools.values()].find(({ publicName }) => ours.has(publicName) || isRegistered(ctx, publicName));
        if (taken)
            throw new Fault('name-conflict', `there is already a tool ${taken.publicName}`, 'rename this server');
    }
    /** Prints the server's fault, if that is news. */
    report(server, host = this.host) {
        if (!this.#reporters.has(server))
            this.#reporters.set(server, new FaultReporter(host));
        this.#reporters.get(server).report(server.snapshot);
    }
    bridgeOf(server, agent) {
        const whole = server.forWorkspace(undefined);
        const bridge = this.#handlesFor(agent)
            .find(({ holder }) => holder.bridges.has(whole))
            ?.holder.bridges.get(whole);
        if (!bridge)
            throw new Error(`The MCP server ${server.name} was removed, or is only for other workspaces.`);
        return bridge;
    }
    /** The public names of the tools that this agent would see only because they are registered for a call. */
    temporaryNames(agent) {
        return bridgesOf(this.#handlesFor(agent)).flatMap(bridge => bridge.temporaryNames(agent));
    }
    /** Runs `read` while the registry holds no temporary tool. That ends when `read` returns, even if it returns a promise. */
    withoutTemporaryTools(read) {
        const resumes = bridgesOf([...this.rows, ...this.agents.values()]).map(bridge => bridge.suspendTemporary());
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
    #announce(server) {
        if (this.#listeners.size === 0)
            return;
        const status = statusOf(server.snapshot);
        for (const listener of this.#listeners)
            detach(Promise.resolve(status).then(listener));
    }
    #apply(scope) {
        const rows = this.rows.filter(row => row.scope === scope);
        const set = this.#sets.get(scope) ??
            new ServerSet((listed, server) => {
                const { ctx, host } = rowOf(listed);
                return this.hooksFor({ ctx, host, scope: listed.spec?.workspaces ? listed : scope }, server);
            });
        this.#sets.set(scope, set);
        const { added, removed } = set.apply(resolve(rows.map(({ source }) => source), { only: this.only }));
        const changed = new Set([...added, ...removed].map(({ listed }) => rowOf(listed)));
        for (const row of rows.filter(one => changed.has(one)))
            row.holder.setServers(this.membersOf(row).flatMap(member => (isLimited(member) ? [] : member.server)));
        if (changed.size > 0)
            this.onRowsChange?.();
        for (const { server } of [...removed, ...added])
            this.#announce(server);
        for (const member of added)
            this.#welcome(member, set);
        return set;
    }
    #welcome(member, set) {
        const { listed, server } = member;
        const { ctx, host, afterBoot } = rowOf(listed);
        // At a reload dsh starts the new row before it stops the old one, so a conflict may be over in a moment.
        if (listed.standing === 'conflict')
            detach(afterBoot().then(() => set.members.includes(member) && this.report(server, host)));
        // The settings page shows a server of any workspace. Anywhere else it waits for a conversation of its own.
        else if (isLimited(member) && !servesWebPage(ctx))
            return;
        else if (listed.standing === 'runs')
            detach(this.start(member));
        else
            this.report(server, host);
    }
    #membersIn(scope) {
        return this.#sets.get(scope)?.members ?? [];
    }
    /** A preset's server hides a global one of the same name. */
    #membersFor(agent) {
        const nearestFirst = [...(scopes?.scopeChainOf(agent) ?? []), undefined].map(scope => this.#membersIn(scope));
        return nearestFirst.reduce((nearer, outer) => [
            ...outer.filter(({ server }) => !nearer.some(near => near.server.name === server.name)),
            ...nearer,
        ]);
    }
    #handlesFor(agent) {
        const own = this.agents.get(agent);
        return own ? [...this.rows, own] : this.rows;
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
