import type { Context } from '@deepseek-ai/cordis';
export type { Context } from '@deepseek-ai/cordis';
export type { Agent } from '@deepseek-ai/dsh-agent';
export type { ContentBlock } from '@deepseek-ai/dsh-llm';
export type { ToolDefinition, ToolExecution, ToolExecutionResult, ToolRunContext } from '@deepseek-ai/dsh-tools';
interface Loader {
    entries(): Iterable<{
        disabled?: boolean;
        options: {
            name?: string;
            config?: unknown;
        };
    }>;
    await(): Promise<unknown>;
}
export declare function loaderOf(ctx: Context): Loader | undefined;
/** Whether the profile has an enabled row of such a plugin. At boot, its service may not be up yet. */
export declare function willLoad(ctx: Context, plugin: RegExp): boolean;
