import type { Context } from './context.ts';
import type { ServerRegistry } from './server-registry.ts';
export declare function followWorkspaces(ctx: Context, registry: ServerRegistry): void;
