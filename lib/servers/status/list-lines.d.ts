import type { ServerStatus } from './view.ts';
export declare function listLines(statuses: readonly ServerStatus[]): string[];
