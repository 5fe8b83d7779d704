// What a slow command is waiting for, on stderr. A process has one stderr, so it has one of these.
import { printable } from '../fault/redact.ts'

const FRAMES = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏'
/** A step that ends sooner shows nothing. */
const DELAY_MS = 400
/** How often a log gets a line. */
const LOG_INTERVAL_MS = 10_000

/** A function is asked again for each line. */
type Step = string | ((waitedMs: number) => string)

class Progress {
  #step: Step | undefined
  #timer: NodeJS.Timeout | undefined
  #isDrawn = false
  #pauses = 0

  /** Shows `step` until `work` ends, and then the step that it is part of. */
  async during<T>(step: Step, work: () => Promise<T>): Promise<T> {
    const outer = this.#step
    this.#show(step)
    try {
      return await work()
    } finally {
      this.#show(outer)
    }
  }

  /** Shows nothing while the user types. */
  async paused<T>(work: () => Promise<T>): Promise<T> {
    this.erase()
    this.#pauses++
    try {
      return await work()
    } finally {
      this.#pauses--
      this.#show(this.#step)
    }
  }

  /** Makes room for another line. */
  erase(): void {
    if (this.#isDrawn) process.stderr.write('\r\x1b[K')
    this.#isDrawn = false
  }

  #show(step: Step | undefined): void {
    this.erase()
    clearInterval(this.#timer)
    this.#step = step
    if (step === undefined) return
    const { stderr } = process
    const startedAt = Date.now()
    let shown = 0
    this.#timer = setInterval(() => {
      const waited = Date.now() - startedAt
      if (this.#pauses > 0 || waited < DELAY_MS + (stderr.isTTY ? 0 : shown * LOG_INTERVAL_MS)) return
      const text = printable(typeof step === 'string' ? step : step(waited)).replace(/\s+/g, ' ')
      const seconds = `${Math.floor(waited / 1000)}s`
      if (!stderr.isTTY) return void stderr.write(shown++ === 0 ? `${text}…\n` : `${text} (${seconds})\n`)
      // With wrapping off, a long line can still be erased.
      stderr.write(`\r\x1b[K\x1b[?7l${FRAMES[shown++ % FRAMES.length]} ${seconds} ${text}\x1b[?7h`)
      this.#isDrawn = true
    }, 100)
  }
}

export const progress = new Progress()
