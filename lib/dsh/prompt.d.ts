import type { ServerRegistry } from './server-registry.ts';
import type { Context } from './context.ts';
export declare function contributePrompt(ctx: Context, registry: ServerRegistry): void;
