import { Client } from '@modelcontextprotocol/client';
import type { Access } from '../auth/access.ts';
import type { Spec } from '../config/schema.ts';
import type { Host } from '../platform/host.ts';
import { Diagnostics } from './diagnostics.ts';
import { Wire, type WireEvents } from './wire.ts';
/** What one server's attempts learn, and pass on to the next. */
export interface Memory {
    diagnostics?: Diagnostics;
    /** The process died or hung after a version probe, so it gets none again. */
    probeIsFatal?: boolean;
}
export interface Dial {
    readonly spec: Spec;
    readonly access: Access;
    readonly host: Host;
    readonly memory: Memory;
    readonly events: WireEvents;
    /** Sets a client's handlers before it connects. */
    readonly prepare: (client: Client) => void;
    /** Takes each wire as it is opened, and must close it whatever happens. */
    readonly own: (wire: Wire) => void;
    readonly signal: AbortSignal;
}
export interface Session {
    readonly wire: Wire;
    readonly client: Client;
}
export declare function handshake(dial: Dial): Promise<Session>;
