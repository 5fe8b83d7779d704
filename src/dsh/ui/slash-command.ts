// The /mcp command.
import type { CommandInvocation, CommandResult } from '@deepseek-ai/dsh-commands'
import { blockText } from '../../calls/results/result.ts'
import { type Command, failureReport, type Report, reportText, UsageError } from '../../commands/command.ts'
import { helpLines, parseInvocation } from '../../commands/invocation.ts'
import { promptBlocks } from '../../commands/prompts.ts'
import { SHARED_COMMANDS } from '../../commands/table.ts'
import { TextError } from '../../fault/fault.ts'
import { joined, t, type Text } from '../../language/text.ts'
import { splitWords } from '../../platform/command-line.ts'
import { shellCommand } from '../../platform/fix-commands.ts'
import type { JsonObject } from '../../platform/json/json.ts'
import { detach, NEVER_ABORTED } from '../../platform/time.ts'
import { placeBinaryContent, textBlock } from '../bridge/binary-content.ts'
import type { Agent, Context } from '../context.ts'
import { userMessage } from '../conversation.ts'
import { isEmptyConversation, missingFeatures } from '../features.ts'
import { conflictNote } from '../own-tools/status-tools.ts'
import type { ServerRegistry } from '../server-registry.ts'
import type { Projects } from '../workspaces/projects.ts'
import { realWorkspaceOf } from '../workspaces/workspace.ts'
import { AnswerCards } from './answer-card.ts'
import { prompterOf } from './cards.ts'
import { userDictionary } from './language.ts'

const HOW_TO_ADD = t`Add one in Settings → MCP, or with dsh-mcp add in a terminal.`

const SLASH_COMMANDS: Record<string, Command> = {
  ...SHARED_COMMANDS,
  help: {
    usage: '',
    about: t`these commands`,
    run: () => ({
      ok: true,
      lines: [t`Commands: ${Object.keys(SLASH_COMMANDS).join(', ')}`, ...helpLines(SLASH_COMMANDS)],
      json: {},
    }),
  },
}

/** What `dsh-mcp` has, or other clients have, and `/mcp` leaves to the page and the terminal. */
const EDITS = [
  'add',
  'add-json',
  'install',
  'import',
  'set',
  'rename',
  'remove',
  'rm',
  'delete',
  'enable',
  'disable',
  'secret',
]

interface CommandOutcome {
  readonly report: Report
  readonly startsTurn: boolean
}

function failed(error: unknown): CommandOutcome {
  const report = failureReport(error)
  const help = error instanceof UsageError ? helpLines(SLASH_COMMANDS) : []
  return { report: { ...report, lines: [...report.lines, ...help] }, startsTurn: false }
}

export class McpCommand {
  readonly #ctx: Context
  readonly #registry: ServerRegistry
  readonly #cards: AnswerCards
  readonly #projects: Projects

  constructor(ctx: Context, registry: ServerRegistry, projects: Projects) {
    this.#projects = projects
    this.#ctx = ctx
    this.#registry = registry
    this.#cards = new AnswerCards(ctx)
  }

  async run({
    agent,
    rawInput,
    signal,
  }: Pick<CommandInvocation, 'agent' | 'rawInput' | 'signal'>): Promise<CommandResult> {
    this.#cards.withdraw(agent)
    const args = splitWords(rawInput)
    const [name = 'list'] = args
    // Reloading the page aborts a command. A sign-in goes on, so that its card and its link are still there afterwards.
    const outlivesPage = name === 'login'
    const { report, startsTurn } = await this.#perform(agent, args, outlivesPage ? NEVER_ABORTED : signal).catch(failed)
    const text = reportText(report, await userDictionary(this.#ctx))
    const isUnseen = signal.aborted ? outlivesPage : !startsTurn && isEmptyConversation(agent)
    if (isUnseen) detach(this.#showInCard(agent, text))
    // dsh colours all of an error red, which in a list would include the healthy servers.
    return { kind: report.ok || (name === 'list' && 'servers' in report.json) ? 'success' : 'error', text }
  }

  withdrawCard(): void {
    this.#cards.withdrawAll()
  }

  async #showInCard(agent: Agent, answer: string): Promise<void> {
    const typed = await this.#cards.show(agent, answer)
    if (!typed) return
    if ('message' in typed) return agent.followup(userMessage([textBlock(typed.message)]))
    await this.run({ agent, rawInput: typed.mcpInput, signal: NEVER_ABORTED })
  }

  async #sendPrompt(agent: Agent, { messages }: { messages: JsonObject[] }, signal: AbortSignal): Promise<void> {
    const { value, content } = await placeBinaryContent(
      this.#ctx,
      { agent, signal },
      { content: promptBlocks(messages) },
    )
    agent.followup(userMessage(content ?? [textBlock(value.content.map(blockText).join('\n'))]))
  }

  async #perform(agent: Agent, args: string[], signal: AbortSignal): Promise<CommandOutcome> {
    const [first = ''] = args
    if (EDITS.includes(first) && !Object.hasOwn(SLASH_COMMANDS, first)) {
      const help = shellCommand(this.#registry.host, '--help')
      const lines = [t`Servers are added and changed in Settings → MCP, or in a terminal: ${help}`]
      return { report: { ok: false, lines, json: {} }, startsTurn: false }
    }
    const { name, command, words, flags } = parseInvocation(SLASH_COMMANDS, args)
    // Entering starts the approved servers. A user who takes an approval back does not want that.
    if (name !== 'untrust') await this.#projects.enter(agent)
    // The user of dsh web does not see stderr.
    const warnings: Text[] = []
    const { host } = this.#registry
    const warn = (line: string): void => {
      host.warn(line)
      warnings.push(t`note: ${line}`)
    }
    const context = {
      servers: this.#registry.visibleTo(agent),
      host: { ...host, warn },
      workspace: realWorkspaceOf(this.#ctx, agent),
      conversation: agent,
      prompter: prompterOf(this.#ctx, agent),
      signal,
    }
    const report = await command.run(context, words, flags)
    if (name === 'prompt') {
      if (!joined(report.lines).english.trim()) throw new TextError(t`The prompt ${words[1]} of ${words[0]} is empty.`)
      await this.#sendPrompt(agent, report.json as { messages: JsonObject[] }, signal)
      return {
        report: { ...report, lines: [t`Sent the prompt ${words[1]} of ${words[0]} to the model`] },
        startsTurn: true,
      }
    }
    if (name === 'list' && context.servers.length === 0)
      return { report: { ...report, lines: [...report.lines, HOW_TO_ADD] }, startsTurn: false }
    const notes =
      name === 'list' ? [...[...this.#registry.conflicts].map(conflictNote), ...missingFeatures(this.#ctx)] : []
    return { report: { ...report, lines: [...report.lines, ...notes, ...warnings] }, startsTurn: false }
  }
}
