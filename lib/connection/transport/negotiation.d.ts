import { Client } from '@modelcontextprotocol/client';
import type { Spec } from '../../settings/schema.ts';
import type { SdkAdapter } from './sdk-adapter.ts';
import type { Workaround } from './workarounds.ts';
export interface NegotiationOptions {
    readonly spec: Spec;
    /** Those that earlier connections needed. `legacyRevision` has already been applied to `spec`. */
    readonly workarounds: ReadonlySet<Workaround>;
    /** Sets a client's handlers before it connects. */
    readonly setHandlers: (client: Client) => void;
    readonly signal: AbortSignal;
}
export interface ConnectedClient {
    readonly adapter: SdkAdapter;
    readonly client: Client;
    /** Our own error for one that the client has thrown. */
    readonly fromSdkError: (error: unknown) => Error;
    /** Those that this handshake newly needed. */
    readonly newWorkarounds: readonly Workaround[];
    /** One that helped, but perhaps only by chance. */
    readonly suspected?: Workaround;
}
/** With `protocolVersion: auto`, `probeFirst` says whether to ask for the modern revision before `initialize`. */
export declare function negotiate(options: NegotiationOptions, adapter: SdkAdapter, probeFirst: boolean): Promise<ConnectedClient>;
