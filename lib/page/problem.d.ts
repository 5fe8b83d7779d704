import type { Problem } from './protocol.ts';
export declare function problemOf(error: unknown): Problem;
