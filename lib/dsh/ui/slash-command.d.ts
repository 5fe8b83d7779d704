import type { CommandInvocation, CommandResult } from '@deepseek-ai/dsh-commands';
import type { Context } from '../context.ts';
import type { ServerRegistry } from '../server-registry.ts';
import type { Projects } from '../workspaces/projects.ts';
/** Splits at spaces outside quotes. A quote opens only at the start of a word or a value, so `it's` is one word. */
export declare function splitWords(input: string): string[];
export declare class McpCommand {
    #private;
    constructor(ctx: Context, registry: ServerRegistry, projects: Projects);
    run({ agent, rawInput, signal, }: Pick<CommandInvocation, 'agent' | 'rawInput' | 'signal'>): Promise<CommandResult>;
    withdrawCard(): void;
}
