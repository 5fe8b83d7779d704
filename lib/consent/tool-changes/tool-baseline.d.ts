import type { Spec } from '../../settings/schema.ts';
import type { Catalog } from '../../catalog/catalog.ts';
import { type Change } from './compare.ts';
export interface CatalogReview {
    /** Under `hold`: what waits for the user. */
    readonly held?: Change;
    readonly lastChange?: Change;
    readonly problem?: string;
}
export declare class ToolBaseline {
    #private;
    /** Each value of `toolChanges` has its own record, so that a row under `notify` cannot release what another holds. */
    readonly path: string;
    constructor(home: string, spec: Spec);
    /** Trusts a first list. Later ones are recorded under `notify`, and held under `hold`. Never rejects. */
    review(catalog: Catalog): Promise<CatalogReview>;
    recordShown(catalog: Catalog): Promise<void>;
    /** Accepts what the user has reviewed of `catalog`, or all of it if there was no review. Resolves to what that changed. */
    approve(catalog: Catalog): Promise<Change | undefined>;
}
