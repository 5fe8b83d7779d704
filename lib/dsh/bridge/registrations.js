export class Registrations {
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
