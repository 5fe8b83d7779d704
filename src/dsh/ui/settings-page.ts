// Connects Settings → MCP to dsh's channel. Its code is loaded when the page is first opened.
import { explained, messageOf } from '../../fault/fault.ts'
import type { PageBackend } from '../../page/backend.ts'
import { CHANNEL } from '../../page/protocol.ts'
import type { Context } from '../context.ts'
import { browserChannel } from '../features.ts'
import { followEditsNow } from '../rows/watched-entries.ts'
import type { ServerRegistry } from '../server-registry.ts'
import { conversationReply } from './conversation-requests.ts'

interface Workspaces {
  list(): { path: string }[]
}

export function serveSettingsPage(ctx: Context, registry: ServerRegistry): void {
  const { hasLogin, serve } = browserChannel(ctx)
  const unloaded = new AbortController()
  ctx.effect(() => () => unloaded.abort())
  let backend: PageBackend | undefined

  async function reply(payload: unknown): Promise<unknown> {
    const { PageBackend } = await import('../../page/backend.ts').catch(explained)
    const currentServers = () => registry.visibleTo(undefined)
    const workspaces = () =>
      (ctx.get('workspaceRegistry') as Workspaces | undefined)?.list().map(({ path }) => path) ?? []
    const ownsCommand = !registry.conflicts.has('/mcp')
    backend ??= new PageBackend({
      host: registry.host,
      hasLogin,
      ownsCommand,
      signal: unloaded.signal,
      currentServers,
      allServers: () => registry.allWithProjects(),
      workspaces,
      followEditsNow,
    })
    return backend.reply(payload)
  }

  try {
    serve(CHANNEL, payload =>
      (conversationReply(ctx, payload) ?? reply(payload)).catch((error: unknown) => ({
        problem: { message: messageOf(error) },
      })),
    )
  } catch (error) {
    registry.host.warn(`Settings → MCP will not work: ${messageOf(error)}`)
  }
}
