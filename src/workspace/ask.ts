// Puts a yes-or-no question about a workspace to the user, and has the answer saved.
import type { Question, UserPrompter } from '../platform/host.ts'
import { abortable, ignore } from '../platform/time.ts'
import type { Trust } from './trust-store.ts'

/** Who is asked. */
export interface Decider {
  readonly signal: AbortSignal
  readonly conversation?: object
  /** Absent when there is nobody to ask. */
  readonly prompter?: UserPrompter
}

export interface Decision {
  /** Tells this question from the others of one conversation. */
  readonly topic: string
  /** Its options are a yes and a no, in that order. */
  readonly question: Question & { readonly options: readonly [string, string] }
  isMade(): boolean
  save(isYes: boolean): Promise<void>
}

/** The questions that each conversation has been asked, by topic. */
const asked = new WeakMap<object, Map<string, Promise<void>>>()

async function ask(trust: Trust, decision: Decision, { prompter, signal }: Decider): Promise<void> {
  const madeElsewhere = new AbortController()
  const stopListening = trust.onChange(() => decision.isMade() && madeElsewhere.abort())
  try {
    await trust.reload()
    if (decision.isMade()) return
    const answer = await prompter?.ask(decision.question, AbortSignal.any([signal, madeElsewhere.signal])).catch(ignore)
    signal.throwIfAborted()
    if (typeof answer !== 'object' || answer.typed !== undefined || answer.selected.length !== 1) return
    const [yes, no] = decision.question.options
    const [choice] = answer.selected
    if (choice === yes || choice === no) await decision.save(choice === yes)
  } finally {
    stopListening()
  }
}

/**
 * Resolves once the user has answered, or it is clear that they will not. Calls side by side share one card. A card
 * that was closed or skipped decides nothing, and comes again only in another conversation.
 */
export async function askOnce(trust: Trust, decision: Decision, decider: Decider): Promise<void> {
  const { conversation, signal } = decider
  if (!conversation || decision.isMade()) return
  const topics = asked.get(conversation) ?? new Map<string, Promise<void>>()
  asked.set(conversation, topics)
  if (!topics.has(decision.topic)) {
    const asking = ask(trust, decision, decider)
    topics.set(decision.topic, asking)
    asking.catch(() => topics.delete(decision.topic))
  }
  await abortable(topics.get(decision.topic)!, signal)
}

export function folderDecision(trust: Trust, folder: string, server: string): Decision {
  return {
    topic: folder,
    question: {
      title: 'Start local MCP servers in this folder?',
      text: [
        folder,
        `Servers such as ${server} then work on its files, which can also change what they run. Otherwise they run in an empty folder. /mcp trust and /mcp untrust change your answer.`,
      ].join('\n\n'),
      options: ['Trust this folder', 'Do not trust it'],
    },
    isMade: () => trust.trusts(folder) !== undefined,
    save: isYes => trust.decideFolder(folder, isYes),
  }
}
