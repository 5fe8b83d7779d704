import type { Spec } from '../config/schema.ts';
import type { Catalog } from './catalog.ts';
import { type Change } from './changes.ts';
export interface Review {
    /** Under `hold`: what waits for a person. */
    readonly held?: Change;
    readonly lastChange?: Change;
    readonly problem?: string;
}
export declare class Approvals {
    #private;
    readonly path: string;
    constructor(home: string, { serverName, url, command, toolChanges }: Spec);
    /** Trusts a first list. Later ones are recorded under `notify`, and held under `hold`. Never rejects. */
    review(catalog: Catalog): Promise<Review>;
    approve(catalog: Catalog, change: Change | undefined): Promise<void>;
}
