import type { JSONRPCMessage } from '@modelcontextprotocol/client';
import type { HttpAccess } from '../auth/access.ts';
import type { Spec } from '../config/schema.ts';
import type { Channel, ChannelEvents, Exchange } from './channel.ts';
export declare class SseChannel implements Channel {
    #private;
    readonly kind = "sse";
    protocolVersion: string | undefined;
    constructor(spec: Spec, access: HttpAccess, events: ChannelEvents);
    open(signal: AbortSignal): Promise<void>;
    send(message: JSONRPCMessage, { signal }: Exchange): Promise<void>;
    close(): Promise<void>;
}
