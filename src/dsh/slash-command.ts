// The /mcp command.
import { randomUUID } from 'node:crypto'
import type { CommandInvocation, CommandResult } from '@deepseek-ai/dsh-commands'
import { detach } from '../platform/time.ts'
import { reconnect } from '../commands/inspect.ts'
import { helpLines, parseInvocation, SHARED_COMMANDS, type Command } from '../commands/table.ts'
import { failure, type Report, reportText, UsageError } from '../commands/command.ts'
import { codeBlock, prompterOf, showCard } from './cards.ts'
import { isEmptyConversation, missingFeatures } from './features.ts'
import type { ServerRegistry } from './server-registry.ts'
import type { Agent, Context } from './context.ts'
import { conflictNote } from './status-tools.ts'
import { realWorkspaceOf } from './workspace.ts'

const COMMANDS: Record<string, Command> = {
  ...SHARED_COMMANDS,
  reconnect: {
    usage: 'NAME',
    about: 'drop the connection and try again now',
    run: (context, [name]) => reconnect(context, name),
  },
  help: {
    usage: '',
    about: 'these commands',
    run: () => ({ ok: true, lines: [`Verbs: ${Object.keys(COMMANDS).join(', ')}`, ...helpLines(COMMANDS)], json: {} }),
  },
}

/** Splits at spaces outside quotes. A quote opens only at the start of a word or a value, so `it's` is one word. */
export function splitWords(input: string): string[] {
  const words = input.matchAll(/([^\s="']+=)?(?:"([^"]*)"|'([^']*)'|“([^”]*)”)|\S+/g)
  return Array.from(words, ([word, key = '', ...quoted]) => {
    const value = quoted.find(text => text !== undefined)
    return value === undefined ? word : key + value
  })
}

function sendToModel(agent: Agent, text: string): void {
  const message = { id: randomUUID(), role: 'user', content: [{ type: 'text', text }], source: { kind: 'user' } }
  agent.followup(message as Parameters<Agent['followup']>[0])
}

export class McpCommand {
  readonly #ctx: Context
  readonly #registry: ServerRegistry
  /** The card that shows the last answer in an empty conversation. */
  #card = new AbortController()

  constructor(ctx: Context, registry: ServerRegistry) {
    this.#ctx = ctx
    this.#registry = registry
  }

  async run({
    agent,
    rawInput,
    signal,
  }: Pick<CommandInvocation, 'agent' | 'rawInput' | 'signal'>): Promise<CommandResult> {
    this.withdrawCard()
    const { report, startsTurn } = await this.#perform(agent, splitWords(rawInput), signal).catch((error: unknown) => {
      const failed = failure(error)
      return {
        report: error instanceof UsageError ? { ...failed, lines: [...failed.lines, ...helpLines(COMMANDS)] } : failed,
        startsTurn: false,
      }
    })
    const text = reportText(report)
    // dsh shows no command output until a conversation has had a turn.
    if (!startsTurn && isEmptyConversation(agent)) detach(this.#showInCard(agent, text))
    return { kind: report.ok ? 'success' : 'error', text }
  }

  withdrawCard(): void {
    this.#card.abort()
    this.#card = new AbortController()
  }

  /** The card hides the conversation's text box, so the user may type the next command into the card. */
  async #showInCard(agent: Agent, text: string): Promise<void> {
    const answer = await showCard(
      this.#ctx,
      agent,
      { title: 'MCP servers', options: ['Close'] },
      codeBlock(text),
      this.#card.signal,
    )
    const next = typeof answer === 'object' && /^\/mcp(?:-plus)?(\s.*|)$/s.exec(answer.typed ?? '')
    if (next) await this.run({ agent, rawInput: next[1]!, signal: new AbortController().signal })
  }

  async #perform(agent: Agent, args: string[], signal: AbortSignal): Promise<{ report: Report; startsTurn: boolean }> {
    const { name, command, words, flags } = parseInvocation(COMMANDS, args)
    const context = {
      servers: this.#registry.visibleTo(agent),
      host: this.#registry.host,
      workspace: realWorkspaceOf(this.#ctx, agent),
      conversation: agent,
      prompter: prompterOf(this.#ctx, agent),
      signal,
    }
    const report = await command.run(context, words, flags)
    if (name === 'prompt') {
      const text = report.lines.join('\n')
      if (!text.trim()) throw new Error(`The prompt ${words[1]} of ${words[0]} is empty.`)
      sendToModel(agent, text)
      return {
        report: { ...report, lines: [`Sent the prompt ${words[1]} of ${words[0]} to the model`] },
        startsTurn: true,
      }
    }
    const notes =
      name === 'list' ? [...[...this.#registry.conflicts].map(conflictNote), ...missingFeatures(this.#ctx)] : []
    return { report: { ...report, lines: [...report.lines, ...notes] }, startsTurn: false }
  }
}
