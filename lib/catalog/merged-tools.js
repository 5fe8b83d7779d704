import { NO_TOOLS } from './catalog.js';
import { ToolBudget, withoutOversized } from './tool-budget.js';
import { isAlwaysLoaded } from './tool-filter.js';
const NOTHING_LISTED = { catalog: undefined, review: {}, exposed: NO_TOOLS };
export class MergedTools {
    #publish;
    #isAlwaysLoaded;
    #share;
    #alwaysLoadedOf = new WeakMap();
    #listing = NOTHING_LISTED;
    constructor(spec, { publish, budget = new ToolBudget(), scope }) {
        this.#publish = publish;
        this.#isAlwaysLoaded = isAlwaysLoaded(spec);
        this.#share = budget.join(spec.toolLoading, () => this.#loadingChanged(), scope);
    }
    /** It stays when a copy ends, since a change of tools costs the prefix cache. */
    get listing() {
        return this.#listing;
    }
    get loading() {
        return this.#share;
    }
    /** Where two copies define a tool differently, the later one counts. If this throws, nothing has changed. */
    set(copies) {
        const listed = copies.filter(({ catalog }) => catalog);
        const { catalog, review, exposed } = listed.at(-1) ?? NOTHING_LISTED;
        const tools = new Map(listed.flatMap(copy => [...copy.exposed.tools]));
        const resources = listed.some(copy => copy.exposed.resources);
        const previous = this.#listing;
        this.#claimBudget({ catalog, review, exposed: { ...exposed, tools, resources } });
        try {
            this.#publish?.(this.#listing.exposed);
        }
        catch (error) {
            this.#claimBudget(previous);
            throw error;
        }
    }
    /** A copy does not know which of its tools are direct, since that depends on all servers. */
    asLoaded(exposed) {
        if (!this.#share.onDemand)
            return { ...exposed, direct: withoutOversized(exposed.tools, this.#share) };
        return { ...exposed, direct: this.#alwaysLoaded(exposed) };
    }
    close() {
        this.set([]);
        this.#share.leave();
    }
    /** Remembered, since every snapshot needs it. */
    #alwaysLoaded({ tools }) {
        if (!this.#alwaysLoadedOf.has(tools))
            this.#alwaysLoadedOf.set(tools, new Map([...tools].filter(([name]) => this.#isAlwaysLoaded(name))));
        return this.#alwaysLoadedOf.get(tools);
    }
    #claimBudget(listing) {
        this.#share.report([...listing.exposed.tools.values()], [...this.#alwaysLoaded(listing.exposed).values()]);
        this.#listing = { ...listing, exposed: this.asLoaded(listing.exposed) };
    }
    #loadingChanged() {
        try {
            this.set([this.#listing]);
        }
        catch {
            // Another plugin has one of the names. The next list reports the conflict.
        }
    }
}
