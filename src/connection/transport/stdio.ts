// The stdio transport: one child process, and one message on each line.
import { isDeepStrictEqual } from 'node:util'
import type { JSONRPCMessage } from '@modelcontextprotocol/client'
import { joined, t, type Text } from '../../language/text.ts'
import { isInherited } from '../../settings/secrets/inheritance.ts'
import type { SandboxRules } from '../../settings/sandbox.ts'
import type { Spec } from '../../settings/schema.ts'
import type { StdioTarget } from '../../settings/target.ts'
import { connectionLost, Fault, tooLarge } from '../../fault/fault.ts'
import { Child, type ChildCommand } from '../../platform/processes/child.ts'
import type { Host } from '../../platform/host.ts'
import { isObject } from '../../platform/json/json.ts'
import { mergeVariables } from '../../platform/system.ts'
import { abortable, detach, ignore, settlesWithin } from '../../platform/time.ts'
import type { Sandbox } from '../sandbox/sandbox.ts'
import type { Diagnostics } from './diagnostics.ts'
import { LineSplitter } from './lines.ts'
import { exitFix, type Seen, silenceFix } from './local-fix.ts'
import { parseMessage, readMessageOutline, serialize } from './messages.ts'
import type { Incoming, MessageOptions, Transport, TransportEvents } from './transport.ts'

