import type { JSONRPCMessage } from '@modelcontextprotocol/client';
import type { HttpAccess } from '../auth/access.ts';
import type { Spec } from '../../settings/schema.ts';
import type { MessageOptions, Transport, TransportEvents } from './transport.ts';
/** @see https://modelcontextprotocol.io/specification/2024-11-05/basic/transports#http-with-sse */
export declare class SseTransport implements Transport {
    #private;
    readonly kind = "sse";
    protocolVersion: string | undefined;
    /** With `isGuess`, a refused stream renews no token and asks for no sign-in. */
    constructor(spec: Spec, access: HttpAccess, events: TransportEvents, isGuess: boolean);
    open(signal: AbortSignal): Promise<void>;
    send(message: JSONRPCMessage, { signal }: MessageOptions): Promise<void>;
    close(): Promise<void>;
}
