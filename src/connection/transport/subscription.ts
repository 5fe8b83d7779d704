// Under revision 2026-07-28, a server announces changes to its tools only on a subscription. This keeps one open.
// @see https://modelcontextprotocol.io/specification/2026-07-28/basic/patterns/subscriptions
import type { Client } from '@modelcontextprotocol/client'
import type { Spec } from '../../settings/schema.ts'
import { backoff, ignore, settlesWithin, sleep } from '../../platform/time.ts'

/** How long the first listing waits for the subscription. Changes between the two would be missed. */
const FIRST_WAIT_MS = 1000

export interface SubscriptionEvents {
  /** A change may have been announced while no subscription was open. */
  onToolsChanged(): void
  onHealthCheckNeeded(): void
}

/** Resolves when the tools may be listed. `ended` resolves once `signal` has stopped the subscription. */
export async function subscribe(
  client: Client,
  { reconnect, discoveryTimeoutMs }: Spec,
  events: SubscriptionEvents,
  signal: AbortSignal,
): Promise<{ ended: Promise<void> }> {
  const firstAnswer = Promise.withResolvers<void>()
  let listingHasBegun = false
  const keepOpen = async (): Promise<void> => {
    for (let failures = 1; ; failures++) {
      const startedAt = performance.now()
      const subscription = await client
        .listen({ toolsListChanged: true }, { signal, timeout: discoveryTimeoutMs })
        .catch(ignore)
      firstAnswer.resolve()
      // The server may accept the subscription and none of its topics. Asking again would change nothing.
      if (subscription && !subscription.honoredFilter.toolsListChanged) return subscription.close()
      if (subscription && listingHasBegun) events.onToolsChanged()
      await subscription?.closed
      signal.throwIfAborted()
      events.onHealthCheckNeeded()
      if (performance.now() - startedAt > reconnect.maxDelayMs) failures = 1
      await sleep(backoff(failures, reconnect, Math.random()), signal)
    }
  }
  const ended = keepOpen().catch(ignore)
  await settlesWithin(FIRST_WAIT_MS, firstAnswer.promise)
  listingHasBegun = true
  return { ended }
}
