import type { Spec } from '../config/schema.ts';
import type { Target } from '../config/target.ts';
import { type CatalogReview } from './approvals.ts';
import { CachedCatalog } from './cache.ts';
import { type Catalog, type ExposedTools } from './catalog.ts';
import { ToolBudget, type BudgetShare } from './tool-budget.ts';
import type { Change } from './trusted-tools.ts';
export interface CatalogHooks {
    /** Gives the tools to the model. If it throws, the previous ones must still be in place. */
    readonly publish?: (exposed: ExposedTools) => void;
    /** What this server shares with the others that the model sees. Without it, the server is counted alone. */
    readonly budget?: ToolBudget;
    /** Set if only some agents see the server. It is the same object for all servers of those agents. */
    readonly scope?: object;
}
export declare class CatalogStore {
    #private;
    constructor(spec: Spec, home: string, { publish, budget, scope }: CatalogHooks);
    get catalog(): Catalog | undefined;
    get review(): CatalogReview;
    get exposed(): ExposedTools;
    get loading(): Pick<BudgetShare, 'onDemand' | 'warning'>;
    get cache(): CachedCatalog | undefined;
    /** Says whose catalog this is. Tools that were listed for another configuration or account go at once. */
    setIdentity(target: Target, account: string | undefined): void;
    /** Shows the cached tools. False if there are none for exactly these settings, so the server must be asked now. */
    restore(): Promise<boolean>;
    accept(catalog: Catalog): Promise<void>;
    recordShown(catalog: Catalog): Promise<void>;
    approve(catalog: Catalog): Promise<Change | undefined>;
    /** Deletes every cached list of this server, after any write that is under way. */
    deleteCached(): Promise<void>;
    close(): Promise<void>;
}
