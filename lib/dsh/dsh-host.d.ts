import type { Host } from '../platform/host.ts';
import { type Context } from './context.ts';
export declare function homeOf(ctx: Context): string;
export declare function createHost(ctx: Context, credentialVariables: ReadonlySet<string>): Host;
/** Calls `listener` whenever `host.lookUp` may give a new value, for as long as `ctx` lives. */
export declare function onSecretsChanged(ctx: Context, { home }: Host, listener: () => void): void;
