// JSON values as they arrive from a server or a file.
import { createHash } from 'node:crypto'

export type Json = null | boolean | number | string | Json[] | JsonObject
export interface JsonObject {
  [key: string]: Json
}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** The parsed value, or undefined if `text` is not JSON. */
export function parseJson(text: string): Json | undefined {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

export function stringOr<T>(value: unknown, fallback: T): string | T {
  return typeof value === 'string' && value !== '' ? value : fallback
}

export function stringsIn(value: unknown): string[] {
  return Array.isArray(value) ? value.filter(item => typeof item === 'string') : []
}

/** Whether `value`, or anything at any depth inside it, passes `test`. */
export function holds(value: unknown, test: (part: unknown) => boolean): boolean {
  return test(value) || (typeof value === 'object' && Object.values(value ?? {}).some(part => holds(part, test)))
}

/** The value that these keys lead to. An inherited key, such as `constructor`, leads nowhere. */
export function valueAt(root: Json | undefined, keys: readonly (string | number)[]): Json | undefined {
  let value = root
  for (const key of keys) {
    if (typeof value !== 'object' || value === null || !Object.hasOwn(value, key)) return undefined
    value = (value as Record<string | number, Json>)[key]
  }
  return value
}

export function mapValues<T, U>(object: Record<string, T>, map: (value: T, key: string) => U): Record<string, U> {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, map(value, key)]))
}

/** A short, stable hash of a value. */
export function digest(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 32)
}
