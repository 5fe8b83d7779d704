// Prints a server's faults on stderr: once for each outage, and once for each cause that the user must fix.
import { faultText } from '../fault/fault.ts'
import { t } from '../language/text.ts'
import type { Host } from '../platform/host.ts'
import type { ServerSnapshot } from '../servers/snapshot.ts'

export class FaultReporter {
  readonly #host: Host
  /** What has been printed since the server was last connected. */
  readonly #printed = new Set<string>()
  #wasConnected = false
  #everConnected = false

  constructor(host: Host) {
    this.#host = host
  }

  /** Call this at each change of state. */
  report({ name, state, oauth }: ServerSnapshot): void {
    const justLost = this.#wasConnected
    this.#wasConnected = state.tag === 'connected'
    this.#everConnected ||= this.#wasConnected
    if (this.#wasConnected) this.#printed.clear()
    if (!('fault' in state)) return
    // A lost connection is reported only if the first retry fails. A first sign-in prints its own line, with the link.
    if (state.tag === 'reconnecting' && (justLost || state.retryAt === undefined)) return
    if (state.fault.cause === 'sign-in-required' && !oauth?.grant && !this.#everConnected) return
    const topic = state.tag === 'reconnecting' ? 'outage' : state.fault.cause
    if (this.#printed.has(topic)) return
    this.#printed.add(topic)
    this.#host.warn(t`${name} [${state.tag}] ${faultText(state.fault)}`)
  }
}
