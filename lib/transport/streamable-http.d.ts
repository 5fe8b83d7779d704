import { type JSONRPCMessage } from '@modelcontextprotocol/client';
import type { HttpAccess } from '../auth/access.ts';
import type { Spec } from '../config/schema.ts';
import type { Transport, TransportEvents, Exchange } from './transport.ts';
export declare class StreamableHttpTransport implements Transport {
    #private;
    readonly kind = "streamable-http";
    protocolVersion: string | undefined;
    constructor(spec: Spec, access: HttpAccess, events: TransportEvents);
    open(): Promise<void>;
    send(message: JSONRPCMessage, exchange: Exchange): Promise<void>;
    reopenStream(): void;
    close(): Promise<void>;
}
