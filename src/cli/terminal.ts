// The terminal: notes and questions on stderr, the answer on stdout.
import type { Interface } from 'node:readline'
import { styleText } from 'node:util'
import { printable, unicodeEscapes } from '../fault/redact.ts'
import { type Dictionary, ENGLISH, t, translate, type Words } from '../language/text.ts'
import type { Answer, UserPrompter, Question } from '../platform/host.ts'
import { abortable } from '../platform/time.ts'
import { progress } from './progress.ts'

const COLOURS = [
  [/\[(connected|idle)\]|✓/g, 'green'],
  [/\[(connecting|reconnecting|needs-auth)\]/g, 'yellow'],
  [/\[failed\]|✗/g, 'red'],
] as const

/** `styleText` leaves text plain unless stdout is a terminal that wants colour. */
export function coloured(text: string, dictionary = ENGLISH): string {
  const marks = [...COLOURS, [t`Fix:`.in(dictionary), 'bold']] as const
  return marks.reduce(
    (rest, [pattern, style]) => rest.replaceAll(pattern, word => styleText(style, word, { stream: process.stdout })),
    text,
  )
}

/** JSON that is safe to print. `JSON.stringify` escapes the C0 controls, but a terminal also obeys C1 and bidirectional ones. */
export function inertJson(value: unknown): string {
  return JSON.stringify(value, null, 2).replace(/[\x7f-\x9f\u202A-\u202E\u2066-\u2069]/g, unicodeEscapes)
}

export class Terminal implements UserPrompter {
  readonly #dictionary: Dictionary
  #input: Interface | undefined
  #lines: AsyncIterator<string> | undefined
  #nextLine: Promise<IteratorResult<string>> | undefined

  constructor(dictionary = ENGLISH) {
    this.#dictionary = dictionary
  }

  say(words: Words): void {
    progress.erase()
    process.stderr.write(`${printable(translate(words, this.#dictionary))}\n`)
  }

  async ask(
    { title, problem, text, verbatim, link, options = [], multiple }: Question,
    signal: AbortSignal,
  ): Promise<Answer | 'absent'> {
    const choices = options.map((option, at) => t`  type #${at + 1} for: ${option}`)
    this.say(
      [
        title,
        ...(problem ? [problem] : []),
        text,
        ...(verbatim ? [verbatim] : []),
        ...(link ? ['', `  ${link.url}`, ''] : []),
        ...choices,
      ]
        .map(line => translate(line, this.#dictionary))
        .join('\n'),
    )
    for (;;) {
      const line = await progress.paused(() => this.#readLine(signal))
      // With its input closed, a sign-in can still be finished in the browser.
      if (line === undefined)
        return link ? progress.paused(() => abortable(new Promise<never>(() => {}), signal)) : 'absent'
      if (line === '' && link) continue
      const selected = (multiple ? line.split(/[\s,]+/) : [line]).map(
        word => options[Number(/^#(\d+)$/.exec(word)?.[1]) - 1],
      )
      return selected.every(option => option !== undefined) ? { selected } : { selected: [], typed: line || undefined }
    }
  }

  close(): void {
    this.#input?.close()
    if (this.#input) process.stdin.destroy()
  }

  /** If a question is cancelled while it waits for a line, the next question gets that line. */
  async #readLine(signal: AbortSignal): Promise<string | undefined> {
    this.#input ??= process.getBuiltinModule('node:readline').createInterface({ input: process.stdin })
    this.#lines ??= this.#input[Symbol.asyncIterator]()
    const { done, value } = await abortable((this.#nextLine ??= this.#lines.next()), signal)
    this.#nextLine = undefined
    return done ? undefined : value.trim()
  }
}
