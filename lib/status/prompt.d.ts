import type { ServerSnapshot } from '../supervisor/snapshot.ts';
export declare function instructionsText(servers: readonly ServerSnapshot[]): string;
export declare function noticesText(servers: readonly ServerSnapshot[]): string;
