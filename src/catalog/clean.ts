// Values that are legal JSON and still fail a turn: negative zero, overflowed numbers, lone surrogates, deep nesting.
import { isObject, type Json, mapValues } from '../platform/json.ts'

export const DEEPEST = 64

function isClean(value: Json, depth: number): boolean {
  if (typeof value === 'string') return value.isWellFormed()
  if (typeof value === 'number') return Number.isFinite(value) && !Object.is(value, -0)
  if (typeof value !== 'object' || value === null) return true
  if (depth >= DEEPEST) return false
  if (Array.isArray(value)) return value.every(item => isClean(item, depth + 1))
  for (const key in value) if (!key.isWellFormed() || !isClean(value[key]!, depth + 1)) return false
  return true
}

function mend(value: Json, depth: number, onTooDeep: () => void): Json {
  if (typeof value === 'string') return value.toWellFormed()
  if (typeof value === 'number') return Number.isFinite(value) ? value + 0 : String(value)
  if (typeof value !== 'object' || value === null) return value
  if (depth >= DEEPEST) {
    onTooDeep()
    return `[left out: nested more than ${DEEPEST} levels deep]`
  }
  if (!isObject(value)) return value.map(item => mend(item, depth + 1, onTooDeep))
  const entries = Object.entries(mapValues(value, item => mend(item, depth + 1, onTooDeep)))
  return Object.fromEntries(entries.map(([key, item]) => [key.toWellFormed(), item]))
}

/** The value itself if nothing is wrong with it, else a mended copy. */
export function clean<T extends Json>(value: T, onTooDeep = (): void => {}): T {
  return isClean(value, 0) ? value : (mend(value, 0, onTooDeep) as T)
}
