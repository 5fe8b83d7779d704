import type { Caller } from '../../calls/caller.ts';
import type { ToolValue } from '../../calls/results/result.ts';
import type { Server } from '../../servers/server.ts';
import type { Context, ToolExecution } from '../context.ts';
/** `server` is the whole server, and not its copy for a workspace. A project's file is not ours to widen, so its servers get no card. */
export declare function withHostOffers(ctx: Context, server: Server, exec: ToolExecution, call: (onBlockedHost: Caller['onBlockedHost']) => Promise<ToolValue>): Promise<ToolValue>;
