import { watch } from '../platform/files.js';
import { detach, ignore } from '../platform/time.js';
import { Approvals } from './approvals.js';
import { CachedCatalog, forgetCatalogs } from './cache.js';
import { NO_TOOLS } from './catalog.js';
import { ToolBudget, withoutOversized } from './tool-budget.js';
import { isAlwaysLoaded, toolFilter } from './tool-filter.js';
/** A server that restarts or reloads may list nothing for a moment. Removing its tools would cost the prefix cache. */
const EMPTY_LIST_GRACE_MS = 5000;
const byName = (tools) => new Map(tools.map(tool => [tool.name, tool]));
export class CatalogStore {
    #filteredBy;
    #spec;
    #home;
    #isAlwaysLoaded;
    #publish;
    #share;
    #approvals;
    #unwatch;
    #cache;
    #current = { review: {}, exposed: NO_TOOLS };
    /** The catalog that is, or is about to be, the current one. */
    #wanted;
    #emptyListTimer;
    #disk = Promise.resolve();
    constructor(spec, home, { publish, budget = new ToolBudget(), scope }) {
        this.#spec = spec;
        this.#home = home;
        this.#publish = publish;
        this.#filteredBy = toolFilter(spec);
        this.#isAlwaysLoaded = isAlwaysLoaded(spec);
        this.#share = budget.join(spec.toolLoading, () => this.#loadingChanged(), scope);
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
    get loading() {
        return this.#share;
    }
    get cache() {
        return this.#cache;
    }
    /** Says whose catalog this is. Tools that were listed for another configuration or account go at once. */
    setIdentity(target, account) {
        const cache = new CachedCatalog(this.#home, this.#spec, target, account);
        if (cache.path === this.#cache?.path)
            return;
        if (cache.family !== this.#cache?.family)
            this.#clear();
        this.#cache = cache;
    }
    /** Shows the cached tools. False if there are none for exactly these settings, so the server must be asked now. */
    async restore() {
        const cache = this.#cache;
        const exact = await cache?.read();
        const catalog = exact ?? (await cache?.readRelated());
        if (catalog && !this.#wanted && cache === this.#cache)
            await this.#show(catalog);
        return exact !== undefined && this.catalog !== undefined;
    }
    async accept(catalog) {
        if (catalog.tools.length === 0 && this.exposed.tools.size > 0 && this.#publish) {
            this.#emptyListTimer ??= setTimeout(() => detach(this.#store(catalog)), EMPTY_LIST_GRACE_MS).unref();
        }
        else
            await this.#store(catalog);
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
    /** Deletes every cached list of this server, after any write that is under way. */
    async deleteCached() {
        await this.#inTurn(() => forgetCatalogs(this.#home, this.#spec.serverName));
    }
    async close() {
        this.#unwatch();
        this.#cache = undefined;
        this.#clear();
        this.#share.leave();
        await this.#disk;
    }
    #clear() {
        this.#cancelEmptyList();
        this.#wanted = undefined;
        if (this.#current.catalog)
            this.#set({ review: {}, exposed: NO_TOOLS });
    }
    #cancelEmptyList() {
        clearTimeout(this.#emptyListTimer);
        this.#emptyListTimer = undefined;
    }
    async #store(catalog) {
        this.#cancelEmptyList();
        const cache = this.#cache;
        await this.#show(catalog);
        detach(this.#inTurn(async () => cache?.write(catalog)));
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
            tools: byName(admitted),
            instructions: held?.instructions ? '' : catalog.instructions,
            resources: catalog.resources,
        };
        this.#set({ catalog, review, exposed });
    }
    #loadingChanged() {
        try {
            this.#set(this.#current);
        }
        catch {
            // Another plugin has one of the names. The tools stay on demand, and the next list reports the conflict.
        }
    }
    #set(next) {
        const previous = this.#current;
        this.#current = { ...next, exposed: { ...next.exposed, direct: this.#claimBudget(next.exposed.tools) } };
        try {
            this.#publish?.(this.#current.exposed);
        }
        catch (error) {
            this.#current = previous;
            this.#wanted = previous.catalog;
            this.#claimBudget(previous.exposed.tools);
            throw error;
        }
    }
    /** Returns those of the tools that are to be direct. */
    #claimBudget(tools) {
        const all = [...tools.values()];
        const alwaysLoaded = all.filter(({ name }) => this.#isAlwaysLoaded(name));
        this.#share.report(all, alwaysLoaded);
        return this.#share.onDemand ? byName(alwaysLoaded) : withoutOversized(tools, this.#share);
    }
}
