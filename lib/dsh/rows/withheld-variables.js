import { readEntries } from '../../inventory/sources/servers-file.js';
import { isObject } from '../../platform/json/json.js';
import { loaderOf } from '../context.js';
/** Our rows, and those of the built-in bridge. */
const MCP_PLUGIN = /dsh-mcp-client/;
export class WithheldVariables {
    /** A name stays when its row goes, since the variable still holds a credential. */
    names = new Set();
    #entriesByConfig = new WeakMap();
    /**
     * Adds the names in a row that is loading, and in the profile's other rows, which may load later or not at all.
     * Returns whether a server that is already running may have inherited one of them.
     */
    async addRow(ctx, entries, home) {
        const ownPlugin = ctx.fiber.entry?.options.name;
        const rows = [...(loaderOf(ctx)?.entries() ?? [])].map(({ options }) => options);
        const others = rows.flatMap(({ name = '', config }) => (name === ownPlugin || MCP_PLUGIN.test(name)) && isObject(config) ? [this.#entriesOf(config, home)] : []);
        const added = [entries, ...(await Promise.all(others))]
            .flat()
            .flatMap(entry => entry.credentialVariables)
            .filter(name => !this.names.has(name));
        for (const name of added)
            this.names.add(name);
        return added.some(name => name in process.env);
    }
    #entriesOf(config, home) {
        if (!this.#entriesByConfig.has(config))
            this.#entriesByConfig.set(config, readEntries(config, '', home));
        return this.#entriesByConfig.get(config);
    }
}
