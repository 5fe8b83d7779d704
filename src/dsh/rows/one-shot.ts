// A one-shot run can end before a server with cached tools has listed them. Then every such run would offer the old list.
// So it waits for the list, but a slow or hung server must not make every run longer.
import type { OwnedServer } from '../../servers/server.ts'
import type { Context } from '../context.ts'
import { isHeadless } from '../features.ts'

let interrupted: AbortSignal | undefined

/** Aborts when the user stops dsh. dsh listens for both signals too, so this changes nothing about how they end it. */
function interruption(): AbortSignal {
  const controller = new AbortController()
  for (const name of ['SIGINT', 'SIGTERM']) process.once(name, () => controller.abort())
  return controller.signal
}

/** In a one-shot run, a function that lets the servers that have only cached tools finish their first attempt. */
export function listingFinisher(ctx: Context): ((servers: readonly OwnedServer[]) => Promise<void>) | undefined {
  if (!isHeadless(ctx)) return undefined
  const stopped = (interrupted ??= interruption())
  return async servers => {
    if (!stopped.aborted) await Promise.all(servers.map(async server => server.finishListing?.(stopped)))
  }
}
