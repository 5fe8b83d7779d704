import { explained } from '../fault/fault.js';
import { detach, ignore } from '../platform/time.js';
import { statusOf } from '../status/view.js';
import { hasNameConflict, activeServers } from '../supervisor/servers.js';
import { commandEntry } from './entry.js';
import { rootOf, scopes } from './features.js';
import { contributePrompt } from './prompt.js';
import { loaderOf } from './services.js';
import { SharedTools } from './shared-tools.js';
const rosters = new WeakMap();
export class Roster {
    #root;
    #tools = new Map();
    #takenCommands = new Set();
    #listeners = new Set();
    #seats = [];
    /** The plugin that provides the service, the prompt text and /mcp. It belongs to the root, so it stays when a row goes. */
    #global = Promise.resolve(undefined);
    #booting = false;
    constructor(root) {
        this.#root = root;
        const loader = loaderOf(root);
        if (!loader)
            return;
        this.#booting = true;
        detach(loader.await().finally(() => (this.#booting = false)));
    }
    static of(ctx) {
        const root = rootOf(ctx);
        if (!rosters.has(root))
            rosters.set(root, new Roster(root));
        return rosters.get(root);
    }
    /** True while dsh starts. No row is being replaced yet, so a name conflict is a real one. */
    get booting() {
        return this.#booting;
    }
    /** Every row has the same host. */
    get host() {
        return this.#seats[0].host;
    }
    get conflicts() {
        return new Set([...[...this.#tools.values()].flatMap(({ conflicts }) => [...conflicts]), ...this.#takenCommands]);
    }
    inScope(scope) {
        return this.#seats.flatMap(seat => (seat.scope === scope ? seat.servers : []));
    }
    /** A preset's server hides a global one of the same name, as its tools do. */
    visibleTo(agent) {
        const nearestFirst = [...(scopes?.scopeChainOf(agent) ?? []), undefined].map(scope => this.inScope(scope));
        return nearestFirst.reduce((nearer, outer) => [
            ...outer.filter(({ name }) => !nearer.some(near => near.name === name)),
            ...nearer,
        ]);
    }
    all() {
        return activeServers(this.#seats.flatMap(({ servers }) => servers));
    }
    bridgeOf(server) {
        const bridge = this.#seats.find(({ bridges }) => bridges.has(server))?.bridges.get(server);
        if (!bridge)
            throw new Error(`The MCP server ${server.name} was removed.`);
        return bridge;
    }
    lent() {
        return this.#seats.flatMap(({ bridges }) => [...bridges.values()].flatMap(({ lent }) => lent));
    }
    join(seat) {
        this.#seats = [...this.#seats, seat];
        this.updateTools(seat.scope);
        return this.#updateGlobal();
    }
    leave(seat) {
        this.#seats = this.#seats.filter(other => other !== seat);
        this.updateTools(seat.scope);
        return this.#updateGlobal();
    }
    namesFreed(scope) {
        for (const seat of this.#seats)
            if (seat.scope === scope && seat.servers.some(hasNameConflict))
                seat.claimNames();
    }
    updateTools(scope) {
        const holder = this.#seats.find(seat => seat.scope === scope)?.ctx;
        const tools = this.#tools.get(scope) ?? new SharedTools(this);
        tools.update(holder, this.inScope(scope));
        if (holder)
            this.#tools.set(scope, tools);
        else
            this.#tools.delete(scope);
    }
    /** Each listener runs in its own promise, so that its failure cannot affect a server or another listener. */
    announce(server) {
        if (this.#listeners.size === 0)
            return;
        const status = statusOf(server.snapshot);
        for (const listener of this.#listeners)
            detach(Promise.resolve(status).then(listener));
    }
    #updateGlobal() {
        this.#global = this.#global
            .then(async (current) => {
            if (this.#seats.length === 0)
                return current?.fiber.dispose().then(ignore);
            if (current)
                return current;
            const fiber = this.#root.plugin({ name: 'mcp-client-plus-shared', apply: (ctx) => this.#provide(ctx) });
            await fiber;
            return { fiber };
        })
            // This fails if dsh is shutting down.
            .catch(ignore);
        return this.#global;
    }
    #provide(ctx) {
        const service = {
            servers: agent => this.visibleTo(agent).map(server => statusOf(server.snapshot)),
            onChange: listener => {
                this.#listeners.add(listener);
                return () => void this.#listeners.delete(listener);
            },
        };
        ctx.provide('mcpClientPlus', service);
        ctx.inject(['systemPrompt'], inner => contributePrompt(inner, this));
        ctx.inject(['commands'], inner => this.#registerCommands(inner));
    }
    #registerCommands(ctx) {
        let command;
        ctx.effect(() => () => {
            command?.withdrawCard();
            this.#takenCommands.clear();
        });
        for (const name of ['mcp', 'mcp-plus']) {
            try {
                ctx.commands.register({
                    name,
                    description: 'MCP servers: state, sign-in and doctor',
                    input: {
                        hint: '[list | get | tools | login | logout | reconnect | doctor | approve | prompts | prompt] [NAME]',
                    },
                    handler: commandEntry(async (invocation) => {
                        const { McpCommand } = await import('./command.js').catch(explained);
                        return (command ??= new McpCommand(ctx, this)).run(invocation);
                    }),
                });
            }
            catch {
                this.#takenCommands.add(`/${name}`);
            }
        }
    }
}
