import { type ExposedTools, type Tool } from '../../catalog/catalog.ts';
import type { Server } from '../../servers/server.ts';
import type { Agent, Context, ToolExecutionResult } from '../context.ts';
import { type NestedCall } from '../features.ts';
import type { Audience } from './audience.ts';
export declare class Bridge {
    #private;
    constructor(ctx: Context, server: Server, audience: Audience);
    /** Replaces the registered tools, or throws and keeps the old ones. An unchanged tool stays registered. */
    publish(exposed: ExposedTools): void;
    /** From now on the agent has the tools that its workspace's process lists. Returns whether that changed its tools. */
    followWorkspace(agent: Agent, inWorkspace: Server): boolean;
    /** The public names of the tools that this agent would see only because they are registered for a call. */
    temporaryNames(agent: object | undefined): string[];
    /** Runs the tool through dsh, so that the host's guards and approvals see it by its own name, also if it is on demand. */
    execute(tool: Tool, call: NestedCall): Promise<ToolExecutionResult>;
    /** Takes the temporary tools out of the registry. Call the returned function in the same tick, so that no call misses one. */
    suspendTemporary(): () => void;
}
