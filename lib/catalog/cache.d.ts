import type { Spec } from '../settings/schema.ts';
import type { Target } from '../settings/target.ts';
import type { Catalog } from './catalog.ts';
/** Never rejects. */
export declare function forgetCatalogs(home: string, server: string): Promise<void>;
export declare class CachedCatalog {
    #private;
    readonly path: string;
    /** The start of the file name. It is the same for settings that differ only in ordinary variables. */
    readonly family: string;
    constructor(home: string, spec: Spec, target: Target, account: string | undefined);
    read(): Promise<Catalog | undefined>;
    /** What the server listed last under other variables. Most variables do not change its tools. */
    readRelated(): Promise<Catalog | undefined>;
    write(catalog: Catalog): Promise<void>;
}
