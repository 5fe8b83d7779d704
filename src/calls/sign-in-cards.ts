// One sign-in card serves all the calls of a conversation that need it.
import type { Decider } from '../platform/host.ts'
import { abortable } from '../platform/time.ts'

/** dsh starts the calls of one step one after another. A "no" also holds for those that follow at once. */
const SAME_STEP_MS = 300

interface Card {
  /** Of the call that brought the card. The card goes when that call is stopped. */
  readonly signal: AbortSignal
  readonly answer: Promise<boolean>
  holdsUntil: number
}

export class SignInCards {
  readonly #cards = new WeakMap<object, Card>()

  async share(caller: Decider, show: () => Promise<boolean>): Promise<boolean> {
    const { conversation, signal } = caller
    if (!conversation) return show()
    let card = this.#cards.get(conversation)
    if (!card || card.signal.aborted || performance.now() > card.holdsUntil)
      this.#cards.set(conversation, (card = { signal, answer: show(), holdsUntil: Infinity }))
    try {
      const wasShown = await abortable(card.answer, signal)
      card.holdsUntil = 0
      return wasShown
    } catch (error) {
      if (signal.aborted) throw error
      if (card.signal.aborted) return this.share(caller, show)
      card.holdsUntil = performance.now() + SAME_STEP_MS
      throw error
    }
  }
}
