import { type Text } from '../../language/text.ts';
import type { Spec } from '../../settings/schema.ts';
import type { Host } from '../../platform/host.ts';
import type { Catalog } from '../../catalog/catalog.ts';
import { type Change } from './compare.ts';
export interface CatalogReview {
    /** Under `hold`: what waits for the user. */
    readonly held?: Change;
    readonly lastChange?: Change;
    readonly problem?: Text;
}
export interface Reviewed {
    readonly review: CatalogReview;
    /** Writes what the tools need not wait for. Resolves to another review if that fails. */
    readonly save?: () => Promise<CatalogReview | undefined>;
}
export declare class ToolBaseline {
    #private;
    constructor(host: Host, spec: Spec);
    /** Under `hold`, calls `listener` after an approval in any process. Returns a function that ends this. */
    onApproval(listener: () => void): () => void;
    /** Trusts a first list. Later ones are recorded under `notify`, and held under `hold`. Never rejects. */
    review(catalog: Catalog): Promise<Reviewed>;
    recordShown(catalog: Catalog): Promise<void>;
    /** Accepts what the user has reviewed of `catalog`, or all of it if there was no review. Resolves to what that changed. */
    approve(catalog: Catalog): Promise<Change | undefined>;
}
