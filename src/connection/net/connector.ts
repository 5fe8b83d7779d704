// Ties the sockets that undici opens to a signal.
import { Socket } from 'node:net'
import type { buildConnector } from 'undici'
import { onAbort } from '../../platform/time.ts'

/**
 * Makes `signal` end each socket of `connect`, also one that is still connecting.
 * Node's own `signal` option never removes its listener, and so would keep every closed socket in memory.
 */
export function endedBy(signal: AbortSignal, connect: buildConnector.connector): buildConnector.connector {
  return (to, done) => {
    const socket: unknown = connect(to, done)
    // A tunnel has no socket of its own. It ends with the one to its proxy.
    if (!(socket instanceof Socket)) return
    const stopListening = onAbort(signal, reason => socket.destroy(reason as Error))
    socket.once('close', stopListening)
  }
}
