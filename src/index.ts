// The plugin's entry.
import type { Context } from '@deepseek-ai/cordis'
import { mountRow } from './dsh/rows/mount-row.ts'

export type { McpClientPlus } from './dsh/service.ts'
export type { Cause, FaultView } from './fault/fault.ts'
export type { ServerStatus } from './servers/status/view.ts'

export const name = 'mcp-client-plus'

export const inject = ['tools']

/** A Standard Schema that accepts any value. If dsh rejected the config, the whole row would fail, so `apply` checks each server. */
export const Config = {
  '~standard': {
    version: 1,
    vendor: 'dsh-mcp-client-plus',
    validate: (value: unknown): { value: unknown } => ({ value }),
  },
} as const

export async function apply(ctx: Context, config: unknown): Promise<void> {
  await mountRow(ctx, config)
}
