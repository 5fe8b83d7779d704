// Some servers lose replies, or exit, when they get calls side by side. This decides when that has been shown.
import type { TransportKind } from '../connection/transport/transport.ts'
import type { Burst } from './call-queue.ts'

const MAX_BURSTS_KEPT = 4

export class LostCalls {
  /** For the latest bursts in which calls were lost: whether they were all answered when they were sent alone. */
  readonly #workedAlone = new Map<Burst, boolean>()

  record(lostIn: Burst, answeredAlone: boolean): void {
    this.#workedAlone.set(lostIn, answeredAlone && this.#workedAlone.get(lostIn) !== false)
    const [oldest] = this.#workedAlone.keys()
    if (this.#workedAlone.size > MAX_BURSTS_KEPT) this.#workedAlone.delete(oldest!)
  }

  /** Over streamable HTTP the usual cause of lost calls is the network, so there it has to happen twice. */
  needOneAtATime(transport: TransportKind): boolean {
    const times = [...this.#workedAlone.values()].filter(Boolean).length
    return times >= (transport === 'streamable-http' ? 2 : 1)
  }
}
