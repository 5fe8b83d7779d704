// The end of the process. dsh disposes of its plugins on SIGINT and SIGTERM, but SIGHUP, which a closing terminal
// sends, ends it at once and with no `exit` event. We clean up first, and then let that signal end it.
import { WINDOWS } from '../system.ts'
import { detach, ignore, settlesWithin } from '../time.ts'

/** The longest that work can put off the end of the process after a SIGHUP. */
const MAX_EXIT_HOLD_MS = 5000

/** Marks this module's listener, which another copy of the plugin in the process must recognize. */
const OWN_LISTENER = Symbol.for('dsh-mcp-client-plus.hangup')

/** Must be synchronous, and must not throw. */
type Cleanup = (reason: 'exit' | 'hangup') => void

const cleanups = new Set<Cleanup>()
const holds = new Set<Promise<unknown>>()
let state: 'idle' | 'listening' | 'ending' = 'idle'

/** Runs `cleanup` when the process exits, or ends by SIGHUP. Returns a function that cancels this. */
export function onProcessEnd(cleanup: Cleanup): () => void {
  cleanups.add(cleanup)
  updateListeners()
  return () => {
    cleanups.delete(cleanup)
    updateListeners()
  }
}

/** Makes a SIGHUP wait until `work` has settled, for at most `MAX_EXIT_HOLD_MS`. Returns `work`. */
export function holdExit<T>(work: Promise<T>): Promise<T> {
  const hold = work.catch(ignore).then(() => {
    holds.delete(hold)
    updateListeners()
  })
  holds.add(hold)
  updateListeners()
  return work
}

function updateListeners(): void {
  const needed = cleanups.size + holds.size > 0
  if (state === 'idle' && needed) {
    // Ours runs first, so that it can still count a `once` listener of the host.
    process.prependListener('SIGHUP', onHangup).on('exit', onExit)
    state = 'listening'
  } else if (state === 'listening' && !needed) {
    process.off('SIGHUP', onHangup).off('exit', onExit)
    state = 'idle'
  }
}

/** The listeners of signal-exit 3 and 4. Like ours, they end the process only if nobody else listens. */
function signalExitListeners(): number {
  const emitters: ({ count?: number } | undefined)[] = [
    Reflect.get(process, '__signal_exit_emitter__'),
    Reflect.get(globalThis, Symbol.for('signal-exit emitter')),
  ]
  return emitters.reduce((sum, emitter) => sum + (emitter?.count ?? 0), 0)
}

function onHangup(): void {
  const others = process.listeners('SIGHUP').filter(listener => !(OWN_LISTENER in listener))
  // A host that listens decides for itself whether to exit. A terminal and its shell may each send the signal.
  if (others.length > signalExitListeners() || state === 'ending') return
  state = 'ending'
  // The terminal is gone, and a write that fails must not end the process early.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', ignore)
  if (holds.size === 0) endByHangup()
  else detach(settlesWithin(MAX_EXIT_HOLD_MS, holdsReleased()).then(endByHangup))
}
Object.defineProperty(onHangup, OWN_LISTENER, { value: true })

async function holdsReleased(): Promise<void> {
  while (holds.size > 0) await Promise.all(holds)
}

function onExit(): void {
  if (state === 'ending') endByHangup()
  else for (const cleanup of cleanups) cleanup('exit')
}

function endByHangup(): void {
  for (const cleanup of cleanups) cleanup('hangup')
  process.off('SIGHUP', onHangup).off('exit', onExit)
  // Where a listener remains, the signal needs a turn of the event loop, and does not keep the loop alive itself.
  setTimeout(ignore, 1000)
  // Windows reports a closed console as SIGHUP, but cannot send it.
  process.kill(process.pid, WINDOWS ? 'SIGTERM' : 'SIGHUP')
}
