import type { Spec } from '../settings/schema.ts';
import type { CatalogReview } from '../consent/tool-changes/tool-baseline.ts';
import { type Catalog, type ExposedTools } from '../catalog/catalog.ts';
import { type BudgetShare, ToolBudget } from '../catalog/tool-budget.ts';
export interface CatalogHooks {
    /** Gives the tools to the model. If it throws, the previous ones must still be in place. */
    readonly publish?: (exposed: ExposedTools) => void;
    /** What this server shares with the others that the model sees. Without it, the server is counted alone. */
    readonly budget?: ToolBudget;
    /** Set if only some agents see the server. It is the same object for all servers of those agents. */
    readonly scope?: object;
}
/** What a server has listed, and the part of it that the model may use. */
export interface Listing {
    readonly catalog?: Catalog;
    readonly review: CatalogReview;
    readonly exposed: ExposedTools;
}
export declare const NOTHING_LISTED: Listing;
/** One listing for several copies of a server. Where two define a tool differently, the later one counts. */
export declare function mergeListings(copies: readonly Listing[]): Listing;
export declare class PublishedTools {
    #private;
    constructor(spec: Spec, { publish, budget, scope }: CatalogHooks);
    get listing(): Listing;
    get loading(): Pick<BudgetShare, 'onDemand' | 'warning'>;
    /** Decides which tools of `next` are direct, and publishes them. If this throws, nothing has changed. */
    set(next: Listing): void;
    /** These tools, with `direct` as the budget of all servers now has it. The same object while nothing changes, since others cache by it. */
    withDirect(exposed: ExposedTools): ExposedTools;
    leaveBudget(): void;
}