/** How long an exit may lag behind the closing of a pipe. */
const EXIT_LAG_MS = 500
/** A line that is still going at this many bytes past the limit is taken to have no end. */
const ENDLESS_BYTES = 1 << 29
const MESSAGE_START = /\{\s*"(jsonrpc|id|result|error|method|params)"/
const SERVER_METHOD = /^(ping$|(notifications|elicitation|sampling|roots)\/)/
/** A host that was blocked longer ago than this is not taken for the reason of an exit. */
const BLOCKED_BEFORE_EXIT_MS = 2000
const MAX_KEPT_REPLIES = 16
/** After a chunk of output has taken this long, other work gets a turn. */
const MAX_CHUNK_MS = 2
/** Otherwise Python on Windows reads and writes the system's code page. PYTHONIOENCODING would override PYTHONUTF8. */
const PYTHON_IN_UTF8 = { PYTHONUTF8: '1', PYTHONIOENCODING: '' }

function isMessage(incoming: Incoming | undefined): incoming is Incoming {
  const value = incoming?.value
  return Array.isArray(value) || (isObject(value) && 'jsonrpc' in value)
}

/** @see https://modelcontextprotocol.io/specification/2025-11-25/basic/transports#stdio */
export class StdioTransport implements Transport {
  readonly kind = 'stdio'
  readonly #spec: Spec
  readonly #events: TransportEvents
  readonly #diagnostics: Diagnostics
  readonly #target: StdioTarget
  readonly #host: Host
  #opening: Promise<void> | undefined
  #sandbox: Sandbox | undefined
  /** These two are set once `open` has resolved. */
  #child!: Child
  #gone!: Promise<Fault>
  /** Set while an oversized line is being discarded. A reply that the server wrote into it would be lost too. */
  #discarding: PromiseWithResolvers<void> | undefined
  /** Our latest replies to the server's requests. */
  #lastReplies: JSONRPCMessage[] = []
  #hasSpoken = false

  constructor(spec: Spec, target: StdioTarget, host: Host, diagnostics: Diagnostics, events: TransportEvents) {
    this.#spec = spec
    this.#events = events
    this.#diagnostics = diagnostics
    this.#target = target
    this.#host = host
  }

  open(signal: AbortSignal): Promise<void> {
    return (this.#opening = this.#open(signal))
  }

  async #open(signal: AbortSignal): Promise<void> {
    const [spec, target] = [this.#spec, this.#target]
    const parent = Object.entries(this.#host.environment())
    const inherited = Object.fromEntries(parent.filter(([name]) => isInherited(name, target.withheld, spec)))
    const env = mergeVariables(inherited, PYTHON_IN_UTF8, { PWD: target.cwd }, target.env)
    const withheld = parent.flatMap(([name, value]) => (value && !(name in inherited) && !(name in env) ? name : []))
    const command = target.sandbox ? await this.#confine({ ...target, env }, target.sandbox) : { ...target, env }
    signal.throwIfAborted()
    this.#start(command, withheld)
    if (this.#child.process.pid === undefined) throw await this.#gone
  }

  async #confine(command: ChildCommand, rules: SandboxRules): Promise<ChildCommand> {
    const { Sandbox } = await import('../sandbox/sandbox.ts')
    this.#diagnostics.sandbox = this.#sandbox = new Sandbox(this.#spec, this.#host, {
      blocked: host => this.#diagnostics.addEvent(`the sandbox blocked ${host}`),
      broken: fault => {
        this.#events.lost(fault)
        detach(this.#stop(0))
      },
    })
    return this.#sandbox.confine(command, rules)
  }

  /** `withheld` are the variables that it does not inherit. */
  #start(command: ChildCommand, withheld: readonly string[]): void {
    const diagnostics = this.#diagnostics
    this.#child = new Child(command, 'command')
    diagnostics.signIn.setProcess(this.#target.secrets)
    const { stdout, stderr } = this.#child.process
    const lines = new LineSplitter(this.#spec.maxMessageBytes, {
      line: bytes => this.#line(bytes),
      oversized: (head, tail, bytes) => this.#oversized(head, tail, bytes),
    })
    stdout.on('data', (chunk: Buffer) => {
      const startedAt = performance.now()
      lines.push(chunk)
      if (performance.now() - startedAt < MAX_CHUNK_MS) return
      stdout.pause()
      setImmediate(() => stdout.resume())
    })
    stdout.once('end', () => detach(this.#pipeClosed('output').then(fault => this.#report(fault))))
    stderr.setEncoding('utf8').on('data', (text: string) => diagnostics.addStderr(text))
    // The last line may have no line break.
    stderr.once('close', () => diagnostics.addStderr('\n'))
    this.#gone = this.#child.ended.then(ending => {
      if (ending instanceof Fault) return ending
      const refusal = !this.#hasSpoken && this.#sandbox?.refusalIn(diagnostics.stdoutAndStderr)
      if (refusal) return refusal
      const fix = this.#withSandboxFix(exitFix(this.#seen, ending.how.english, withheld))
      // A sandbox reports a signal as a shell does, by its number plus 128.
      const wasKilled = (this.#sandbox ? /SIG(KILL|TERM)|code 1(37|43)$/ : /SIG(KILL|TERM)/).test(ending.how.english)
      const details = { fatal: true, wasKilled, blockedHosts: this.#hasSpoken ? [] : this.#sandbox?.hostsToOffer(0) }
      return new Fault('exited', joined([ending.how, diagnostics.quotedOutput]), fix, details)
    })
    detach(this.#gone.then(fault => this.#report(fault)))
  }

  async send(message: JSONRPCMessage, { signal }: MessageOptions): Promise<void> {
    if (!('method' in message)) this.#lastReplies = [...this.#lastReplies, message].slice(-MAX_KEPT_REPLIES)
    if (this.#discarding) await abortable(this.#discarding.promise, signal)
    const failed = await new Promise(resolve => this.#child.process.stdin.write(`${serialize(message)}\n`, resolve))
    // The server cannot have acted on a line whose end it never got.
    if (failed) throw (await this.#pipeClosed('input')).with({ didNotRun: true })
  }

  close(): Promise<void> {
    return this.#stop(this.#spec.closeTimeoutMs)
  }

  async fixForSilence(): Promise<Text | undefined> {
    if (!this.#child) return undefined
    const seen = this.#seen
    // Nothing tells whether a pipe is being read. But a server that reads its input ends when that is closed.
    this.#child.process.stdin.end()
    const fix = this.#withSandboxFix(silenceFix(seen, await settlesWithin(EXIT_LAG_MS, this.#gone)))
    return fix.english ? fix : undefined
  }

  async #stop(graceMs: number): Promise<void> {
    await this.#opening?.catch(ignore)
    await this.#child?.stop(graceMs)
    this.#sandbox?.close()
  }

  /** What the sandbox has stopped comes first, but need not be the reason. */
  #withSandboxFix(fix: Text | undefined): Text {
    const since = this.#hasSpoken ? performance.now() - BLOCKED_BEFORE_EXIT_MS : 0
    const stopped = this.#sandbox?.explain(since, this.#diagnostics.stdoutAndStderr) ?? []
    return joined([...stopped, fix], t` ; if that is not the reason: `)
  }

  get #seen(): Seen {
    const { command, args } = this.#target
    return { words: [command, ...args], output: this.#diagnostics.stdoutAndStderr, hasSpoken: this.#hasSpoken }
  }

  /** Waits one turn of the event loop, so that a failed write can first report that its request did not run. */
  #report(fault: Fault): void {
    setImmediate(() => this.#events.lost(fault))
  }

  async #pipeClosed(pipe: string): Promise<Fault> {
    if (await settlesWithin(EXIT_LAG_MS, this.#gone)) return this.#gone
    return connectionLost(t`the server closed its ${pipe}${this.#diagnostics.quotedOutput}`, { fatal: true })
  }

  #line(bytes: Buffer): void {
    const incoming = this.#messageIn(bytes)
    this.#hasSpoken ||= incoming !== undefined
    if (incoming) this.#events.message(incoming)
    else this.#diagnostics.addNoise(bytes)
  }

  /** The message on a line, which may follow other output that had no line break of its own. */
  #messageIn(line: Buffer): Incoming | undefined {
    const text = line.toString('latin1')
    const start = text.search(MESSAGE_START)
    if (start === -1) return undefined
    const parse = (bytes: Buffer): Incoming | undefined =>
      parseMessage(bytes, this.#target.secrets, this.#spec.maxMessageBytes)
    const whole = parse(line)
    if (whole) return isMessage(whole) ? whole : undefined
    const last = start > 0 && text.trimEnd().endsWith('}') ? parse(line.subarray(start)) : undefined
    return isMessage(last) && !this.#isQuoted(last) ? last : undefined
  }

  /** A line of the server's log may end in a part of a message, or in one of ours. Either would be taken for a reply. */
  #isQuoted({ value, fault }: Incoming): boolean {
    if (fault || !isObject(value)) return true
    if (typeof value.method === 'string') return !SERVER_METHOD.test(value.method)
    return this.#lastReplies.some(reply => isDeepStrictEqual(reply, value))
  }

  /** Only the request that the line answers fails, if its id can be found. */
  #oversized(head: string, tail: string | undefined, bytes: number): void {
    const limit = this.#spec.maxMessageBytes
    if (tail !== undefined) this.#discarding?.resolve()
    this.#discarding = tail === undefined ? (this.#discarding ?? Promise.withResolvers()) : undefined
    const outline = readMessageOutline(head.slice(Math.max(0, head.indexOf('{'))), tail ?? '')
    if (outline?.id !== undefined && (tail !== undefined || 'result' in outline))
      this.#events.message({ value: outline, fault: tooLarge(limit) })
    const untraceable = outline?.id === undefined && tail !== undefined && head.includes('"result"')
    if (untraceable || bytes > limit + ENDLESS_BYTES) this.#events.lost(tooLarge(limit))
  }
}
