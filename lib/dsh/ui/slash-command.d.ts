import type { CommandInvocation, CommandResult } from '@deepseek-ai/dsh-commands';
import type { Context } from '../context.ts';
import type { ServerRegistry } from '../server-registry.ts';
import type { Projects } from '../workspaces/projects.ts';
export declare class McpCommand {
    #private;
    constructor(ctx: Context, registry: ServerRegistry, projects: Projects);
    run({ agent, rawInput, signal, }: Pick<CommandInvocation, 'agent' | 'rawInput' | 'signal'>): Promise<CommandResult>;
    withdrawCard(): void;
}
