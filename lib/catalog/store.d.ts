import type { Spec } from '../config/schema.ts';
import type { Target } from '../config/target.ts';
import { type Review } from './approvals.ts';
import { CachedCatalog } from './cache.ts';
import { type Catalog, type ExposedTools } from './catalog.ts';
import type { Change } from './changes.ts';
/** Gives the tools to the model. If it throws, the previous ones must still be in place. */
type Publish = (exposed: ExposedTools) => void;
export declare class CatalogStore {
    #private;
    constructor(spec: Spec, home: string, publish: Publish);
    get catalog(): Catalog | undefined;
    get review(): Review;
    get exposed(): ExposedTools;
    get cache(): CachedCatalog | undefined;
    /** Says whose catalog this is. Tools that were listed for another configuration or account go at once. */
    setIdentity(target: Target, account: string | undefined): void;
    restore(): Promise<void>;
    accept(catalog: Catalog): Promise<void>;
    recordShown(catalog: Catalog): Promise<void>;
    approve(catalog: Catalog): Promise<Change | undefined>;
    clear(): void;
    /** Deletes every cached list of this server, after any write that is under way. */
    deleteCached(): Promise<void>;
    close(): Promise<void>;
}
export {};
