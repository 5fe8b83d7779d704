import type { Context } from '../context.ts';
import type { ServerRegistry } from '../server-registry.ts';
export declare function serveSettingsPage(ctx: Context, registry: ServerRegistry): void;
