import { Fault, messageOf } from '../../fault/fault.js';
import { excerpt } from '../../fault/redact.js';
import { registerUnlisted } from '../features.js';
import { defineBridgedTool } from './definition.js';
/** Tools that are registered in one scope, by the names that the server uses. */
class Registrations {
    #register;
    #entries = new Map();
    constructor(register) {
        this.#register = register;
    }
    get tools() {
        return [...this.#entries.values()].map(({ tool }) => tool);
    }
    has(name) {
        return this.#entries.has(name);
    }
    /** Registers those that are new: all of them, or it throws and registers none. */
    add(tools) {
        const added = [...tools].filter(({ name }) => !this.has(name));
        try {
            for (const tool of added)
                this.#entries.set(tool.name, { tool, dispose: this.#register(tool) });
        }
        catch (error) {
            for (const { name } of added)
                this.#remove(name);
            throw error;
        }
    }
    /** Removes those that are not in `tools`, and replaces those that have changed. */
    update(tools) {
        for (const { name, fingerprint } of this.tools) {
            const next = tools.get(name);
            if (next?.fingerprint === fingerprint)
                continue;
            this.#remove(name);
            if (next)
                this.add([next]);
        }
    }
    #remove(name) {
        this.#entries.get(name)?.dispose();
        this.#entries.delete(name);
    }
}
export class Bridge {
    #ctx;
    /** Kept here because each read of `ctx.tools` builds a proxy, which is slow for thousands of tools. */
    #tools;
    #server;
    #audience;
    #direct;
    /** Tools that went on demand after an agent had them. That agent keeps them, so its prefix cache holds. */
    #kept = new WeakMap();
    #loans = new Map();
    constructor(ctx, server, audience) {
        this.#ctx = ctx;
        this.#tools = ctx.tools;
        this.#server = server;
        this.#audience = audience;
        this.#direct = new Registrations(tool => this.#register(tool, definition => this.#tools.register(definition)));
    }
    /** Replaces the registered tools, or throws and keeps the old ones. An unchanged tool stays registered. */
    publish({ tools, direct }) {
        // Only a new name can conflict with another plugin's, so new tools are registered before anything is removed.
        this.#direct.add(direct.values());
        const leaving = this.#direct.tools.filter(({ name }) => tools.has(name) && !direct.has(name));
        // dsh does not apply an agent's restrictions to tools in its own scope, so each keeps only what it can see now.
        const keeping = this.#audience.agents.map(agent => ({
            agent,
            seen: leaving.filter(({ publicName }) => this.#tools.get(publicName, agent)),
        }));
        this.#direct.update(direct);
        for (const { agent, seen } of keeping) {
            if (seen.length > 0)
                this.#keptFor(agent).add(seen);
            this.#kept.get(agent)?.update(tools);
        }
    }
    /** The public names of the tools that this agent would see only because they are registered for a call. */
    lent(agent) {
        const kept = agent && this.#kept.get(agent);
        return [...this.#loans.values()].flatMap(({ tool }) => (kept?.has(tool.name) ? [] : tool.publicName));
    }
    /** Runs `work` with the tool in the registry, where the host's guards and approvals can see it by its own name. */
    async lend(tool, work) {
        if (this.#direct.has(tool.name))
            return work();
        const loan = this.#loans.get(tool.name) ?? { tool, borrowers: 0, dispose: this.#registerUnlisted(tool) };
        this.#loans.set(tool.name, loan);
        loan.borrowers++;
        try {
            return await work();
        }
        finally {
            if (--loan.borrowers === 0 && this.#loans.delete(tool.name))
                loan.dispose();
        }
    }
    /** Takes the lent tools out of the registry. Call the returned function in the same tick, so that no call misses one. */
    suspendLoans() {
        const loans = [...this.#loans.values()];
        for (const { dispose } of loans)
            dispose();
        return () => {
            for (const loan of loans)
                loan.dispose = this.#registerUnlisted(loan.tool);
        };
    }
    #keptFor(agent) {
        const kept = this.#kept.get(agent) ??
            new Registrations(tool => this.#register(tool, definition => agent.ctx.tools.register(definition)));
        this.#kept.set(agent, kept);
        return kept;
    }
    #registerUnlisted(tool) {
        return this.#register(tool, definition => registerUnlisted(this.#tools, definition));
    }
    #register(tool, register) {
        try {
            return register(defineBridgedTool(this.#ctx, this.#server, tool));
        }
        catch (error) {
            const message = `dsh refused the tool ${tool.publicName} (${excerpt(messageOf(error), 120)})`;
            throw new Fault('name-conflict', message, "remove the other plugin's row for this server, or change serverName");
        }
    }
}
