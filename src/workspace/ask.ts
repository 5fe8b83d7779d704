// Asks the user a yes-or-no question about a workspace, and saves the answer.
import type { Question, UserPrompter } from '../platform/host.ts'
import { abortable, ignore } from '../platform/time.ts'
import type { TrustStore } from './trust-store.ts'

/** Who is asked. */
export interface Decider {
  readonly signal: AbortSignal
  readonly conversation?: object
  /** Absent when there is nobody to ask. */
  readonly prompter?: UserPrompter
}

export interface TrustQuestion {
  /** Tells this question from the others of one conversation. */
  readonly topic: string
  /** Its options are a yes and a no, in that order. */
  readonly question: Question & { readonly options: readonly [string, string] }
  isAnswered(): boolean
  save(isYes: boolean): Promise<void>
}

/** The questions that each conversation has been asked, by topic. */
const askedIn = new WeakMap<object, Map<string, Promise<void>>>()

async function ask(trust: TrustStore, asked: TrustQuestion, { prompter, signal }: Decider): Promise<void> {
  const answeredElsewhere = new AbortController()
  const stopListening = trust.onChange(() => asked.isAnswered() && answeredElsewhere.abort())
  try {
    await trust.reload()
    if (asked.isAnswered()) return
    const answer = await prompter
      ?.ask(asked.question, AbortSignal.any([signal, answeredElsewhere.signal]))
      .catch(ignore)
    signal.throwIfAborted()
    if (typeof answer !== 'object' || answer.typed !== undefined || answer.selected.length !== 1) return
    const [yes, no] = asked.question.options
    const [choice] = answer.selected
    if (choice === yes || choice === no) await asked.save(choice === yes)
  } finally {
    stopListening()
  }
}

/**
 * Resolves once the user has answered, or it is clear that they will not. Calls side by side share one card. A card
 * that was closed or skipped decides nothing, and comes again only in another conversation.
 */
export async function askOnce(trust: TrustStore, asked: TrustQuestion, decider: Decider): Promise<void> {
  const { conversation, signal } = decider
  if (!conversation || asked.isAnswered()) return
  const topics = askedIn.get(conversation) ?? new Map<string, Promise<void>>()
  askedIn.set(conversation, topics)
  if (!topics.has(asked.topic)) {
    const asking = ask(trust, asked, decider)
    topics.set(asked.topic, asking)
    asking.catch(() => topics.delete(asked.topic))
  }
  await abortable(topics.get(asked.topic)!, signal)
}

export function folderQuestion(trust: TrustStore, folder: string, server: string): TrustQuestion {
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
    isAnswered: () => trust.trusts(folder) !== undefined,
    save: isYes => trust.decideFolder(folder, isYes),
  }
}
