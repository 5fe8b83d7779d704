import type { Access } from '../auth/access.ts';
import type { Host } from '../../platform/host.ts';
import type { Diagnostics } from './diagnostics.ts';
import type { ConnectedClient, NegotiationOptions } from './negotiation.ts';
import { type AdapterEvents, SdkAdapter } from './sdk-adapter.ts';
export type { ConnectedClient };
export interface HandshakeOptions extends NegotiationOptions {
    readonly access: Access;
    readonly host: Host;
    /** The same object for every attempt to connect to this server. */
    readonly diagnostics: Diagnostics;
    readonly events: AdapterEvents;
    /** Is given each adapter as it is opened, and must close it whatever happens. */
    readonly own: (adapter: SdkAdapter) => void;
}
export declare function handshake(options: HandshakeOptions): Promise<ConnectedClient>;
