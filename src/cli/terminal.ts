// The terminal: progress and questions on stderr, the answer on stdout.
import { createInterface, type Interface } from 'node:readline'
import { styleText } from 'node:util'
import { printable, unicodeEscapes } from '../fault/redact.ts'
import type { Answer, UserPrompter, Question } from '../platform/host.ts'
import { abortable } from '../platform/time.ts'

const FRAMES = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏'
/** A command that ends sooner shows no progress. */
const PROGRESS_DELAY_MS = 400
const COLOURS = [
  [/\[(connected|idle)\]|✓/g, 'green'],
  [/\[(connecting|reconnecting|needs-auth)\]/g, 'yellow'],
  [/\[failed\]|✗/g, 'red'],
  [/\bFix:/g, 'bold'],
] as const

/** `styleText` leaves text plain unless stdout is a terminal that wants colour. */
export function coloured(text: string): string {
  return COLOURS.reduce(
    (rest, [pattern, style]) => rest.replace(pattern, word => styleText(style, word, { stream: process.stdout })),
    text,
  )
}

/** JSON that is safe to print. `JSON.stringify` escapes the C0 controls, but a terminal also obeys C1 and bidirectional ones. */
export function inertJson(value: unknown): string {
  return JSON.stringify(value, null, 2).replace(/[\x7f-\x9f\u202A-\u202E\u2066-\u2069]/g, unicodeEscapes)
}

export class Terminal implements UserPrompter {
  #spinner: NodeJS.Timeout | undefined
  #input: Interface | undefined
  #lines: AsyncIterator<string> | undefined
  #nextLine: Promise<IteratorResult<string>> | undefined

  say(text: string): void {
    this.stopProgress()
    process.stderr.write(`${printable(text)}\n`)
  }

  showProgress(what: string): void {
    const startedAt = Date.now()
    let frame = 0
    this.#spinner = setInterval(() => {
      const waited = Date.now() - startedAt
      if (waited < PROGRESS_DELAY_MS) return
      if (!process.stderr.isTTY) return this.say(`${what}…`)
      process.stderr.write(`\r${FRAMES[frame++ % FRAMES.length]} ${printable(what)} (${Math.floor(waited / 1000)}s)`)
    }, 100)
  }

  stopProgress(): void {
    if (this.#spinner && process.stderr.isTTY) process.stderr.write('\r\x1b[K')
    clearInterval(this.#spinner)
    this.#spinner = undefined
  }

  async ask(
    { title, text, verbatim, link, options = [], multiple }: Question,
    signal: AbortSignal,
  ): Promise<Answer | 'absent'> {
    const choices = options.map((option, at) => `  type #${at + 1} for: ${option}`)
    this.say(
      [title, text, ...(verbatim ? [verbatim] : []), ...(link ? ['', `  ${link.url}`, ''] : []), ...choices].join('\n'),
    )
    for (;;) {
      const line = await this.#readLine(signal)
      // With its input closed, a sign-in can still be finished in the browser.
      if (line === undefined) return link ? abortable(new Promise(() => {}), signal) : 'absent'
      if (line === '' && link) continue
      const selected = (multiple ? line.split(/[\s,]+/) : [line]).map(
        word => options[Number(/^#(\d+)$/.exec(word)?.[1]) - 1],
      )
      return selected.every(option => option !== undefined) ? { selected } : { selected: [], typed: line || undefined }
    }
  }

  close(): void {
    this.stopProgress()
    this.#input?.close()
    if (this.#input) process.stdin.destroy()
  }

  /** If a question is cancelled while it waits for a line, the next question gets that line. */
  async #readLine(signal: AbortSignal): Promise<string | undefined> {
    this.#input ??= createInterface({ input: process.stdin })
    this.#lines ??= this.#input[Symbol.asyncIterator]()
    const { done, value } = await abortable((this.#nextLine ??= this.#lines.next()), signal)
    this.#nextLine = undefined
    return done ? undefined : value.trim()
  }
}
