// Asks the user a yes-or-no question about a workspace, and saves the answer.
import { faultText, toFault } from '../../fault/fault.ts'
import { listOf, paragraphs, sentences, t, type Words } from '../../language/text.ts'
import type { Decider, Host, Question } from '../../platform/host.ts'
import { soleChoice } from '../../platform/question.ts'
import { abortable, ignore } from '../../platform/time.ts'
import { shownFolder } from './folder.ts'
import { checkoutOf } from '../../platform/repository.ts'
import { TrustStore } from './trust-store.ts'

export interface TrustQuestion {
  /** Tells this question from the others of one conversation. */
  readonly topic: string
  /** Its options are a yes and a no, in that order. */
  readonly question: Question & { readonly options: readonly [Words, Words] }
  isAnswered(): boolean
  save(isYes: boolean): Promise<void>
}

interface Asking {
  /** Of the call that brought the card. The card goes when that call is stopped. */
  readonly signal: AbortSignal
  readonly done: Promise<void>
  /** The card has gone, and nothing was decided. */
  wasSkipped?: boolean
}

/** Each conversation's questions that are open or were left unanswered, by topic. */
const askedIn = new WeakMap<object, Map<string, Asking>>()

async function ask(trust: TrustStore, asked: TrustQuestion, { prompter, signal }: Decider): Promise<void> {
  const answeredElsewhere = new AbortController()
  const stopListening = trust.onChange(() => asked.isAnswered() && answeredElsewhere.abort())
  const [yes, no] = asked.question.options
  try {
    await trust.reload()
    for (let { question } = asked; !asked.isAnswered();) {
      const answer = await prompter?.ask(question, AbortSignal.any([signal, answeredElsewhere.signal])).catch(ignore)
      signal.throwIfAborted()
      const choice = answer && soleChoice(answer)
      if (choice !== yes && choice !== no) return
      try {
        return await asked.save(choice === yes)
      } catch (error) {
        const problem = t`Your answer was not saved: ${faultText(toFault(error))}. Answer again, or close this card to go on without.`
        question = { ...question, problem }
      }
    }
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
  const topics = askedIn.get(conversation) ?? new Map<string, Asking>()
  askedIn.set(conversation, topics)
  let asking = topics.get(asked.topic)
  if (asking?.wasSkipped) return
  if (!asking) {
    const started: Asking = { signal, done: ask(trust, asked, decider) }
    topics.set(asked.topic, (asking = started))
    // An answer can lapse, as when an entry changes and then changes back.
    const forget = (): boolean => topics.delete(asked.topic)
    started.done.then(() => (asked.isAnswered() ? forget() : (started.wasSkipped = true)), forget)
  }
  try {
    await abortable(asking.done, signal)
  } catch (error) {
    if (signal.aborted || !asking.signal.aborted) throw error
    await askOnce(trust, asked, decider)
  }
}

const OPTIONS = [t`Trust this folder`, t`Do not trust it`] as const

export function folderQuestion(host: Host, folder: string, server: string): TrustQuestion {
  const trust = TrustStore.of(host.home)
  const question = (): TrustQuestion['question'] => {
    const approved = trust.approvalsUnder(folder).map(({ name }) => name)
    return {
      kind: 'approval',
      title: t`Start local MCP servers in this folder?`,
      text: paragraphs(
        shownFolder(folder),
        sentences(
          t`Servers such as ${server} then work on its files, which can also change what they run.`,
          checkoutOf(folder) && t`Your answer also holds for the folders below it, and for the repository's worktrees.`,
        ),
        sentences(
          t`With a no, servers that need the folder do not run. Others start in a private folder, and can still reach any file by its full path.`,
          approved.length > 0 && t`A no also takes back your approval of this project's ${listOf(approved)}.`,
        ),
      ),
      options: OPTIONS,
    }
  }
  return {
    topic: folder,
    // A getter, because most calls ask nothing.
    get question() {
      return question()
    },
    isAnswered: () => trust.trusts(folder) !== undefined,
    save: isYes => trust.decideFolder(folder, isYes, host),
  }
}
