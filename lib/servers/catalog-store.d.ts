import type { Spec } from '../settings/schema.ts';
import type { Target } from '../settings/target.ts';
import type { Host } from '../platform/host.ts';
import type { Catalog } from '../catalog/catalog.ts';
import { Habits } from './habits.ts';
import { type CatalogHooks, type Listing, PublishedTools } from './published-tools.ts';
import { type ToolLists } from '../catalog/tool-filter.ts';
import type { Change } from '../consent/tool-changes/compare.ts';
export declare class CatalogStore {
    #private;
    readonly habits: Habits;
    constructor(spec: Spec, host: Host, hooks: CatalogHooks);
    get listing(): Listing;
    get loading(): PublishedTools['loading'];
    /** Sets the settings and account that the catalog belongs to. Tools that were listed for others are removed at once. */
    setIdentity(target: Target, account: string | undefined): Promise<void>;
    /** Shows the cached tools. False if there are none for exactly these settings, so the server must be asked now. */
    restore(): Promise<boolean>;
    accept(listed: Catalog): Promise<void>;
    /** Filters the same catalog again. Throws if a tool that is now included cannot be published. */
    setToolLists(lists: ToolLists): void;
    recordShown(catalog: Catalog): Promise<void>;
    approve(catalog: Catalog): Promise<Change | undefined>;
    /** Deletes every cached list of this server, after any write that is under way. */
    deleteCached(): Promise<void>;
    close(): Promise<void>;
}
