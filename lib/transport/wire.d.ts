import type { Transport } from '@modelcontextprotocol/client';
import { type Fault } from '../fault/fault.ts';
import type { Channel, ChannelEvents } from './channel.ts';
export type WireEvents = Pick<ChannelEvents, 'lost' | 'doubt' | 'resumed'>;
export declare class Wire {
    #private;
    readonly channel: Channel;
    /** When the server last sent anything. */
    heardAt: number;
    constructor(createChannel: (events: ChannelEvents) => Channel, events: WireEvents);
    /** What one SDK client connects to. Closing it leaves the channel open, so another client can follow. */
    transport(): Transport;
    /** Gives up on the requests of this method that are still waiting. */
    abandon(method: string, fault: Fault): void;
    close(): Promise<void>;
}
