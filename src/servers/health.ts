// Finding out whether a connected server is still there. We ask only when there is a reason, never on a timer.
import { type Fault, timedOut, toFault } from '../fault/fault.ts'
import { t } from '../language/text.ts'
import { detach, ignore, onAbort, withDeadline } from '../platform/time.ts'
import type { Connection } from '../connection/transport/connection.ts'

const CLOCK_CHECK_MS = 10_000

/** Calls `onLost` if the server is gone. Any reply or notification shows that it is there, even an error. */
export async function probeHealth(
  connection: Connection,
  limitMs: number,
  signal: AbortSignal,
  onLost: (fault: Fault) => void,
): Promise<void> {
  connection.reopenStreams()
  const startedAt = performance.now()
  const late = (): Fault => timedOut(t`the server stopped answering: no sign of life`, limitMs, 'connectTimeoutMs')
  let ahead: Promise<unknown>[] = []
  const ask = (send: (bounded: AbortSignal) => Promise<unknown>): Promise<Fault | undefined> => {
    ahead = connection.openRequests()
    return withDeadline(limitMs / 2, late, signal, send).then(ignore, toFault)
  }

  let fault = await ask(bounded => connection.ping(bounded))
  // Some servers and gateways ignore or fail every method that they do not know.
  if (fault && !fault.details.fatal && (fault.details.status || fault.cause === 'timeout')) {
    fault = await ask(bounded => connection.request('tools/list', undefined, { signal: bounded }))
  }
  if (!fault || fault.cause === 'rate-limited') return
  const found = fault
  const judge = (): void => {
    if (found.details.fatal || connection.lastMessageAt < startedAt) onLost(found)
  }
  // A server that does one thing at a time is silent while it works. So the requests that are ahead of our probe may
  // use up their own time limits first. Later ones do not count, or a steady flow of calls would hide a frozen server.
  const stillOpen = new Set(connection.openRequests())
  const unfinished = ahead.filter(request => stillOpen.has(request))
  if (found.cause === 'timeout' && unfinished.length > 0) detach(Promise.allSettled(unfinished).then(judge))
  else judge()
}

/**
 * Calls `listener` after the machine has slept, when its sockets may be dead. A tick that comes far too late shows that.
 * This needs the wall clock, because the monotonic one stands still during sleep on some systems.
 */
export function onWake(signal: AbortSignal, listener: () => void): void {
  let lastTick = Date.now()
  const tick = (): void => {
    if (Math.abs(Date.now() - lastTick) > 2 * CLOCK_CHECK_MS) listener()
    lastTick = Date.now()
  }
  const timer = setInterval(tick, CLOCK_CHECK_MS * (1 + Math.random() / 2)).unref()
  onAbort(signal, () => clearInterval(timer))
}
