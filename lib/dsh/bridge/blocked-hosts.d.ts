import type { Caller } from '../../calls/caller.ts';
import { type ToolValue } from '../../calls/results/result.ts';
import type { Decider } from '../../platform/host.ts';
import type { Server } from '../../servers/server.ts';
import type { Agent, Context, ToolExecution } from '../context.ts';
/** A server that could not start has no tools, so no call would bring the card. */
export declare function offerHostsOfFailedStarts(ctx: Context, servers: readonly Server[], agent: Agent, decider: Decider): Promise<void>;
export declare function withHostOffers(ctx: Context, server: Server, exec: ToolExecution, call: (onBlockedHost: Caller['onBlockedHost']) => Promise<ToolValue>): Promise<ToolValue>;
