import type { Access } from '../connection/auth/access.ts';
import type { Catalog } from '../catalog/catalog.ts';
import type { Spec } from '../settings/schema.ts';
import { type Fault } from '../fault/fault.ts';
import type { Host } from '../platform/host.ts';
import type { Connection, ConnectionEvents } from '../connection/transport/connection.ts';
import type { Diagnostics } from '../connection/transport/diagnostics.ts';
import type { Workaround } from '../connection/transport/workarounds.ts';
export interface SessionOptions {
    readonly spec: Spec;
    readonly host: Host;
    readonly diagnostics: Diagnostics;
    readonly connectTimeoutMs: number;
    /** Resolves when the attempt may begin. */
    readonly resolveAccess: () => Promise<{
        access: Access;
        workarounds: ReadonlySet<Workaround>;
    }>;
    /** Takes each tool list. If it rejects, the listing has failed. */
    readonly onCatalog: (catalog: Catalog) => Promise<void>;
    readonly onRelisted: (fault: Fault | undefined) => void;
    readonly onLost: (fault: Fault) => void;
    readonly onQuestion: ConnectionEvents['onQuestion'];
}
export declare class Session {
    #private;
    /** Resolves once the tools are listed, and rejects if the attempt fails. */
    readonly ready: Promise<void>;
    constructor(options: SessionOptions);
    /** Only once `ready` has resolved. */
    get connection(): Connection;
    /** What the handshake agreed on, once it is done. */
    get negotiated(): Connection['negotiated'] | undefined;
    /**
     * Asks the server whether it is still there, and reports it lost if it is not. Never rejects. If a quiet call is the
     * only reason to ask, `callStopped` is its signal: once it is stopped, a silent server may just be working on it.
     */
    checkHealth(callStopped?: AbortSignal): Promise<void>;
    /** Has the tools listed again, and resolves when the next listing has ended. Never rejects. */
    relist(): Promise<void>;
    /** Lets the requests that are under way finish first. Never rejects. */
    closeWhenDone(): Promise<void>;
    /** Never rejects. */
    close(): Promise<void>;
}
