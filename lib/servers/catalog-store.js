import { SerialQueue } from '../platform/serial-queue.js';
import { detach } from '../platform/time.js';
import { ToolBaseline } from '../consent/tool-changes/tool-baseline.js';
import { CachedCatalog, forgetCatalogs } from '../catalog/cache.js';
import { labelOf } from '../catalog/skills/skill.js';
import { Habits } from './habits.js';
import { NOTHING_LISTED, PublishedTools } from './published-tools.js';
import { toolFilter } from '../catalog/tool-filter.js';
/** A server that restarts or reloads may list nothing for a moment. Removing its tools would cost the prefix cache. */
const EMPTY_LIST_GRACE_MS = 5000;
export class CatalogStore {
    habits = new Habits();
    #filteredBy;
    #spec;
    #home;
    #published;
    /** False where no model gets the tools, as in `dsh-mcp`. */
    #hasModel;
    #baseline;
    #unwatch;
    #disk = new SerialQueue();
    #cache;
    /** The catalog that is, or is about to be, the current one. */
    #wanted;
    #emptyListTimer;
    constructor(spec, host, hooks) {
        this.#spec = spec;
        this.#home = host.home;
        this.#published = new PublishedTools(spec, hooks);
        this.#hasModel = hooks.publish !== undefined;
        this.#filteredBy = toolFilter(spec);
        this.#baseline = new ToolBaseline(host, spec);
        this.#unwatch = this.#baseline.onApproval(() => this.#wanted && detach(this.#show(this.#wanted)));
    }
    get listing() {
        return this.#published.listing;
    }
    get loading() {
        return this.#published.loading;
    }
    /** Sets the settings and account that the catalog belongs to. Tools that were listed for others are removed at once. */
    async setIdentity(target, account) {
        const cache = new CachedCatalog(this.#home, this.#spec, target, account);
        if (cache.path === this.#cache?.path)
            return;
        if (cache.family !== this.#cache?.family)
            this.#clear();
        this.#cache = cache;
        await this.habits.load(cache.path);
    }
    /** Shows the cached tools. False if there are none for exactly these settings, so the server must be asked now. */
    async restore() {
        const cache = this.#cache;
        const exact = await cache?.read();
        const catalog = exact ?? (await cache?.readRelated());
        if (catalog && !this.#wanted && cache === this.#cache)
            await this.#show(catalog);
        return exact !== undefined && this.listing.catalog !== undefined;
    }
    async accept(listed) {
        const catalog = listed.skills ? listed : { ...listed, skills: this.listing.catalog?.skills };
        if (catalog.tools.length === 0 && this.listing.exposed.tools.size > 0 && this.#hasModel) {
            this.#emptyListTimer ??= setTimeout(() => detach(this.#store(catalog)), EMPTY_LIST_GRACE_MS).unref();
        }
        else
            await this.#store(catalog);
    }
    /** Filters the same catalog again. Throws if a tool that is now included cannot be published. */
    setToolLists(lists) {
        this.#filteredBy = toolFilter({ ...this.#spec, ...lists });
        const { catalog, review } = this.listing;
        if (catalog)
            this.#publish(catalog, review);
    }
    recordShown(catalog) {
        return this.#disk.run(() => this.#baseline.recordShown(catalog));
    }
    async approve(catalog) {
        const accepted = await this.#disk.run(() => this.#baseline.approve(catalog));
        if (this.#wanted)
            await this.#show(this.#wanted);
        return accepted;
    }
    /** Deletes every cached list of this server, after any write that is under way. */
    async deleteCached() {
        await this.#disk.run(() => forgetCatalogs(this.#home, this.#spec.serverName));
    }
    async close() {
        this.#unwatch();
        this.#cache = undefined;
        this.#clear();
        this.#published.leaveBudget();
        await this.#disk.finished();
    }
    #clear() {
        this.#cancelEmptyList();
        this.#wanted = undefined;
        if (this.listing.catalog)
            this.#published.set(NOTHING_LISTED);
    }
    #cancelEmptyList() {
        clearTimeout(this.#emptyListTimer);
        this.#emptyListTimer = undefined;
    }
    async #store(catalog) {
        this.#cancelEmptyList();
        const cache = this.#cache;
        await this.#show(catalog);
        this.habits.set({ wasSlow: undefined });
        detach(this.#disk.run(async () => cache?.write(catalog)));
    }
    async #show(catalog) {
        this.#wanted = catalog;
        const reviewed = this.#disk.run(() => this.#baseline.review(catalog));
        // It is queued at once, so that the next review reads what this one writes.
        const saved = this.#disk.run(async () => (await reviewed).save?.());
        const publish = (review) => {
            if (!review || this.#wanted !== catalog)
                return;
            try {
                this.#publish(catalog, review);
            }
            catch (error) {
                this.#wanted = this.listing.catalog;
                throw error;
            }
        };
        publish((await reviewed).review);
        // A command reports once, so it waits to learn whether the write has failed.
        if (this.#hasModel)
            detach(saved.then(publish));
        else
            publish(await saved);
    }
    #publish(catalog, review) {
        const { held } = review;
        const withheld = new Set([...(held?.added ?? []), ...(held?.changed.map(({ name }) => name) ?? [])]);
        const admitted = catalog.tools.filter(({ name }) => !withheld.has(name) && !this.#filteredBy(name));
        const tools = new Map(admitted.map(tool => [tool.name, tool]));
        const instructions = held?.instructions ? '' : catalog.instructions;
        const skills = catalog.skills?.filter(skill => !withheld.has(labelOf(skill))) ?? [];
        const exposed = { tools, direct: tools, skills, instructions, resources: catalog.resources };
        this.#published.set({ catalog, review, exposed });
    }
}
