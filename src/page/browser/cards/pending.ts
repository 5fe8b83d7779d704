// The question that dsh is about to show in place of the message box. dsh 0.1 and 0.2 hand it over differently.
import { CARD_ID_PREFIX, type CardAnswer } from '../../conversation-protocol.ts'

type Questions = readonly { id: string }[]

export interface ComposerProps {
  interactions?: {
    kind: string
    sessionId: string
    payload: { questions: Questions }
    respond(result: object): Promise<{ accepted: boolean }>
  }[]
  pendingInteraction?: { questions?: Questions; answer(answer: object): Promise<void> }
}

export interface Pending {
  readonly id: string
  /** Rejects if dsh does not take it. */
  answer(answer: CardAnswer): Promise<void>
}

function waitingIn({ interactions, pendingInteraction }: ComposerProps): {
  questions?: Questions
  send(answer: object): Promise<void>
} {
  const wait = interactions?.find(({ kind }) => kind === 'question')
  if (!wait) return { questions: pendingInteraction?.questions, send: answer => pendingInteraction!.answer(answer) }
  return {
    questions: wait.payload.questions,
    async send(answer) {
      const { accepted } = await wait.respond({ ok: true, value: { sessionId: wait.sessionId, answer } })
      if (!accepted) throw new Error('the answer was refused')
    },
  }
}

/** Null if no question waits, or it is not ours. */
export function pendingCard(props: ComposerProps): Pending | null {
  const waiting = waitingIn(props)
  const id = waiting.questions?.length === 1 && waiting.questions[0]!.id
  if (!id || !id.startsWith(CARD_ID_PREFIX)) return null
  return { id, answer: given => waiting.send({ answers: [{ id, selected: [], custom: id + JSON.stringify(given) }] }) }
}
