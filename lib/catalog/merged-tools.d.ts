import type { Spec } from '../config/schema.ts';
import type { CatalogReview } from './approvals.ts';
import type { CatalogHooks } from './catalog-store.ts';
import { type Catalog, type ExposedTools } from './catalog.ts';
import { type BudgetShare } from './tool-budget.ts';
interface Listing {
    readonly catalog?: Catalog;
    readonly review: CatalogReview;
    readonly exposed: ExposedTools;
}
export declare class MergedTools {
    #private;
    constructor(spec: Spec, { publish, budget, scope }: CatalogHooks);
    /** It stays when a copy ends, since a change of tools costs the prefix cache. */
    get listing(): Listing;
    get loading(): Pick<BudgetShare, 'onDemand' | 'warning'>;
    /** Where two copies define a tool differently, the later one counts. If this throws, nothing has changed. */
    set(copies: readonly Listing[]): void;
    /** A copy does not know which of its tools are direct, since that depends on all servers. */
    asLoaded(exposed: ExposedTools): ExposedTools;
    close(): void;
}
export {};
