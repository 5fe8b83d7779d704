import type { TransportKind } from '../connection/transport/transport.ts';
import type { Burst } from './call-queue.ts';
export declare class LostCalls {
    #private;
    record(lostIn: Burst, answeredAlone: boolean): void;
    /** Over streamable HTTP the usual cause of lost calls is the network, so there it has to happen twice. */
    needOneAtATime(transport: TransportKind): boolean;
}
