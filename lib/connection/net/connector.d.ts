import type { buildConnector } from 'undici';
/**
 * Makes `signal` end each socket of `connect`, also one that is still connecting.
 * Node's own `signal` option never removes its listener, and so would keep every closed socket in memory.
 */
export declare function endedBy(signal: AbortSignal, connect: buildConnector.connector): buildConnector.connector;
