import { NO_TOOLS } from '../catalog/catalog.js';
import { ToolBudget } from '../catalog/tool-budget.js';
import { isAlwaysLoaded } from '../catalog/tool-filter.js';
export const NOTHING_LISTED = { catalog: undefined, review: {}, exposed: NO_TOOLS };
/** One listing for several copies of a server. Where two define a tool differently, the later one counts. */
export function mergeListings(copies) {
    const listed = copies.filter(({ catalog }) => catalog);
    const { catalog, review, exposed } = listed.at(-1) ?? NOTHING_LISTED;
    const tools = new Map(listed.flatMap(copy => [...copy.exposed.tools]));
    const resources = listed.some(copy => copy.exposed.resources);
    return { catalog, review, exposed: { ...exposed, tools, resources } };
}
export class PublishedTools {
    #publish;
    #isAlwaysLoaded;
    #share;
    #withDirectOf = new WeakMap();
    #listing = NOTHING_LISTED;
    constructor(spec, { publish, budget = new ToolBudget(), scope }) {
        this.#publish = publish;
        this.#isAlwaysLoaded = isAlwaysLoaded(spec);
        this.#share = budget.join(spec.toolLoading, () => this.#loadingChanged(), scope);
    }
    get listing() {
        return this.#listing;
    }
    get loading() {
        return this.#share;
    }
    /** Decides which tools of `next` are direct, and publishes them. If this throws, nothing has changed. */
    set(next) {
        const previous = this.#listing;
        this.#reportToBudget(next);
        this.#listing = { ...next, exposed: this.withDirect(next.exposed) };
        try {
            this.#publish?.(this.#listing.exposed);
        }
        catch (error) {
            this.#listing = previous;
            this.#reportToBudget(previous);
            throw error;
        }
    }
    /** These tools, with `direct` as the budget of all servers now has it. The same object while nothing changes, since others cache by it. */
    withDirect(exposed) {
        const { onDemand, oversized } = this.#share;
        const known = this.#withDirectOf.get(exposed);
        if (known?.onDemand === onDemand && known.oversized === oversized)
            return known.result;
        const others = () => new Map([...exposed.tools].filter(([name]) => !oversized.has(name)));
        const result = {
            ...exposed,
            direct: onDemand ? this.#alwaysLoaded(exposed) : oversized.size > 0 ? others() : exposed.tools,
        };
        this.#withDirectOf.set(exposed, { onDemand, oversized, result });
        return result;
    }
    leaveBudget() {
        this.#share.leave();
    }
    #alwaysLoaded({ tools }) {
        return new Map([...tools].filter(([name]) => this.#isAlwaysLoaded(name)));
    }
    #reportToBudget({ exposed }) {
        this.#share.report([...exposed.tools.values()], [...this.#alwaysLoaded(exposed).values()]);
    }
    #loadingChanged() {
        try {
            this.set(this.#listing);
        }
        catch {
            // Another plugin has one of the names. The tools stay on demand, and the next list reports the conflict.
        }
    }
}
