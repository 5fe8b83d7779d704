// A one-shot run can end before a server with cached tools has listed them. Then every such run would offer the old list.
// So it waits for the list, but a slow or hung server must not make every run longer.
import { stat } from 'node:fs/promises'
import { join } from 'node:path'
import { writePrivate } from '../../platform/files/files.ts'
import { digest } from '../../platform/json/json.ts'
import { dataPath, fileStem } from '../../platform/paths.ts'
import { ignore, settlesWithin } from '../../platform/time.ts'
import type { Server } from '../../servers/server.ts'
import type { Context } from '../context.ts'
import { isHeadless } from '../features.ts'

/** dsh allows 5 s for its whole shutdown, and the servers must still be stopped. */
const MAX_WAIT_MS = 3000
/** A longer wait that brings no change is wasted. The server is then not waited for until `catalogTtlMs` has passed. */
const SHORT_WAIT_MS = 500

let interrupted: AbortSignal | undefined

/** Aborts when the user stops dsh. dsh listens for both signals too, so this changes nothing about how they end it. */
function interruption(): AbortSignal {
  const controller = new AbortController()
  for (const name of ['SIGINT', 'SIGTERM']) process.once(name, () => controller.abort())
  return controller.signal
}

function toolsDigest({ snapshot }: Server): string {
  return digest(snapshot.catalog?.tools ?? [])
}

async function finishListing(server: Server, home: string, stopped: AbortSignal): Promise<void> {
  const wastedWait = join(dataPath(home, 'cache'), `${fileStem(server.name)}.wasted-wait`)
  const last = await stat(wastedWait).catch(ignore)
  if (stopped.aborted || (last && Date.now() - last.mtimeMs < server.snapshot.spec!.catalogTtlMs)) return
  const before = toolsDigest(server)
  const attempt = server.connect(AbortSignal.any([stopped, AbortSignal.timeout(MAX_WAIT_MS)]))
  if (await settlesWithin(SHORT_WAIT_MS, attempt)) return
  await attempt.catch(ignore)
  if (!stopped.aborted && toolsDigest(server) === before) await writePrivate(wastedWait, '', { fsync: false })
}

/** In a one-shot run, a function that lets the servers that have only cached tools finish their first attempt. */
export function listingFinisher(
  ctx: Context,
  home: string,
): ((servers: readonly Server[]) => Promise<unknown>) | undefined {
  if (!isHeadless(ctx)) return undefined
  const stopped = (interrupted ??= interruption())
  return servers => {
    const unlisted = servers.filter(({ snapshot: { state, catalog } }) => state.tag === 'connecting' && catalog)
    return Promise.allSettled(unlisted.map(server => finishListing(server, home, stopped)))
  }
}
