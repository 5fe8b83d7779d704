import type { Spec } from '../config/schema.ts';
import type { Target } from '../config/target.ts';
import type { Catalog } from './catalog.ts';
export declare function forgetCatalogs(home: string, server: string): Promise<void>;
export declare class CachedCatalog {
    #private;
    readonly path: string;
    constructor(home: string, spec: Spec, target: Target, account: string | undefined);
    /** The first line is a checksum of the rest, so what passes is what we wrote. */
    read(): Promise<Catalog | undefined>;
    write(catalog: Catalog): Promise<void>;
    /** Whether the server outlasted the start-up wait last time. */
    wasSlow(): boolean;
    markSlow(): Promise<void>;
}
