import type { Context } from './context.ts';
import type { ServerRegistry } from './server-registry.ts';
export declare function contributePrompt(ctx: Context, registry: ServerRegistry): void;
