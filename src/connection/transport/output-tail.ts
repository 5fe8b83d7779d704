// The end of what a process has printed.

export class OutputTail {
  readonly #maxChars: number
  #text = ''

  constructor(maxChars: number) {
    this.#maxChars = maxChars
  }

  get text(): string {
    return this.#text.slice(-this.#maxChars)
  }

  /** Whether its start is missing. */
  get isCut(): boolean {
    return this.#text.length >= this.#maxChars
  }

  add(text: string): void {
    this.#text += text
    // Cutting copies the text, so a flood of short lines must not cause it each time.
    if (this.#text.length > 2 * this.#maxChars) this.#text = this.text
  }

  clear(): void {
    this.#text = ''
  }
}
