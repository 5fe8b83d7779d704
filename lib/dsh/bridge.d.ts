import type { ExposedTools, Tool } from '../catalog/catalog.ts';
import type { Server } from '../supervisor/server.ts';
import type { Context } from './context.ts';
export declare class Bridge {
    #private;
    constructor(ctx: Context, server: Server);
    /** Replaces the registered tools, or throws and keeps the old ones. An unchanged tool stays registered. */
    publish({ tools }: ExposedTools): void;
    /** The public names of the tools that are registered only for a call. */
    get lent(): string[];
    /** Runs `work` with the tool in the registry, where the host's guards and approvals can see it by its own name. */
    lend<T>(tool: Tool, work: () => Promise<T>): Promise<T>;
}
