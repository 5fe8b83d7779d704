import { type Access } from '../connection/auth/access.ts';
import type { Spec } from '../settings/schema.ts';
import type { Host } from '../platform/host.ts';
import type { CatalogStore } from './catalog-store.ts';
export interface AccessOptions {
    readonly spec: Spec;
    readonly host: Host;
    /** Is told which settings and account its tools now belong to. */
    readonly catalog: CatalogStore;
    readonly onAccountChange: () => void;
    /** Resolves once nothing uses the old access, which is then closed. */
    readonly onReplaced: () => Promise<unknown>;
}
export declare class CurrentAccess {
    #private;
    constructor(options: AccessOptions);
    /** As it was last resolved. */
    get value(): Access | undefined;
    /** Reads the secrets and files that the settings name, again each time. It sends nothing. */
    resolve(): Promise<Access>;
    /** `unused` resolves once nothing uses the access any more. */
    close(unused: Promise<unknown>): Promise<void>;
}
