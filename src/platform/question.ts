// For reading the answer to a question.
import type { Words } from '../language/text.ts'
import type { Answer } from './host.ts'

/** The option that the user chose, if they chose exactly one and typed nothing. Only such an answer is consent. */
export function soleChoice(answer: Answer | 'dismissed' | 'absent'): Words | undefined {
  if (typeof answer === 'string' || answer.typed !== undefined) return undefined
  return answer.selected.length === 1 ? answer.selected[0] : undefined
}
