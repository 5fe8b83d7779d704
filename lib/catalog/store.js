import { watch } from '../platform/files.js';
import { detach, ignore } from '../platform/time.js';
import { Approvals } from './approvals.js';
import { CachedCatalog, forgetCatalogs } from './cache.js';
import { NO_TOOLS } from './catalog.js';
import { toolFilter } from './filter.js';
export class CatalogStore {
    #filteredBy;
    #spec;
    #home;
    #publish;
    #approvals;
    #unwatch;
    #cache;
    #current = { review: {}, exposed: NO_TOOLS };
    /** The catalog that is, or is about to be, the current one. */
    #wanted;
    #disk = Promise.resolve();
    constructor(spec, home, publish) {
        this.#spec = spec;
        this.#home = home;
        this.#publish = publish;
        this.#filteredBy = toolFilter(spec);
        this.#approvals = new Approvals(home, spec);
        const approvedElsewhere = () => {
            if (this.#wanted)
                detach(this.#show(this.#wanted));
        };
        this.#unwatch = spec.toolChanges === 'hold' ? watch(this.#approvals.path, approvedElsewhere) : ignore;
    }
    get catalog() {
        return this.#current.catalog;
    }
    get review() {
        return this.#current.review;
    }
    get exposed() {
        return this.#current.exposed;
    }
    get cache() {
        return this.#cache;
    }
    /** Says whose catalog this is. Tools that were listed for another configuration or account go at once. */
    setIdentity(target, account) {
        const cache = new CachedCatalog(this.#home, this.#spec, target, account);
        if (cache.path === this.#cache?.path)
            return;
        this.#cache = cache;
        this.clear();
    }
    async restore() {
        const cache = this.#cache;
        const catalog = await cache?.read();
        if (catalog && !this.#wanted && cache === this.#cache)
            await this.#show(catalog);
    }
    async accept(catalog) {
        const cache = this.#cache;
        await this.#show(catalog);
        detach(this.#inTurn(async () => cache?.write(catalog)));
    }
    recordShown(catalog) {
        return this.#inTurn(() => this.#approvals.recordShown(catalog));
    }
    async approve(catalog) {
        const accepted = await this.#inTurn(() => this.#approvals.approve(catalog));
        if (this.#wanted)
            await this.#show(this.#wanted);
        return accepted;
    }
    clear() {
        this.#wanted = undefined;
        if (this.#current.catalog)
            this.#set({ review: {}, exposed: NO_TOOLS });
    }
    /** Deletes every cached list of this server, after any write that is under way. */
    async deleteCached() {
        await this.#inTurn(() => forgetCatalogs(this.#home, this.#spec.serverName));
    }
    async close() {
        this.#unwatch();
        this.#cache = undefined;
        this.clear();
        await this.#disk;
    }
    #inTurn(work) {
        const result = this.#disk.then(work);
        this.#disk = result.catch(ignore);
        return result;
    }
    async #show(catalog) {
        this.#wanted = catalog;
        const review = await this.#inTurn(() => this.#approvals.review(catalog));
        if (this.#wanted !== catalog)
            return;
        const { held } = review;
        const withheld = new Set([...(held?.added ?? []), ...(held?.changed.map(({ name }) => name) ?? [])]);
        const admitted = catalog.tools.filter(({ name }) => !withheld.has(name) && !this.#filteredBy(name));
        const exposed = {
            tools: new Map(admitted.map(tool => [tool.name, tool])),
            instructions: held?.instructions ? '' : catalog.instructions,
            resources: catalog.resources,
        };
        this.#set({ catalog, review, exposed });
    }
    #set(next) {
        const previous = this.#current;
        this.#current = next;
        try {
            this.#publish(next.exposed);
        }
        catch (error) {
            this.#current = previous;
            this.#wanted = previous.catalog;
            throw error;
        }
    }
}
