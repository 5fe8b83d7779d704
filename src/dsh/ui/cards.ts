// Questions to the user, as cards in the conversation. Each goes out as one of dsh's own questions, which dsh can draw.
// Our code in the browser, where it is there, knows it by its id, fetches its view and draws that instead.
import { randomUUID } from 'node:crypto'
import type { AskUserQuestionAnswer } from '@deepseek-ai/dsh-user-questions'
import { codeOf } from '../../fault/fault.ts'
import { CARD_ID_PREFIX } from '../../page/conversation-protocol.ts'
import type { Answer, Question, UserPrompter } from '../../platform/host.ts'
import type { Agent, Context } from '../context.ts'
import { subagentName, topConversation, userMessage } from '../conversation.ts'
import { mayAskUser } from '../features.ts'
import { drawnAnswer } from './drawn-card.ts'
import { userDictionary } from './language.ts'
import { PlainCard } from './plain-card.ts'

/** dsh's codes for a headless run, a subagent, and a call from no conversation. After any other, the user may have seen the card. */
const NOBODY_TO_ASK: readonly unknown[] = ['NO_PROVIDER', 'DELEGATED_CALLER', 'CALLER_NOT_LIVE', 'ASK_MISSING_AGENT']

const openCards = new Map<string, Question>()

/** Undefined once the card has gone. */
export const openCard = (id: string): Question | undefined => openCards.get(id)

async function showCard(
  ctx: Context,
  agent: Agent | undefined,
  question: Question,
  signal: AbortSignal,
): ReturnType<UserPrompter['ask']> {
  const id = CARD_ID_PREFIX + randomUUID()
  const plain = new PlainCard(question, await userDictionary(ctx))
  let reply: AskUserQuestionAnswer | undefined
  openCards.set(id, question)
  try {
    reply = await ctx.get('userQuestions')?.ask({ agent, signal, questions: [{ id, ...plain.item }] })
  } catch (error) {
    signal.throwIfAborted()
    return NOBODY_TO_ASK.includes(codeOf(error)) ? 'absent' : 'dismissed'
  } finally {
    openCards.delete(id)
  }
  if (!reply) return 'absent'
  const { selected = [], custom } = reply.answers[0] ?? {}
  return custom?.startsWith(id) ? drawnAnswer(question, custom.slice(id.length)) : plain.answer(selected, custom)
}

/** dsh's own card has a text box even where ours has none, and it hides the box for messages. */
function isMessage({ kind, typing }: Question, answer: Answer | string): answer is Answer & { typed: string } {
  return kind !== undefined && typing === undefined && typeof answer === 'object' && answer.typed !== undefined
}

/**
 * dsh shows no card of a subagent, so it is asked in the top conversation. Undefined if we already know that no user
 * can answer. No sign-in is started then.
 */
export function prompterOf(ctx: Context, agent: Agent | undefined): UserPrompter | undefined {
  if (!mayAskUser(ctx)) return undefined
  return {
    async ask(question, signal) {
      const conversation = agent && topConversation(ctx, agent)
      // Calls that share a card each say whose they are.
      const from = question.calls ? undefined : subagentName(agent)
      const answer = await showCard(ctx, conversation, { ...question, from }, signal)
      if (isMessage(question, answer)) conversation?.steer?.(userMessage([{ type: 'text', text: answer.typed }]))
      return answer
    },
  }
}
