// What a server printed or logged besides its replies. The end of it is kept here, for faults, and outlives the process.
import { excerpt } from '../../fault/redact.ts'
import { t, type Words } from '../../language/text.ts'
import { Secrets } from '../../settings/secrets/secrets.ts'
import type { ServerLog } from '../log/server-log.ts'
import type { Sandbox } from '../sandbox/sandbox.ts'
import type { JsonObject } from '../../platform/json/json.ts'
import { OutputTail } from './output-tail.ts'
import { PrintedSignIn } from './printed-sign-in.ts'
import { ProbeComplaint } from './probe-complaint.ts'

const MAX_KEPT_CHARS = 32_768
/** A cut may have gone through a secret, which then cannot be recognized. So this much after a cut is never shown. */
const UNSAFE_CHARS = 8192
const MAX_SHOWN_LINES = 20
const PROBE_COMPLAINT_LEFT_OUT =
  'the server does not know the version probe (server/discover), which is no fault; its complaint was left out'

/** npm gives an error's code and its reason first, and ends with advice that is the same for every package. */
function npmReason(lines: readonly string[]): string[] | undefined {
  const at = lines.findLastIndex(line => /^npm error code E(?!LIFECYCLE)/.test(line))
  return at < 0
    ? undefined
    : lines
        .slice(at)
        .filter(line => !/^npm error (syscall|errno) /.test(line))
        .slice(0, 2)
}

export class Diagnostics {
  readonly signIn = new PrintedSignIn()
  readonly #log: ServerLog | undefined
  readonly #logStderr: ReturnType<ServerLog['stderrWriter']> | undefined
  readonly #stderr = new OutputTail(MAX_KEPT_CHARS)
  readonly #stdout = new OutputTail(MAX_KEPT_CHARS)
  #probeComplaint: ProbeComplaint | undefined
  #secrets = new Secrets()
  #probeHangMs: number | undefined
  /** The first line on stdout that was not a message. */
  noise: string | undefined
  /** That of the latest process, if it is confined. */
  sandbox: Sandbox | undefined

  constructor(log?: ServerLog) {
    this.#log = log
    this.#logStderr = log?.stderrWriter()
  }

  /** Called when a new process or connection starts, with the secrets that it is given. */
  clear(secrets: Secrets): void {
    this.#stderr.clear()
    this.#stdout.clear()
    this.#secrets = secrets
    if (this.#log) this.#log.secrets = secrets
    this.#probeComplaint = new ProbeComplaint(() => this.#log?.addEvent(PROBE_COMPLAINT_LEFT_OUT))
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

  addStderr(chunk: string): void {
    const text = this.#probeComplaint?.filter(chunk) ?? chunk
    // A secret can arrive in two chunks, so the text is masked only when it is read. That also keeps a flood cheap.
    this.#stderr.add(text)
    this.signIn.add(text)
    this.#logStderr?.(text, this.#secrets)
  }

  addEvent(text: string): void {
    this.#log?.addEvent(text)
  }

  addLogMessage(params: JsonObject): void {
    this.#log?.addMessage(params, this.#secrets)
    if (typeof params.data === 'string') this.signIn.add(`${params.data}\n`)
  }

  addNoise(line: Buffer): void {
    this.#log?.addStdout(line, this.#secrets)
    const text = `${line.subarray(-2 * MAX_KEPT_CHARS).toString()}\n`
    this.#stdout.add(text)
    this.signIn.add(text)
    if (this.noise === undefined && text.trim()) this.noise = excerpt(this.#secrets.maskFault(line.toString()))
  }

  get stderr(): string[] {
    return this.#lastLines(this.#stderr)
  }

  /** The last lines of both, for telling what went wrong. */
  get stdoutAndStderr(): string {
    return [...this.#lastLines(this.#stdout), ...this.stderr].join('\n')
  }

  /** The end of the output, to append to a message. The frames and the banner that end a stack trace are left out. */
  get quotedOutput(): Words {
    const useful = this.stderr.filter(line => !/^(at |Node\.js v|[\^{}[\]]*$)/.test(line))
    const words = (npmReason(useful) ?? useful.slice(-3)).join(' | ') || this.noise
    if (!words) return ''
    const note = words.includes('\uFFFD') ? t` (this output is not UTF-8)` : ''
    return t`, "${words.length > 400 ? '…' : ''}${words.slice(-400)}"${note}`
  }

  #lastLines({ text, isCut }: OutputTail): string[] {
    return this.#secrets
      .maskFault(text.replaceAll('\r', '\n'))
      .slice(isCut ? UNSAFE_CHARS : 0)
      .split('\n')
      .filter(line => line.trim())
      .slice(-MAX_SHOWN_LINES)
      .map(line => excerpt(line, 300))
  }
}
