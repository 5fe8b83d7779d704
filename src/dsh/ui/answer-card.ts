// dsh shows no command's answer until a conversation has had a turn, so there the answer of /mcp comes in a card.
import type { Agent, Context } from '../context.ts'
import { codeBlock, escapeMarkdown, indented, showCard } from './cards.ts'

const HINT = 'Type a message below, or another /mcp command.'
const OTHER_COMMAND = 'Only /mcp runs from this card. Close it to run what you wrote:'

export interface CardAnswer {
  readonly text: string
  /** It has columns or code, which need a fixed-width font. */
  readonly isTable: boolean
}

/** What the user typed into the card, which hides the conversation's own text box. */
export type CardInput = { readonly mcpInput: string } | { readonly message: string }

export class AnswerCards {
  readonly #ctx: Context
  readonly #open = new Map<Agent, AbortController>()

  constructor(ctx: Context) {
    this.#ctx = ctx
  }

  /** Rejects if the card is withdrawn. */
  async show(agent: Agent, { text, isTable }: CardAnswer): Promise<CardInput | undefined> {
    this.withdraw(agent)
    const card = new AbortController()
    this.#open.set(agent, card)
    const prose = (words: string): string => indented(escapeMarkdown(words))
    const body = isTable ? codeBlock(text) : prose(text)
    try {
      for (let footer = prose(HINT); ;) {
        const question = { title: 'MCP servers', options: ['Close'] }
        const answer = await showCard(this.#ctx, agent, question, `${body}\n\n${footer}`, card.signal)
        const typed = typeof answer === 'object' ? answer.typed : undefined
        if (typed === undefined) return undefined
        const [, name = '', input = ''] = /^\/([\w-]+)(\s.*|)$/s.exec(typed) ?? []
        if (name === 'mcp' || name === 'mcp-plus') return { mcpInput: input }
        if (!this.#ctx.commands.find(agent, name)) return { message: typed }
        footer = `${prose(OTHER_COMMAND)}\n\n${codeBlock(typed)}`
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
