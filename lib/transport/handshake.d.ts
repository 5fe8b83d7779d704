import { Client } from '@modelcontextprotocol/client';
import type { Access } from '../auth/access.ts';
import type { Spec } from '../config/schema.ts';
import type { Host } from '../platform/host.ts';
import type { Diagnostics } from './diagnostics.ts';
import { SdkAdapter, type AdapterEvents } from './sdk-adapter.ts';
import type { Workaround } from './workarounds.ts';
export interface HandshakeOptions {
    readonly spec: Spec;
    readonly access: Access;
    readonly host: Host;
    /** Those that earlier connections needed. `legacyRevision` has already been applied to `spec`. */
    readonly workarounds: ReadonlySet<Workaround>;
    readonly diagnostics: Diagnostics;
    readonly events: AdapterEvents;
    /** Sets a client's handlers before it connects. */
    readonly prepare: (client: Client) => void;
    /** Takes each adapter as it is opened, and must close it whatever happens. */
    readonly own: (adapter: SdkAdapter) => void;
    readonly signal: AbortSignal;
}
export interface ConnectedClient {
    readonly adapter: SdkAdapter;
    readonly client: Client;
    /** Those that this handshake newly needed. */
    readonly newWorkarounds?: readonly Workaround[];
}
export declare function handshake(options: HandshakeOptions): Promise<ConnectedClient>;
