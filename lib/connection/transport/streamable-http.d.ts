import { type JSONRPCMessage } from '@modelcontextprotocol/client';
import type { HttpAccess } from '../auth/access.ts';
import type { Spec } from '../../settings/schema.ts';
import type { MessageOptions, Transport, TransportEvents } from './transport.ts';
/** @see https://modelcontextprotocol.io/specification/2025-11-25/basic/transports#streamable-http */
export declare class StreamableHttpTransport implements Transport {
    #private;
    readonly kind = "streamable-http";
    protocolVersion: string | undefined;
    constructor(spec: Spec, access: HttpAccess, events: TransportEvents);
    open(): Promise<void>;
    send(message: JSONRPCMessage, options: MessageOptions): Promise<void>;
    reopenStream(): void;
    close(): Promise<void>;
}
