import type { JSONRPCMessage } from '@modelcontextprotocol/client';
import type { HttpAccess } from '../auth/access.ts';
import type { Spec } from '../config/schema.ts';
import type { Transport, TransportEvents, Exchange } from './transport.ts';
export declare class SseTransport implements Transport {
    #private;
    readonly kind = "sse";
    protocolVersion: string | undefined;
    constructor(spec: Spec, access: HttpAccess, events: TransportEvents);
    open(signal: AbortSignal): Promise<void>;
    send(message: JSONRPCMessage, { signal }: Exchange): Promise<void>;
    close(): Promise<void>;
}
