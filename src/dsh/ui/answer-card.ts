// dsh shows no command's answer until a conversation has had a turn, so there the answer of /mcp comes in a card.
import { t, type Text } from '../../language/text.ts'
import type { Question } from '../../platform/host.ts'
import type { Agent, Context } from '../context.ts'
import { prompterOf } from './cards.ts'

/** What the user typed into the card, which hides the conversation's own text box. */
export type CardInput = { readonly mcpInput: string } | { readonly message: string }

export class AnswerCards {
  readonly #ctx: Context
  readonly #open = new Map<Agent, AbortController>()

  constructor(ctx: Context) {
    this.#ctx = ctx
  }

  /** Rejects if the card is withdrawn. */
  async show(agent: Agent, report: string): Promise<CardInput | undefined> {
    this.withdraw(agent)
    const card = new AbortController()
    this.#open.set(agent, card)
    const [summary = '', ...details] = report.split('\n')
    const question: Question = {
      kind: 'notice',
      title: t`MCP servers`,
      text: summary,
      verbatim: details.join('\n').replace(/^\n/, ''),
      options: [t`Close`],
      typing: t`Type a message, or another /mcp command`,
    }
    try {
      for (let problem: Text | undefined; ;) {
        const answer = await prompterOf(this.#ctx, agent)?.ask({ ...question, problem }, card.signal)
        const typed = typeof answer === 'object' ? answer.typed?.trim() : undefined
        if (!typed) return undefined
        const [, name = '', input = ''] = /^\/([\w-]+)(\s.*|)$/s.exec(typed) ?? []
        if (name === 'mcp' || name === 'mcp-plus') return { mcpInput: input }
        if (!this.#ctx.commands.find(agent, name)) return { message: typed }
        problem = t`Only /mcp runs from this card. Close it to run what you wrote: ${typed}`
      }
    } finally {
      if (this.#open.get(agent) === card) this.#open.delete(agent)
    }
  }

  withdraw(agent: Agent): void {
    this.#open.get(agent)?.abort()
  }

  withdrawAll(): void {
    for (const card of this.#open.values()) card.abort()
  }
}
