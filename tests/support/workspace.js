// A dsh plugin that gives the web profile a workspace, so that a conversation can start without a folder dialog.
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'

export const inject = ['workspaceRegistry']

export async function apply(ctx, { folder }) {
  mkdirSync(join(folder, 'project'), { recursive: true })
  await ctx.workspaceRegistry.create(join(folder, 'project'))
}
