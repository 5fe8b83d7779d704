// Some servers lose replies, or exit, when they get calls side by side, as those on the Java SDK do. All that we guess
// about that is here. A call only tells what happened to it, and `decideRetry` still says whether it may be sent again.
import { Fault, RpcError } from '../fault/fault.ts'
import { sleep } from '../platform/time.ts'
import type { Connection } from '../connection/transport/connection.ts'

/** The Java SDK can lose a reply even with one call at a time, if that call comes right after its last reply. */
const PAUSE_BETWEEN_CALLS_MS = 5
/** One loss may be a crash or the network. So may two, if they are far apart. */
const LOSSES_NEEDED = 2
const EVIDENCE_KEPT_MS = 3_600_000

/** All the requests from one moment when the server had none to the next such moment. */
interface Burst {
  open: number
  sent: number
  answered: number
}

export interface WatchedServer {
  isKnownToLoseReplies(): boolean
  setLosesReplies(losesReplies: boolean, connection: Connection): void
  /** Asks whether it is still there. `stopped` aborts if the user stops the call that is the reason to ask. */
  probe(stopped: AbortSignal): void
}

/** What the calls of one server have shown. */
export class LostReplies {
  readonly server: WatchedServer
  #burst: Burst = { open: 0, sent: 0, answered: 0 }
  /** The bursts in which calls were lost: when, and whether they were all answered once they were sent alone. */
  readonly #losses = new Map<Burst, { readonly at: number; readonly workedAlone: boolean }>()

  constructor(server: WatchedServer) {
    this.server = server
  }

  joinBurst(): Burst {
    if (this.#burst.open === 0) this.#burst = { open: 0, sent: 0, answered: 0 }
    this.#burst.open++
    this.#burst.sent++
    return this.#burst
  }

  sentAlone(lostIn: Burst, isAnswered: boolean, connection: Connection): void {
    const now = Date.now()
    for (const [burst, { at }] of this.#losses) if (now - at > EVIDENCE_KEPT_MS) this.#losses.delete(burst)
    this.#losses.set(lostIn, { at: now, workedAlone: isAnswered && this.#losses.get(lostIn)?.workedAlone !== false })
    const cured = [...this.#losses.values()].filter(({ workedAlone }) => workedAlone)
    this.server.setLosesReplies(cured.length >= LOSSES_NEEDED, connection)
  }

  forget(): void {
    this.#losses.clear()
  }
}

const sharesStream = ({ negotiated }: Connection): boolean => negotiated.transport !== 'streamable-http'

/** Follows the requests of one call. */
export class ReplyWatch {
  readonly #losses: LostReplies
  readonly #stopped: AbortSignal
  #request: { readonly connection: Connection; readonly burst: Burst; probedAt?: number } | undefined
  #lostIn: Burst | undefined
  #mayHaveCollided = false

  constructor(losses: LostReplies, stopped: AbortSignal) {
    this.#losses = losses
    this.#stopped = stopped
  }

  /** Once the server has lost this call while it had others too, no other may run beside it. */
  get goesAlone(): boolean {
    return this.#lostIn !== undefined
  }

  /** Whether its last reply could have collided with another one, on a stream that all replies share. */
  get mayHaveCollided(): boolean {
    return this.#mayHaveCollided
  }

  async aboutToSend(): Promise<void> {
    if (this.#isFragile) await sleep(PAUSE_BETWEEN_CALLS_MS, this.#stopped)
  }

  sent(connection: Connection): void {
    this.#request = { connection, burst: this.#losses.joinBurst() }
  }

  /** A server that has lost a reply may say nothing more, or end only when it reads its next request. So we ask it. */
  heardNothing(): void {
    const request = this.#request
    if (!request || !sharesStream(request.connection) || (request.burst.sent === 1 && !this.#isFragile)) return
    request.probedAt = performance.now()
    this.#losses.server.probe(this.#stopped)
  }

  answered(): void {
    const { connection, burst } = this.#end()!
    burst.answered++
    if (this.#lostIn) this.#losses.sentAlone(this.#lostIn, true, connection)
  }

  /** `hasStarted`: the server has sent progress or a question for it. */
  failed(error: unknown, hasStarted: boolean): void {
    if (error instanceof RpcError) return this.answered()
    const request = this.#end()
    if (!request || !(error instanceof Fault) || (error.details.didNotRun && !hasStarted)) return
    const { connection, burst, probedAt = -Infinity } = request
    const { status, closedByClient, wasKilled } = error.details
    this.#mayHaveCollided =
      !hasStarted && sharesStream(connection) && (burst.answered > 0 || connection.lastMessageAt < probedAt)
    if (this.#lostIn) this.#losses.sentAlone(this.#lostIn, false, connection)
    else if (burst.sent > 1 && !status && !closedByClient && !wasKilled) this.#lostIn = burst
  }

  get #isFragile(): boolean {
    return this.goesAlone || this.#losses.server.isKnownToLoseReplies()
  }

  #end(): { connection: Connection; burst: Burst; probedAt?: number } | undefined {
    const request = this.#request
    if (request) request.burst.open--
    this.#request = undefined
    return request
  }
}
