// What a local server printed besides its messages. It is kept small, and outlives the process.
import { excerpt } from '../fault/redact.ts'

const KEPT_CHARS = 16_384
const SHOWN_LINES = 20

export class Diagnostics {
  #stderr = ''
  #cut = false
  /** The first line on stdout that was not a message. */
  noise: string | undefined

  /** Called when a new process starts. */
  clear(): void {
    this.#stderr = ''
    this.#cut = false
    this.noise = undefined
  }

  addStderr(text: string): void {
    this.#cut ||= this.#stderr.length + text.length > KEPT_CHARS
    this.#stderr = (this.#stderr + text).slice(-KEPT_CHARS)
  }

  addNoise(line: string): void {
    this.noise ??= excerpt(line) || undefined
  }

  get stderr(): string[] {
    // A cut may have gone through a secret, which could then not be recognized.
    const whole = this.#cut ? this.#stderr.replace(/^\S*/, '') : this.#stderr
    return whole
      .split(/[\r\n]+/)
      .filter(line => line.trim())
      .slice(-SHOWN_LINES)
      .map(line => excerpt(line, 300))
  }

  /** The last words, as a clause. A stack trace ends in frames and a banner, so those are passed over. */
  get lastWords(): string {
    const telling = this.stderr.filter(line => !/^(at |Node\.js v|[\^{}[\]]*$)/.test(line))
    const words = telling.slice(-3).join(' | ') || this.noise
    return words ? `, "${words.length > 400 ? '…' : ''}${words.slice(-400)}"` : ''
  }
}
