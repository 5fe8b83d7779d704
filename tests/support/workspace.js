// A dsh plugin that gives the web profile its workspaces, so that a conversation can start without a folder dialog.
import { mkdirSync } from 'node:fs'

export const inject = ['workspaceRegistry']

export async function apply(ctx, { folders }) {
  for (const folder of folders) {
    mkdirSync(folder, { recursive: true })
    await ctx.workspaceRegistry.create(folder)
  }
}
