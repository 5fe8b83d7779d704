// Which changes of state are worth a line on stderr.
import type { Fault } from '../fault/fault.ts'
import type { ServerSnapshot } from '../supervisor/snapshot.ts'

/** Takes each state in turn, and gives its fault if that is news: once per outage, and once per thing to mend. */
export function newsOf(): (snapshot: ServerSnapshot) => Fault | undefined {
  const told = new Set<string>()
  let wasConnected = false
  let everConnected = false
  return ({ state, oauth }) => {
    const justLost = wasConnected
    wasConnected = state.tag === 'connected'
    everConnected ||= wasConnected
    if (wasConnected) told.clear()
    if (!('fault' in state)) return undefined
    // A connection that comes straight back needs nobody, and a first sign-in prints its own line, with the link.
    if (state.tag === 'reconnecting' && (justLost || state.retryAt === undefined)) return undefined
    if (state.fault.cause === 'sign-in-required' && !oauth?.grant && !everConnected) return undefined
    const topic = state.tag === 'reconnecting' ? 'outage' : state.fault.cause
    if (told.has(topic)) return undefined
    told.add(topic)
    return state.fault
  }
}
