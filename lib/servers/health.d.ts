import { type Fault } from '../fault/fault.ts';
import type { Connection } from '../connection/transport/connection.ts';
/** Calls `onLost` if the server is gone. Any reply or notification shows that it is there, even an error. */
export declare function probeHealth(connection: Connection, limitMs: number, signal: AbortSignal, onLost: (fault: Fault) => void): Promise<void>;
/**
 * Calls `listener` after the machine has slept, when its sockets may be dead. A tick that comes far too late shows that.
 * This needs the wall clock, because the monotonic one stands still during sleep on some systems.
 */
export declare function onWake(signal: AbortSignal, listener: () => void): void;
