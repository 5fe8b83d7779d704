// Makes `/mcp` and Enter run at once. For a command that takes words, dsh would only add a space, and wait.
import type { Channel } from './channel.ts'

interface Conversation {
  sessionId: string
}

interface Menu {
  kind: 'popupSelect'
  options(conversation: Conversation): Promise<{ id: string; label: string }[]>
  onSelect(option: unknown, conversation: Conversation): Promise<void>
}

export interface CommandServices {
  effect(start: () => () => void): void
  commandUi: {
    decorate(decoration: { name: string; available(): boolean; ui: Menu }): () => void
    popupFor(scope: object): { select(index: number): Promise<void> }
  }
  sessions: { scope(sessionId: string): object }
  remote: {
    commands: { execute(sessionId: string, line: string, attachments: []): Promise<{ error?: { message: string } }> }
  }
}

export const COMMAND_SERVICES = ['commandUi', 'sessions', 'remote', 'remote.commands']

/** A bare command can only be given a menu on every dsh. So it gets a menu whose one entry chooses itself. */
export async function runBareCommandAtOnce(ctx: CommandServices, channel: Channel): Promise<void> {
  const answer = await channel.send('ownsCommand', {})
  if (!('result' in answer && answer.result)) return
  const ui: Menu = {
    kind: 'popupSelect',
    async options({ sessionId }) {
      setTimeout(() => void ctx.commandUi.popupFor(ctx.sessions.scope(sessionId)).select(0).catch(reportError))
      return [{ id: 'list', label: '/mcp list' }]
    },
    async onSelect(_option, { sessionId }) {
      const { error } = await ctx.remote.commands.execute(sessionId, '/mcp', [])
      if (error) throw new Error(error.message)
    },
  }
  ctx.effect(() => ctx.commandUi.decorate({ name: 'mcp', available: () => true, ui }))
}
