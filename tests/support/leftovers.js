// What is still open in this process. Node's own list leaves out timers and sockets that do not keep it alive.
import { createHook } from 'node:async_hooks'

const WATCHED = new Set(['Timeout', 'TCPWRAP', 'TCPSERVERWRAP', 'PIPEWRAP', 'PROCESSWRAP', 'STATWATCHER'])

/** Returns the way to list what was opened from now on, and is not yet closed. */
export function watchResources() {
  const open = new Map()
  createHook({
    init(id, type) {
      if (WATCHED.has(type))
        open.set(
          id,
          `${type} ${new Error().stack
            .split('\n')
            .slice(4)
            .map(line => line.trim())
            .join(' ')}`,
        )
    },
    destroy: id => open.delete(id),
  }).enable()
  return () => [...open.values()]
}
