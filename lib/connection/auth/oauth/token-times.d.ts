import type { Tokens } from '../store/grant.ts';
export declare function isExpired({ expiresAt }: Tokens, now: number): boolean;
/** In the last quarter of its life, or its last minute if that is shorter. */
export declare function isDue({ obtainedAt, expiresAt }: Tokens, now: number): boolean;
