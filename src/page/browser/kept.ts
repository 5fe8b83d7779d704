// State that outlives its view. Escape, or a look at another part of Settings, must not cost what was typed.
import { useSyncExternalStore } from 'react'

/** What was typed may be a secret, so it is only ever in memory. */
const values = new Map<string, unknown>()
const listeners = new Set<() => void>()

function subscribe(listener: () => void): () => void {
  listeners.add(listener)
  return () => void listeners.delete(listener)
}

/** `initial` must be the same object each time. The setter also works once the view is gone. */
export function useKept<Value>(key: string, initial: Value): [Value, (value: Value) => void] {
  const value = useSyncExternalStore(subscribe, () => (values.get(key) as Value | undefined) ?? initial)
  function set(next: Value): void {
    values.set(key, next)
    for (const listener of listeners) listener()
  }
  return [value, set]
}
