import type { Context } from '../context.ts';
export declare function mountRow(ctx: Context, config: unknown): Promise<void>;
