// The cards of one request for input. Each names the server, and lets the user decline.
import { paragraphs, sentences, t, type Text, type Words } from '../../language/text.ts'
import type { Answer, Question, UserPrompter } from '../../platform/host.ts'
import { soleChoice } from '../../platform/question.ts'
import { CONTROLS, shortened } from './field.ts'

const MAX_MESSAGE_LENGTH = 10_000
const YES = /^(?:y|yes|ok|okay|done|好|好的|是|完成|已完成|继续|确认|发送)[.!。！]?$/i

/**
 * `decline` says that the user said no, and `cancel` that there was no answer.
 * @see https://modelcontextprotocol.io/specification/2025-11-25/client/elicitation#response-actions
 */
export type NotAccepted = { action: 'decline' | 'cancel' }

/** The question again, with why. The new card's text box is empty, so what was typed is shown for copying. */
export function withTypedText(question: Question, why: Words, { typed }: Answer): Question {
  const text = paragraphs(question.text, sentences(why, typed !== undefined && t`You wrote:`))
  return { ...question, text, verbatim: typed }
}

/** As after the Skip button of dsh's own card. */
export function isSilent({ selected, typed }: Answer): boolean {
  return selected.length === 0 && typed === undefined
}

/** A word such as "done" stands for the first option. */
export function optionIn({ selected, typed = '' }: Answer, options: readonly Words[]): Words | undefined {
  if (selected.length > 0) return selected[0]
  return YES.test(typed) ? options[0] : options.find(option => String(option).toLowerCase() === typed.toLowerCase())
}

export const notAnOption = (question: Question, answer: Answer): Question =>
  withTypedText(question, t`Nothing was sent. Choose one of the options.`, answer)

export class Dialogue {
  readonly title: Text
  /** What the server wrote. */
  readonly message: string
  readonly #prompter: UserPrompter
  readonly #signal: AbortSignal

  constructor(server: string, message: string, prompter: UserPrompter, signal: AbortSignal) {
    this.title = t`The MCP server ${server} asks`
    this.message = shortened(message, MAX_MESSAGE_LENGTH).trim()
    this.#prompter = prompter
    this.#signal = signal
  }

  async ask(question: Question): Promise<Answer | NotAccepted> {
    const options = [...(question.options ?? []), CONTROLS.decline]
    const answer = await this.#prompter.ask({ ...question, options }, this.#signal)
    if (typeof answer === 'string') return { action: 'cancel' }
    return soleChoice(answer) === CONTROLS.decline ? { action: 'decline' } : answer
  }

  /** Asks until the user accepts, by the question's one option, or does not. */
  async confirm(question: Question & { options: readonly [Words] }): Promise<NotAccepted | { action: 'accept' }> {
    for (let asked: Question = question; ;) {
      const answer = await this.ask(asked)
      if ('action' in answer) return answer
      if (isSilent(answer)) return { action: 'cancel' }
      const option = optionIn(answer, [...question.options, CONTROLS.decline])
      if (option) return { action: option === CONTROLS.decline ? 'decline' : 'accept' }
      asked = notAnOption(question, answer)
    }
  }

  /** Tells the user why the request cannot be answered. */
  async cannotAnswer(why: Words): Promise<NotAccepted> {
    const text = paragraphs(this.message, why)
    await this.#prompter.ask({ title: this.title, text, options: [t`Close`] }, this.#signal)
    return { action: 'cancel' }
  }
}
