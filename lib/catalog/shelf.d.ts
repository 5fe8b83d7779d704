import type { Spec } from '../config/schema.ts';
import type { Target } from '../config/target.ts';
import { type Review } from './approvals.ts';
import { CachedCatalog } from './cache.ts';
import { type Catalog, type Offer } from './catalog.ts';
/** Makes an offer the current one. If it throws, the previous one must still stand. */
export type Publish = (offer: Offer) => void;
export declare class Shelf {
    #private;
    /** The key that keeps a tool out, if one does. */
    readonly filteredBy: (name: string) => string | undefined;
    constructor(spec: Spec, home: string, publish: Publish);
    get catalog(): Catalog | undefined;
    get review(): Review;
    get offer(): Offer;
    get cache(): CachedCatalog | undefined;
    /** Says whose catalog this is. Tools that were listed for another configuration or account go at once. */
    belongTo(target: Target, account: string | undefined): void;
    restore(): Promise<void>;
    accept(catalog: Catalog): Promise<void>;
    approve(): Promise<void>;
    clear(): void;
    /** Resolves once nothing is being written. */
    flushed(): Promise<void>;
    close(): Promise<void>;
}
