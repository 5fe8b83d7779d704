import type { Transport as SdkTransport } from '@modelcontextprotocol/client';
import { type Fault } from '../fault/fault.ts';
import type { Transport, TransportEvents } from './transport.ts';
export type AdapterEvents = Pick<TransportEvents, 'lost' | 'healthCheckNeeded' | 'resumed'>;
export declare class SdkAdapter {
    #private;
    readonly transport: Transport;
    /** When the server last sent anything, by `performance.now()`. */
    lastMessageAt: number;
    constructor(createTransport: (events: TransportEvents) => Transport, events: AdapterEvents);
    /** What one SDK client connects to. Closing it leaves the transport open, so another client can follow. */
    forClient(): SdkTransport;
    /** Gives up on the requests of this method that are still waiting. */
    abandon(method: string, fault: Fault): void;
    /** Replaces the HTTP streams that carry notifications. One whose packets are being dropped looks like a quiet one. */
    reopenStreams(): void;
    close(): Promise<void>;
}
