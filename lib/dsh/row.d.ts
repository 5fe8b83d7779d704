import { type Context } from './services.ts';
export declare function mountRow(ctx: Context, config: unknown): Promise<void>;
