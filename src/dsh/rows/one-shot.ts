// A one-shot run can end before a server with cached tools has listed them. Then every such run would offer the old list.
import type { Server } from '../../supervisor/server.ts'
import { type Context, willLoad } from '../context.ts'

/** dsh allows 5 s for its whole shutdown, and the servers must still be stopped. */
const MAX_WAIT_MS = 3000

let interrupted: AbortSignal | undefined

/** Aborts when the user stops dsh. dsh listens for both signals too, so this changes nothing about how they end it. */
function interruption(): AbortSignal {
  const controller = new AbortController()
  for (const name of ['SIGINT', 'SIGTERM']) process.once(name, () => controller.abort())
  return controller.signal
}

/** In a one-shot run, a function that lets the servers that have only cached tools finish their first attempt. */
export function listingFinisher(ctx: Context): ((servers: readonly Server[]) => Promise<unknown>) | undefined {
  if (!willLoad(ctx, /dsh-headless/)) return undefined
  const stopped = (interrupted ??= interruption())
  return servers => {
    const signal = AbortSignal.any([stopped, AbortSignal.timeout(MAX_WAIT_MS)])
    const unlisted = servers.filter(({ snapshot: { state, catalog } }) => state.tag === 'connecting' && catalog)
    return Promise.allSettled(signal.aborted ? [] : unlisted.map(server => server.connect(signal)))
  }
}
