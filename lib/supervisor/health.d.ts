import type { Spec } from '../config/schema.ts';
import type { Connection } from '../transport/connection.ts';
/** Rejects with the fault if the server is gone. Any message from it shows that it is there, even an error. */
export declare function probeHealth(connection: Connection, spec: Spec, signal: AbortSignal): Promise<void>;
/** Calls `listener` after the machine has slept, when its sockets may be dead. A tick that comes far too late shows that. */
export declare function onWake(signal: AbortSignal, listener: () => void): void;
