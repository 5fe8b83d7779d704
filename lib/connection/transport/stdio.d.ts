import type { JSONRPCMessage } from '@modelcontextprotocol/client';
import { type Text } from '../../language/text.ts';
import type { Spec } from '../../settings/schema.ts';
import type { StdioTarget } from '../../settings/target.ts';
import type { Host } from '../../platform/host.ts';
import type { Diagnostics } from './diagnostics.ts';
import type { MessageOptions, Transport, TransportEvents } from './transport.ts';
/** @see https://modelcontextprotocol.io/specification/2025-11-25/basic/transports#stdio */
export declare class StdioTransport implements Transport {
    #private;
    readonly kind = "stdio";
    constructor(spec: Spec, target: StdioTarget, host: Host, diagnostics: Diagnostics, events: TransportEvents);
    open(signal: AbortSignal): Promise<void>;
    send(message: JSONRPCMessage, { signal }: MessageOptions): Promise<void>;
    close(): Promise<void>;
    fixForSilence(): Promise<Text | undefined>;
}
