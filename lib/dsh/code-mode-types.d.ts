import type { Context } from './context.ts';
import type { ServerRegistry } from './server-registry.ts';
/** The section in which Code Mode declares every tool, with its description. */
export declare const CODE_MODE_SECTION = "tools:sdk";
export declare function addCodeModeTypes(ctx: Context, registry: ServerRegistry): void;
