import { type JSONRPCMessage } from '@modelcontextprotocol/client';
import type { HttpAccess } from '../auth/access.ts';
import type { Spec } from '../config/schema.ts';
import type { Channel, ChannelEvents, Exchange } from './channel.ts';
export declare class StreamableHttpChannel implements Channel {
    #private;
    readonly kind = "streamable-http";
    protocolVersion: string | undefined;
    constructor(spec: Spec, access: HttpAccess, events: ChannelEvents);
    open(): Promise<void>;
    send(message: JSONRPCMessage, exchange: Exchange): Promise<void>;
    close(): Promise<void>;
}
