import type { ExposedTools, Tool } from '../../catalog/catalog.ts';
import type { Server } from '../../servers/server.ts';
import type { Agent, Context } from '../context.ts';
import { type Register } from './registrations.ts';
export declare class AgentTools {
    #private;
    /** The server as the agent's workspace has it, whose process may list other tools than the others do. */
    inWorkspace: Server | undefined;
    /** `register` puts a tool in the agent's own scope. */
    constructor(ctx: Context, agent: Agent, register: Register);
    has(name: string): boolean;
    /** Call it while they are still registered for all, and then `update`. */
    keep(tools: readonly Tool[]): void;
    /** Takes the tools that are registered for all. Returns whether the agent's tools have changed. */
    update({ tools, direct }: ExposedTools): boolean;
}
