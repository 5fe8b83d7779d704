import type { ClientCapabilities, Transport as SdkTransport } from '@modelcontextprotocol/client';
import type { Secrets } from '../../settings/secrets/secrets.ts';
import type { Transport, TransportEvents } from './transport.ts';
export type AdapterEvents = Pick<TransportEvents, 'lost' | 'healthCheckNeeded' | 'resumed'>;
export declare class SdkAdapter {
    #private;
    readonly transport: Transport;
    /** When the server last sent a reply or a notification, by `performance.now()`. */
    lastMessageAt: number;
    constructor(createTransport: (events: TransportEvents) => Transport, events: AdapterEvents, secrets: Secrets);
    /**
     * What one SDK client connects to. Closing it leaves the transport open, so that another client can follow.
     * `capabilities` replaces those that the client declares in `initialize`.
     */
    forClient(capabilities?: ClientCapabilities): SdkTransport;
    /** Replaces the HTTP streams that carry notifications. One whose packets are being dropped looks like a quiet one. */
    reopenStreams(): void;
    close(): Promise<void>;
}
