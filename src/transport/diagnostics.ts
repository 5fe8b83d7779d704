// What a server printed or logged besides its replies. The end of it is kept here, for faults, and outlives the process.
import { excerpt } from '../fault/redact.ts'
import { Secrets } from '../fault/secrets.ts'
import type { ServerLog } from '../log/server-log.ts'
import type { JsonObject } from '../platform/json.ts'

const MAX_KEPT_CHARS = 32_768
/** A cut may have gone through a secret, which then cannot be recognized. So this much after a cut is never shown. */
const UNSAFE_CHARS = 8192
const MAX_SHOWN_LINES = 20

export class Diagnostics {
  readonly #log: ServerLog | undefined
  #stderr = ''
  #secrets = new Secrets()
  #probeHangMs: number | undefined
  /** The first line on stdout that was not a message. */
  noise: string | undefined

  constructor(log?: ServerLog) {
    this.#log = log
  }

  /** Called when a new process or connection starts, with the secrets that it is given. */
  clear(secrets: Secrets): void {
    this.#stderr = ''
    this.#secrets = secrets
    this.noise = undefined
  }

  /** An attempt waited this long, with no answer, for a process that had been sent the version probe. */
  addProbeHang(ms: number): void {
    this.#probeHangMs = ms
  }

  /** Only the next attempt is told of a hang. */
  takeProbeHang(): number | undefined {
    const ms = this.#probeHangMs
    this.#probeHangMs = undefined
    return ms
  }

  addStderr(text: string): void {
    // A secret can arrive in two chunks, so the text is masked only when it is read. That also keeps a flood cheap.
    this.#stderr = (this.#stderr + text).slice(-MAX_KEPT_CHARS)
    this.#log?.addStderr(text, this.#secrets)
  }

  addLogMessage(params: JsonObject): void {
    this.#log?.addMessage(params, this.#secrets)
  }

  addNoise(line: Buffer): void {
    this.#log?.addStdout(line, this.#secrets)
    if (this.noise !== undefined) return
    const text = line.toString()
    if (text.trim()) this.noise = excerpt(this.#secrets.maskFault(text))
  }

  get stderr(): string[] {
    return this.#secrets
      .maskFault(this.#stderr.replaceAll('\r', '\n'))
      .slice(this.#stderr.length === MAX_KEPT_CHARS ? UNSAFE_CHARS : 0)
      .split('\n')
      .filter(line => line.trim())
      .slice(-MAX_SHOWN_LINES)
      .map(line => excerpt(line, 300))
  }

  /** The end of the output, to append to a message. The frames and the banner that end a stack trace are left out. */
  get quotedOutput(): string {
    const useful = this.stderr.filter(line => !/^(at |Node\.js v|[\^{}[\]]*$)/.test(line))
    const words = useful.slice(-3).join(' | ') || this.noise
    if (!words) return ''
    const note = words.includes('\uFFFD') ? ' (this output is not UTF-8)' : ''
    return `, "${words.length > 400 ? '…' : ''}${words.slice(-400)}"${note}`
  }
}
