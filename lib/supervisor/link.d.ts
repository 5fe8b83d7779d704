import type { Access } from '../auth/access.ts';
import type { Catalog } from '../catalog/catalog.ts';
import type { Spec } from '../config/schema.ts';
import { type Fault } from '../fault/fault.ts';
import type { Host } from '../platform/host.ts';
import type { Connection, ConnectionEvents } from '../transport/connection.ts';
import type { Diagnostics } from '../transport/diagnostics.ts';
import type { Workaround } from '../transport/workarounds.ts';
export interface LinkOptions extends Omit<ConnectionEvents, 'toolsChanged'> {
    readonly spec: Spec;
    readonly host: Host;
    readonly workarounds: Set<Workaround>;
    readonly diagnostics: Diagnostics;
    readonly timeoutMs: number;
    readonly access: () => Promise<Access>;
    readonly accept: (catalog: Catalog) => Promise<void>;
}
export declare class Link {
    #private;
    /** Resolves once the tools are listed. */
    readonly ready: Promise<void>;
    /** Why the last change to the tool list could not be read. */
    relistFault: Fault | undefined;
    constructor(options: LinkOptions);
    /** Only once `ready` has resolved. */
    get connection(): Connection;
    /** With `gently`, requests that are under way may finish first. Never rejects. */
    close(gently: boolean): Promise<void>;
}
