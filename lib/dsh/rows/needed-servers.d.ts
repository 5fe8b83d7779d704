import type { Host } from '../../platform/host.ts';
import type { Server } from '../../servers/server.ts';
import type { Context } from '../context.ts';
/** Resolves if dsh is to go on. `ended` aborts when the row is disposed of. */
export declare function requireServers(ctx: Context, host: Host, needed: readonly Server[], ended: AbortSignal): Promise<void>;
