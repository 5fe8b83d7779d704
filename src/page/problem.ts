// Why a request or an action of the page failed.
import { UsageError } from '../commands/command.ts'
import { Fault, type FaultView, wordsOf } from '../fault/fault.ts'
import { forUser } from '../fault/model-steps.ts'
import { printable, redactUrls } from '../fault/redact.ts'
import { type Dictionary, translate, type Words } from '../language/text.ts'
import type { Problem, Refusal, TerminalLines } from './protocol.ts'

/** A reason for which the page has its own words. */
export class Refused extends Error {
  readonly refusal: Refusal
  readonly terminal: TerminalLines | undefined

  constructor(refusal: Refusal, terminal?: TerminalLines) {
    super(refusal)
    this.refusal = refusal
    this.terminal = terminal
  }
}

export function faultForUser({ cause, message, fix }: FaultView<Words>, dictionary: Dictionary): FaultView {
  return { cause, message: translate(message, dictionary), fix: forUser(translate(fix, dictionary)) }
}

export function problemOf(error: unknown, dictionary: Dictionary): Problem {
  if (error instanceof Refused) return { refusal: error.refusal, ...(error.terminal && { terminal: error.terminal }) }
  if (error instanceof UsageError && error.slip) return { refusal: error.slip }
  if (error instanceof Fault) return { fault: faultForUser(error.words, dictionary) }
  return { message: redactUrls(printable(translate(wordsOf(error), dictionary))) }
}
