import type { Server } from '../supervisor/server.ts';
/** Counts the other servers by their cached lists. Resolves to a note for the user if some have none, and that matters. */
export declare function countOtherTools(connected: readonly Server[], all: readonly Server[]): Promise<string[]>;
