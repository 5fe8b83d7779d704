// What we use of dsh. Only the `tools` service is required, and these imports are only types.
import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-attachment'
import type {} from '@deepseek-ai/dsh-commands'
import type {} from '@deepseek-ai/dsh-credentials'
import type {} from '@deepseek-ai/dsh-launch-environment'
import type {} from '@deepseek-ai/dsh-llm'
import type {} from '@deepseek-ai/dsh-skill'
import type {} from '@deepseek-ai/dsh-system-prompt'
import type {} from '@deepseek-ai/dsh-user-questions'

export type { Context } from '@deepseek-ai/cordis'
export type { Agent } from '@deepseek-ai/dsh-agent'
export type { ContentBlock } from '@deepseek-ai/dsh-llm'
export type { ToolDefinition, ToolExecution, ToolExecutionResult, ToolRunContext } from '@deepseek-ai/dsh-tools'

interface Loader {
  entries(): Iterable<{ disabled?: boolean; options: { name?: string; config?: unknown } }>
  await(): Promise<unknown>
}

export function loaderOf(ctx: Context): Loader | undefined {
  return ctx.get('loader') as Loader | undefined
}

/** Whether the profile has an enabled row of such a plugin. At boot, its service may not be up yet. */
export function willLoad(ctx: Context, plugin: RegExp): boolean {
  return [...(loaderOf(ctx)?.entries() ?? [])].some(entry => plugin.test(entry.options.name ?? '') && !entry.disabled)
}
